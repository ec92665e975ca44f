package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Order;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.math.BigDecimal;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Reads the texts of a column as numbers, dates or words, to tell whether they are in order. */
@API(status = INTERNAL)
public final class Ordering {
  private static final Pattern NUMBER =
      Pattern.compile("(-?)(\\D{0,4}?)(-?)(\\d{1,3}(?:,\\d{3})+|\\d+)(\\.\\d+)?(\\D{0,12})");
  private static final Pattern AMBIGUOUS_DATE =
      Pattern.compile(".*\\b\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}\\b.*");
  private static final Pattern MONTH_FIRST =
      Pattern.compile(
          "(\\p{L}+,? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.? \\d.*");

  /** As in ".5" and "$.99", but not in "No.5". */
  private static final Pattern BARE_POINT = Pattern.compile("^(?<sign>[^\\p{L}\\d.]*)\\.(?=\\d)");

  private static final Pattern YEAR_FIRST = Pattern.compile("\\d{4}[./年-].*");

  private Ordering() {}

  /** The one number in a text such as "$1,200.50" or "12 kg". */
  public static Optional<BigDecimal> numberIn(String text) {
    Matcher number =
        NUMBER.matcher(
            BARE_POINT.matcher(Words.normalise(text).replace('–', '-')).replaceFirst("${sign}0."));
    return number.matches() && !number.group(6).matches(" ?([kmb]|bn|万|千|亿)\\b.*| ?[万千亿].*")
        ? Optional.of(
            new BigDecimal(
                (number.group(1) + number.group(3)).replace("--", "-")
                    + number.group(4).replace(",", "")
                    + Objects.toString(number.group(5), "")))
        : Optional.empty();
  }

  /** Unknown for fewer than two values, and for values whose order depends on how they are read. */
  public static Truth of(List<String> texts, Order order) {
    List<String> values =
        texts.stream().map(Words::normalise).filter(text -> !text.isEmpty()).toList();
    if (values.size() < 2) {
      return Truth.UNKNOWN;
    }
    if (values.stream().allMatch(text -> numberIn(text).isPresent())
        && values.stream().map(text -> text.replaceAll("[\\d.,-]|s$", "")).distinct().count()
            == 1) {
      return follows(values, Comparator.comparing(text -> numberIn(text).orElseThrow()), order);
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

  private static Truth follows(List<String> values, Comparator<String> ascending, Order order) {
    Predicate<Comparator<String>> holds =
        comparator ->
            IntStream.range(1, values.size())
                .allMatch(i -> comparator.compare(values.get(i - 1), values.get(i)) <= 0);
    return Truth.of(
        (order != Order.DESCENDING && holds.test(ascending))
            || (order != Order.ASCENDING && holds.test(ascending.reversed())));
  }
}
