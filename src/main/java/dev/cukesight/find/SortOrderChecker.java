package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Language;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.SortOrder;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Reads the texts of a column as numbers, dates or words, to tell whether they are in order. */
@API(status = INTERNAL)
public final class SortOrderChecker {
  private static final Lexicon WORDS = Lexicon.of("figures");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("\\d{4}(?:[./-]|%s).*".formatted(WORDS.regex("year-suffix")));

  /** A date or a figure whose order as text is not its real order. */
  private static final Pattern UNSORTABLE =
      Pattern.compile(
          ".*\\b\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}\\b.*|\\W?\\d.*|(\\p{L}+,? )?%s\\.? \\d.*"
              .formatted(WORDS.regex("month")));

  /** What may differ between two amounts of one unit. */
  private static final Pattern FIGURE_OR_PLURAL =
      Pattern.compile("[\\d.,' -]|%s$".formatted(WORDS.regex("unit-plural")));

  private SortOrderChecker() {}

  /** Unknown for fewer than two values, and for values whose order depends on how they are read. */
  public static Truth isSorted(List<DisplayedValue> shown, SortOrder order) {
    List<String> values =
        shown.stream()
            .map(value -> Words.normalise(value.text()))
            .filter(text -> !text.isEmpty())
            .toList();
    if (values.size() < 2) {
      return Truth.UNKNOWN;
    }
    return asNumbers(values, shown.get(0).element().is(Trait.DECIMAL_COMMA), order)
        .or(() -> parsedBy(DateInputs::dateIn, values, order))
        .orElseGet(() -> asWords(values, order));
  }

  private static Optional<Truth> asNumbers(
      List<String> values, boolean decimalComma, SortOrder order) {
    boolean oneUnit =
        values.stream()
                .map(text -> FIGURE_OR_PLURAL.matcher(text).replaceAll(""))
                .distinct()
                .count()
            == 1;
    // A page may declare one language, and write its numbers in another.
    String thousands = decimalComma ? ".*\\d,\\d{3}\\D*" : ".*\\d\\.\\d{3}\\D*";
    boolean mayBeThousands =
        values.stream().anyMatch(text -> text.matches(thousands))
            && values.stream().anyMatch(text -> text.matches("\\D*\\d+\\D*"));
    List<Truth> readings =
        Stream.of(decimalComma, !decimalComma)
            .flatMap(
                comma ->
                    parsedBy(text -> NumberParser.parseStrictly(text, comma), values, order)
                        .stream())
            .limit(mayBeThousands ? 2 : 1)
            .toList();
    return oneUnit && !readings.isEmpty() ? Optional.of(Truth.agreed(readings)) : Optional.empty();
  }

  private static Truth asWords(List<String> values, SortOrder order) {
    if (values.stream()
        .anyMatch(
            text -> !YEAR_FIRST.matcher(text).matches() && UNSORTABLE.matcher(text).matches())) {
      return Truth.UNKNOWN;
    }
    Language language =
        Language.ALL.stream()
            .filter(each -> values.stream().anyMatch(each::ownScriptOccursIn))
            .findFirst()
            .orElse(Language.DEFAULT);
    Collator collator = Collator.getInstance(Locale.forLanguageTag(language.code()));
    List<String> padded = values.stream().map(SortOrderChecker::withPaddedNumbers).toList();
    return follows(padded, collator::compare, order)
        .or(follows(padded, Comparator.naturalOrder(), order));
  }

  private static String withPaddedNumbers(String text) {
    return DIGITS.matcher(text).replaceAll(digits -> StringUtils.leftPad(digits.group(), 20, '0'));
  }

  /** Empty unless every value can be parsed. */
  private static <T extends Comparable<? super T>> Optional<Truth> parsedBy(
      Function<String, Optional<T>> parser, List<String> values, SortOrder order) {
    List<T> parsed = values.stream().flatMap(text -> parser.apply(text).stream()).toList();
    return parsed.size() == values.size()
        ? Optional.of(follows(parsed, Comparator.naturalOrder(), order))
        : Optional.empty();
  }

  private static <T> Truth follows(List<T> values, Comparator<T> ascending, SortOrder order) {
    Predicate<Comparator<T>> holds =
        comparator ->
            IntStream.range(1, values.size())
                .allMatch(i -> comparator.compare(values.get(i - 1), values.get(i)) <= 0);
    return Truth.of(
        (order != SortOrder.DESCENDING && holds.test(ascending))
            || (order != SortOrder.ASCENDING && holds.test(ascending.reversed())));
  }
}
