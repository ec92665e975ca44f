package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJsonExtractor;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.store.ClasspathResources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Puts sentences of a language that has no phrasebook into English. The model never sees what they
 * quote.
 */
@API(status = INTERNAL)
public record StepTranslator(Optional<Model> model, ResolutionStore store) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(StepTranslator.class, "translating.txt");
  private static final Pattern NUMBER = Pattern.compile("\"\\d+\"|\\d+|\\$\\{[^}]*}");

  /** Both have numbers in place of their quotations, so one translation serves any values. */
  record Translation(String step, String english, boolean isACheck) {}

  /**
   * A sentence in English.
   *
   * @param save to be run once the step has passed or failed
   */
  public record Translated(Sentence english, Runnable save) {}

  /** With one call at most. A sentence that has no usable translation is left out. */
  public Map<Sentence, Translated> translate(List<Sentence> sentences) {
    Map<String, Translation> known = new HashMap<>();
    List<String> forms = sentences.stream().map(StepTranslator::formOf).distinct().toList();
    forms.forEach(
        form ->
            store
                .read(ResolutionStore.TRANSLATIONS, form, "")
                .ifPresent(saved -> known.put(form, saved)));
    List<String> unknown = forms.stream().filter(form -> !known.containsKey(form)).toList();
    if (!unknown.isEmpty() && model.isPresent()) {
      ask(model.get(), unknown).forEach(translation -> known.put(translation.step(), translation));
    }
    Map<Sentence, Translated> translated = new HashMap<>();
    for (Sentence sentence : sentences) {
      String form = formOf(sentence);
      Optional.ofNullable(known.get(form))
          .ifPresent(
              translation ->
                  inEnglish(sentence, translation)
                      .ifPresent(
                          english ->
                              translated.put(
                                  sentence,
                                  new Translated(
                                      english,
                                      () -> {
                                        if (unknown.contains(form)) {
                                          store.write(
                                              ResolutionStore.TRANSLATIONS, form, "", translation);
                                        }
                                      }))));
    }
    return translated;
  }

  /** Whether any sentence could be translated. */
  public boolean isAvailable() {
    return model.isPresent() || store.has(ResolutionStore.TRANSLATIONS);
  }

  /** It must keep each quotation and number, and a check must not come back as something to do. */
  private static Optional<Sentence> inEnglish(Sentence sentence, Translation translation) {
    if (!numbersIn(translation.english()).equals(numbersIn(formOf(sentence)))) {
      return Optional.empty();
    }
    Sentence english =
        new Sentence(
            new QuotedParts(translation.english(), QuotedParts.in(sentence.text()).literals())
                .restored(),
            sentence.table(),
            sentence.docString(),
            translation.isACheck() ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
    return Optional.of(english)
        .filter(
            read ->
                (SentenceParser.parse(read) instanceof Instruction.Assertion)
                    == translation.isACheck());
  }

  private static List<Translation> ask(Model model, List<String> forms) {
    ObjectNode steps = JsonSchemas.of("array");
    steps.set(
        "items",
        JsonSchemas.object(
            List.of(
                Map.entry("english", JsonSchemas.of("string")),
                Map.entry("kind", JsonSchemas.oneOf("action", "check")))));
    String reply =
        model.ask(
            new Prompt(
                INSTRUCTIONS,
                List.of(
                    new Prompt.Text(
                        forms.stream()
                            .map(form -> "- " + Prompt.quote(form))
                            .collect(joining("\n", "The steps:\n", "")))),
                JsonSchemas.object(List.of(Map.entry("steps", steps)))));
    List<JsonNode> answers =
        ReplyJsonExtractor.objectWith("steps", reply).stream()
            .flatMap(json -> json.path("steps").valueStream())
            .toList();
    return answers.size() != forms.size()
        ? List.of()
        : IntStream.range(0, forms.size())
            .mapToObj(
                at ->
                    new Translation(
                        forms.get(at),
                        answers.get(at).path("english").asText(),
                        !answers.get(at).path("kind").asText().equals("action")))
            .toList();
  }

  private static String formOf(Sentence sentence) {
    return StringUtils.normalizeSpace(QuotedParts.in(sentence.text()).skeleton());
  }

  private static List<String> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).sorted().toList();
  }
}
