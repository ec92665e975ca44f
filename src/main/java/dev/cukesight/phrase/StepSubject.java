package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Who a sentence may be about, by its first words.
 *
 * @param word the first word after any article, as it is written; empty for a quotation or a
 *     pronoun
 * @param isAName whether the word has a capital and no article, and is no role such as "Admin"
 */
@API(status = INTERNAL)
public record StepSubject(String word, boolean isTheSpeaker, boolean isAName, Verb verb) {
  /** What follows the word. */
  public enum Verb {
    /** Only a person does this: "clicks", "sees". */
    OF_A_PERSON,
    /** So does a cart or a request: "gets", "is taken to". */
    OF_A_PERSON_OR_THING,
    /** None, but "'s". */
    POSSESSIVE,
    OTHER
  }

  public static StepSubject of(Sentence sentence) {
    ChartParser chart =
        new ChartParser(StringUtils.left(sentence.text(), SentenceParser.LONGEST_SENTENCE));
    SentenceTokens tokens = chart.tokens();
    int at = chart.is("article", 0) ? 1 : 0;
    if (at + 1 >= tokens.size() || tokens.isQuoted(at) || chart.is("pronoun", 0)) {
      return new StepSubject("", chart.is("first-person", 0), false, Verb.OTHER);
    }
    return new StepSubject(
        tokens.written(at, at + 1), false, startsWithAName(chart), verbOf(sentence, chart));
  }

  private static Verb verbOf(Sentence sentence, ChartParser chart) {
    if (chart.startsWith("someone-sees") || isSomeonesAction(sentence, chart)) {
      return Verb.OF_A_PERSON;
    }
    if (chart.startsWith("someone-gets")) {
      return Verb.OF_A_PERSON_OR_THING;
    }
    return chart.startsWith("someones") ? Verb.POSSESSIVE : Verb.OTHER;
  }

  private static boolean isSomeonesAction(Sentence sentence, ChartParser chart) {
    return new SentenceIntent(sentence, chart).mayBeSomeonesAction()
        && Stream.of("order-to-act", "setup")
            .map(chart::matchWhole)
            .flatMap(Optional::stream)
            .anyMatch(phrase -> phrase.has("someone"));
  }

  static boolean startsWithAName(ChartParser chart) {
    return chart.tokens().size() > 1
        && !chart.tokens().isQuoted(0)
        && Character.isUpperCase(chart.tokens().written(0, 1).codePointAt(0))
        && Stream.of("article", "person", "imperative", "imperative-or-noun")
            .noneMatch(rule -> chart.is(rule, 0));
  }
}
