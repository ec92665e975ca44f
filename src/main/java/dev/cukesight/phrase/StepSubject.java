package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Who a sentence may be about, by its first words.
 *
 * @param word the first word after any article, as it is written; empty for a quotation
 * @param isAName whether the word has a capital and no article, and is no role such as "Admin"
 * @param isCertain whether the sentence plainly has this subject act or see
 */
@API(status = INTERNAL)
public record StepSubject(String word, boolean isTheSpeaker, boolean isAName, boolean isCertain) {
  public static StepSubject of(Sentence sentence) {
    if (sentence.text().length() > SentenceParser.LONGEST_SENTENCE) {
      return new StepSubject("", false, false, false);
    }
    ChartParser chart = new ChartParser(sentence.text());
    SentenceTokens tokens = chart.tokens();
    int at = chart.is("article", 0) ? 1 : 0;
    if (at >= tokens.size() || tokens.isQuoted(at) || chart.is("pronoun", 0)) {
      return new StepSubject("", chart.is("first-person", 0), false, false);
    }
    boolean acts =
        Stream.of("order-to-act", "setup")
            .map(chart::matchWhole)
            .flatMap(Optional::stream)
            .anyMatch(phrase -> phrase.has("someone"));
    return new StepSubject(
        tokens.written(at, at + 1),
        chart.is("first-person", 0),
        startsWithAName(chart),
        chart.startsWith("someone-sees")
            || (acts && new SentenceIntent(sentence, chart).mayBeSomeonesAction()));
  }

  static boolean startsWithAName(ChartParser chart) {
    return chart.tokens().size() > 1
        && !chart.tokens().isQuoted(0)
        && Character.isUpperCase(chart.tokens().written(0, 1).codePointAt(0))
        && Stream.of("article", "person", "imperative", "imperative-or-noun")
            .noneMatch(rule -> chart.is(rule, 0));
  }
}
