package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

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

  private static final Pattern AMBIGUOUS_DATE =
      Pattern.compile(".*\\b\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}\\b.*");
  private static final Pattern MONTH_FIRST =
      Pattern.compile(
          "(\\p{L}+,? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?"
              + " \\d.*");

  private static final Pattern YEAR_FIRST = Pattern.compile("\\d{4}[./年-].*");

  private SortOrderChecker() {}

  /** Unknown for fewer than two values, and for values whose order depends on how they are read. */
  public static Truth isSorted(List<DisplayedValue> shown, SortOrder order) {
    List<String> values =
        shown.stream()
            .map(DisplayedValue::text)
            .map(Words::normalise)
            .filter(text -> !text.isEmpty())
            .toList();
    if (values.size() < 2) {
      return Truth.UNKNOWN;
    }
    boolean decimalComma = shown.get(0).element().is(Trait.DECIMAL_COMMA);
    Optional<Truth> usual = asNumbers(values, decimalComma, order);
    Optional<Truth> other = asNumbers(values, !decimalComma, order);
    if (usual.isPresent() || other.isPresent()) {
      // A page may name one language, and write its numbers in another.
      boolean mayBeThousands =
          values.stream()
                  .anyMatch(
                      text ->
                          text.matches(decimalComma ? ".*\\d,\\d{3}\\D*" : ".*\\d\\.\\d{3}\\D*"))
              && values.stream().anyMatch(text -> text.matches("\\D*\\d+\\D*"));
      return Truth.agreed(
          Stream.concat(usual.stream(), other.stream()).limit(mayBeThousands ? 2 : 1).toList());
    }
    if (values.stream().allMatch(text -> DateInputs.dateIn(text).isPresent())) {
      return follows(
          values, Comparator.comparing(text -> DateInputs.dateIn(text).orElseThrow()), order);
    }
    if (values.stream()
        .anyMatch(
            text ->
                !YEAR_FIRST.matcher(text).matches()
                    && (AMBIGUOUS_DATE.matcher(text).matches()
                        || MONTH_FIRST.matcher(text).matches()
                        || text.matches("\\W?\\d.*")))) {
      return Truth.UNKNOWN;
    }
    Collator collator =
        Collator.getInstance(
            values.stream().anyMatch(text -> text.codePoints().anyMatch(Character::isIdeographic))
                ? Locale.CHINESE
                : Locale.ENGLISH);
    Function<String, String> padded =
        text ->
            Pattern.compile("\\d+")
                .matcher(text)
                .replaceAll(digits -> StringUtils.leftPad(digits.group(), 20, '0'));
    return follows(values, Comparator.comparing(padded, collator), order)
        .or(follows(values, Comparator.comparing(padded), order));
  }

  private static Optional<Truth> asNumbers(
      List<String> values, boolean decimalComma, SortOrder order) {
    boolean alike =
        values.stream().map(text -> text.replaceAll("[\\d.,' -]|s$", "")).distinct().count() == 1;
    return alike
            && values.stream()
                .allMatch(text -> NumberParser.parseStrictly(text, decimalComma).isPresent())
        ? Optional.of(
            follows(
                values,
                Comparator.comparing(
                    text -> NumberParser.parseStrictly(text, decimalComma).orElseThrow()),
                order))
        : Optional.empty();
  }

  private static Truth follows(List<String> values, Comparator<String> ascending, SortOrder order) {
    Predicate<Comparator<String>> holds =
        comparator ->
            IntStream.range(1, values.size())
                .allMatch(i -> comparator.compare(values.get(i - 1), values.get(i)) <= 0);
    return Truth.of(
        (order != SortOrder.DESCENDING && holds.test(ascending))
            || (order != SortOrder.ASCENDING && holds.test(ascending.reversed())));
  }
}
