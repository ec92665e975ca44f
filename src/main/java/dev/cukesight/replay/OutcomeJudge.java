package dev.cukesight.replay;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJson;
import dev.cukesight.model.Schemas;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Asks a model whether texts that differ tell of the same outcome. The question stands among cases
 * with known answers, and counts only if all of those are answered right.
 */
record OutcomeJudge(Model model) {
  private static final String INSTRUCTIONS = Resources.text(OutcomeJudge.class, "outcomes.txt");
  private static final int MOST_TEXTS = 15;

  record Opinion(boolean same, String reason) {}

  private record Case(
      String step, List<String> first, List<String> second, Optional<Boolean> same) {
    static Case known(String step, String first, String second, boolean same) {
      return new Case(step, List.of(first), List.of(second), Optional.of(same));
    }
  }

  private static final List<Case> CONTROLS =
      List.of(
          Case.known("click \"Book\"", "Seat reserved", "Sold out", false),
          Case.known("click \"Oslo\"", "Weather in Oslo", "Weather in Lima", false),
          Case.known("click \"Send\"", "Delivered", "Draft discarded", false),
          Case.known("click \"Join\"", "You are in!", "You have joined", true),
          Case.known("click \"Inbox\"", "No messages", "Your inbox is empty", true));

  String name() {
    return "the model " + Words.quote(model.name());
  }

  Opinion of(Recording.Touch step, Finding finding) {
    if (finding.missing().size() > MOST_TEXTS || finding.extra().size() > MOST_TEXTS) {
      return new Opinion(
          false, "it was not asked, as more than %d texts differ".formatted(MOST_TEXTS));
    }
    Case asked = new Case(step.describe(), finding.missing(), finding.extra(), Optional.empty());
    List<Case> cases = new ArrayList<>(CONTROLS);
    cases.add(asked);
    Collections.shuffle(cases, new Random(String.join("\n", finding.missing()).hashCode()));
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
        ReplyJson.objectWith(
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
      return new Opinion(
          false, "its answer does not count, as it got a case with a known answer wrong");
    }
    JsonNode answer = answers.get(cases.indexOf(asked));
    return new Opinion(
        answer.path("same").booleanValue(),
        StringUtils.abbreviate(answer.path("reason").asText(""), "…", 400));
  }

  private static String quote(List<String> texts) {
    return texts.stream().map(Prompt::quote).collect(joining(", ", "[", "]"));
  }

  private static JsonNode schema(int cases) {
    ObjectNode list = Schemas.of("array").put("minItems", cases).put("maxItems", cases);
    list.set(
        "items",
        Schemas.object(
            List.of(
                Map.entry("reason", Schemas.of("string").put("maxLength", 160)),
                Map.entry("same", Schemas.of("boolean")))));
    return Schemas.object(List.of(Map.entry("cases", list)));
  }
}
