package dev.cukesight.judge.check;

import dev.cukesight.find.NumberParser;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Holds a text from the screen against one from a step. */
final class TextComparison {
  private TextComparison() {}

  static Truth texts(String actual, ValueComparison comparison, String wanted) {
    return texts(actual, comparison, wanted, false);
  }

  static Truth texts(
      String actual, ValueComparison comparison, String wanted, boolean decimalComma) {
    return switch (comparison) {
      case EQUALS, SHOWS, HAS_CHOSEN -> Truth.of(actual.equals(wanted));
      case CONTAINS ->
          wanted.isEmpty()
              ? Truth.of(actual.isEmpty())
              : Truth.fromBounds(Words.contains(actual, wanted), Words.mayContain(actual, wanted));
      case STARTS_WITH -> Truth.of(!wanted.isEmpty() && actual.startsWith(wanted));
      case ENDS_WITH -> Truth.of(!wanted.isEmpty() && actual.endsWith(wanted));
      case MATCHES -> matches(actual, wanted);
      case MORE_THAN -> numbers(actual, wanted, decimalComma, sign -> sign > 0);
      case LESS_THAN -> numbers(actual, wanted, decimalComma, sign -> sign < 0);
      case AT_LEAST -> numbers(actual, wanted, decimalComma, sign -> sign >= 0);
      case AT_MOST -> numbers(actual, wanted, decimalComma, sign -> sign <= 0);
    };
  }

  /**
   * "/errors" does not contain the word "error", but nobody would say that it does not contain
   * "error".
   */
  static Truth mayContain(String actual, ValueComparison comparison, String text, boolean wanted) {
    return Truth.fromBounds(
        false,
        !wanted
            && comparison == ValueComparison.CONTAINS
            && Words.normalise(actual).contains(Words.normalise(text)));
  }

  static Truth numbers(String actual, String wanted, boolean decimalComma, IntPredicate holds) {
    return NumberParser.parse(actual, decimalComma)
        .flatMap(
            one ->
                NumberParser.parse(wanted, decimalComma)
                    .map(other -> Truth.of(holds.test(one.compareTo(other)))))
        .orElse(Truth.UNKNOWN);
  }

  private static Truth matches(String actual, String pattern) {
    try {
      return pattern.isEmpty()
          ? Truth.UNKNOWN
          : Truth.of(Pattern.compile(pattern).matcher(actual).find());
    } catch (PatternSyntaxException notAPattern) {
      return Truth.UNKNOWN;
    }
  }
}
