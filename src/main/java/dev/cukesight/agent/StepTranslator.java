package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

  /**
   * Both sentences have numbers in place of their quotations, so one translation serves any values.
   */
  record Translation(String step, String english, boolean isACheck) {}

  /**
   * A sentence in English.
   *
   * @param save to be run once the step has passed or failed
   */
  public record Translated(Sentence english, Runnable save) {}

  private record TranslationsJson(List<StepJson> steps) {}

  private record StepJson(String english, Optional<StepKind> kind) {}

  enum StepKind {
    ACTION,
    CHECK
  }

  /** Makes one call at most. A sentence that has no usable translation is left out. */
  public Map<Sentence, Translated> translate(List<Sentence> sentences) {
    Map<String, Translation> known = new HashMap<>();
    List<String> unknown = new ArrayList<>();
    for (String form : sentences.stream().map(StepTranslator::formOf).distinct().toList()) {
      store
          .read(ResolutionStore.TRANSLATIONS, form, "")
          .ifPresentOrElse(saved -> known.put(form, saved), () -> unknown.add(form));
    }
    if (!unknown.isEmpty() && model.isPresent()) {
      known.putAll(ask(model.get(), unknown));
    }
    Map<Sentence, Translated> translated = new HashMap<>();
    for (Sentence sentence : sentences) {
      String form = formOf(sentence);
      Translation translation = known.get(form);
      if (translation != null) {
        Runnable save =
            unknown.contains(form)
                ? () -> store.write(ResolutionStore.TRANSLATIONS, form, "", translation)
                : () -> {};
        inEnglish(sentence, translation)
            .ifPresent(english -> translated.put(sentence, new Translated(english, save)));
      }
    }
    return translated;
  }

  /** Whether any sentence could be translated. */
  public boolean isAvailable() {
    return model.isPresent() || store.has(ResolutionStore.TRANSLATIONS);
  }

  /**
   * A translation must keep each quotation and number, and a check must not come back as an action.
   */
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
    boolean readsAsACheck = SentenceParser.parse(english) instanceof Instruction.Assertion;
    return readsAsACheck == translation.isACheck() ? Optional.of(english) : Optional.empty();
  }

  private static Map<String, Translation> ask(Model model, List<String> forms) {
    String steps = forms.stream().map(form -> "\n- " + Prompt.quote(form)).collect(joining());
    List<Prompt.Part> question = List.of(new Prompt.Text("The steps:" + steps));
    List<StepJson> answers =
        model
            .ask(INSTRUCTIONS, question, TranslationsJson.class)
            .answer()
            .map(TranslationsJson::steps)
            .filter(all -> all.size() == forms.size())
            .orElse(List.of());
    Map<String, Translation> translations = new HashMap<>();
    for (int at = 0; at < answers.size(); at++) {
      StepJson answer = answers.get(at);
      boolean isACheck = answer.kind().orElse(StepKind.CHECK) == StepKind.CHECK;
      translations.put(forms.get(at), new Translation(forms.get(at), answer.english(), isACheck));
    }
    return translations;
  }

  private static String formOf(Sentence sentence) {
    return StringUtils.normalizeSpace(QuotedParts.in(sentence.text()).skeleton());
  }

  private static List<String> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).sorted().toList();
  }
}
