package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.NumberParser;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.EnumSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Compares a text from the screen with a text from a step. */
final class TextComparison {
  private TextComparison() {}

  /** Typed text is compared letter for letter, and other text as a reader would compare it. */
  static Truth value(DisplayedValue value, Check.HasValue check, boolean isADropdown) {
    ValueComparison comparison = check.comparison();
    Element element = value.element();
    String actual = value.text();
    String wanted = check.value().text();
    boolean isTyped =
        element.role() == Role.FIELD && value.runs().isEmpty() && check.value().isQuoted();
    if (!EnumSet.of(ValueComparison.EQUALS, ValueComparison.SHOWS, ValueComparison.HAS_CHOSEN)
        .contains(comparison)) {
      Truth holds =
          isTyped || comparison == ValueComparison.MATCHES
              ? texts(actual, comparison, wanted, false)
              : texts(
                  Words.normalise(actual),
                  comparison,
                  Words.normalise(wanted),
                  element.is(Trait.DECIMAL_COMMA));
      return holds.or(mayContain(actual, comparison, wanted, check.wanted()));
    }
    if (isTyped) {
      return Truth.of(actual.equals(DateInputs.valueFor(element, wanted).orElse(wanted)));
    }
    Predicate<String> isSame = text -> isSame(text, wanted, element.is(Trait.DECIMAL_COMMA));
    boolean shows = comparison != ValueComparison.EQUALS;
    boolean hasAsAPart =
        (shows || !isADropdown)
            && value.parts().stream()
                .flatMap(part -> isADropdown ? DisplayedValue.choicesIn(part) : Stream.of(part))
                .map(part -> StringUtils.stripEnd(part, ", "))
                .anyMatch(isSame);
    boolean contains = shows && Words.contains(actual, wanted);
    // A row or a sentence shows whatever is in it. "Partly paid" may or may not show "Paid".
    ElementKind noun = check.target().noun();
    boolean holdsSeveralFacts =
        (noun.isRegion() && noun != ElementKind.COLUMN)
            || noun == ElementKind.MESSAGE
            || !value.certain();
    return Truth.fromBounds(
        isSame.test(actual) || hasAsAPart || (contains && holdsSeveralFacts),
        contains && !isADropdown);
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

  /** Unknown for a negated "contains" if the text is part of a word, as in "/errors". */
  static Truth mayContain(String actual, ValueComparison comparison, String text, boolean wanted) {
    boolean isAPart = Words.normalise(actual).contains(Words.normalise(text));
    return Truth.fromBounds(false, !wanted && comparison == ValueComparison.CONTAINS && isAPart);
  }

  /** A bare number matches an amount with a unit, but not "007", "A-7" or "7+". */
  private static boolean isSame(String actual, String wanted, boolean decimalComma) {
    return Words.normalise(actual).equals(Words.normalise(wanted))
        || (wanted.matches("-?\\d+(\\.\\d+)?%?")
            && !actual.matches("0\\d.*|.*[+<>~].*|.*\\p{L}[-#]?\\d.*")
            && numbers(actual, wanted, decimalComma, sign -> sign == 0) == Truth.TRUE);
  }

  private static Truth numbers(
      String actual, String wanted, boolean decimalComma, IntPredicate holds) {
    return NumberParser.parse(actual, decimalComma)
        .flatMap(number -> NumberParser.parse(wanted, decimalComma).map(number::compareTo))
        .map(sign -> Truth.of(holds.test(sign)))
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
