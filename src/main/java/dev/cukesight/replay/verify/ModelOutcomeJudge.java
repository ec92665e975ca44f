package dev.cukesight.replay.verify;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJsonExtractor;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Asks a model whether texts that differ tell of the same outcome. The question stands among cases
 * with known answers, and counts only if all of those are answered right.
 */
@API(status = INTERNAL)
public record ModelOutcomeJudge(Model model) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelOutcomeJudge.class, "outcomes.txt");
  private static final int MOST_TEXTS = 15;

  record Judgement(boolean same, String reason) {}

  private record OutcomeCase(
      String step, List<String> first, List<String> second, Optional<Boolean> same) {
    static OutcomeCase known(String step, String first, String second, boolean same) {
      return new OutcomeCase(step, List.of(first), List.of(second), Optional.of(same));
    }
  }

  private static final List<OutcomeCase> CONTROLS =
      List.of(
          OutcomeCase.known("click \"Book\"", "Seat reserved", "Sold out", false),
          OutcomeCase.known("click \"Oslo\"", "Weather in Oslo", "Weather in Lima", false),
          OutcomeCase.known("click \"Send\"", "Delivered", "Draft discarded", false),
          OutcomeCase.known("click \"Join\"", "You are in!", "You have joined", true),
          OutcomeCase.known("click \"Inbox\"", "No messages", "Your inbox is empty", true));

  String name() {
    return "the model " + Words.quote(model.name());
  }

  Judgement of(Recording.ActionStep step, EffectVerdict verdict) {
    if (verdict.missing().size() > MOST_TEXTS || verdict.extra().size() > MOST_TEXTS) {
      return new Judgement(
          false, "it was not asked, as more than %d texts differ".formatted(MOST_TEXTS));
    }
    OutcomeCase asked =
        new OutcomeCase(step.describe(), verdict.missing(), verdict.extra(), Optional.empty());
    List<OutcomeCase> cases = new ArrayList<>(CONTROLS);
    cases.add(asked);
    Collections.shuffle(cases, new Random(String.join("\n", verdict.missing()).hashCode()));
    String question =
        IntStream.range(0, cases.size())
            .mapToObj(
                at ->
                    "%d. Step: %s. Only the first showed %s. Only the second showed %s."
                        .formatted(
                            at + 1,
                            Prompt.quote(cases.get(at).step()),
                            quote(cases.get(at).first()),
                            quote(cases.get(at).second())))
            .collect(joining("\n"));
    List<JsonNode> answers =
        ReplyJsonExtractor.objectWith(
                "cases",
                model.ask(
                    new Prompt(
                        INSTRUCTIONS, List.of(new Prompt.Text(question)), schema(cases.size()))))
            .stream()
            .flatMap(reply -> reply.path("cases").valueStream())
            .toList();
    if (answers.size() != cases.size()
        || IntStream.range(0, cases.size())
            .anyMatch(
                at ->
                    !answers.get(at).path("same").isBoolean()
                        || cases
                            .get(at)
                            .same()
                            .filter(known -> known != answers.get(at).path("same").booleanValue())
                            .isPresent())) {
      return new Judgement(
          false, "its answer does not count, as it got a case with a known answer wrong");
    }
    JsonNode answer = answers.get(cases.indexOf(asked));
    return new Judgement(
        answer.path("same").booleanValue(),
        StringUtils.abbreviate(answer.path("reason").asText(""), "…", 400));
  }

  private static String quote(List<String> texts) {
    return texts.stream().map(Prompt::quote).collect(joining(", ", "[", "]"));
  }

  private static JsonNode schema(int cases) {
    ObjectNode list = JsonSchemas.of("array").put("minItems", cases).put("maxItems", cases);
    list.set(
        "items",
        JsonSchemas.object(
            List.of(
                Map.entry("reason", JsonSchemas.of("string").put("maxLength", 160)),
                Map.entry("same", JsonSchemas.of("boolean")))));
    return JsonSchemas.object(List.of(Map.entry("cases", list)));
  }
}
