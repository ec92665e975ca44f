package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Language;
import dev.cukesight.language.Lexicon;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** Reads what a person writes into the browser's own fields for dates and times. */
@API(status = INTERNAL)
public final class DateInputs {
  private static final Lexicon WORDS = Lexicon.of("times");
  private static final String HALF_OF_DAY =
      WORDS.regex("before noon") + "|" + WORDS.regex("after noon");
  private static final Pattern TIME =
      Pattern.compile(
          "(?:^|t|,? (?:%s )?)(\\d\\d?)(?:[:.](\\d\\d)(?::(\\d\\d))? ?(%2$s)?| ?(%2$s))$"
              .formatted(WORDS.regex("before a time"), HALF_OF_DAY));
  private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[./-]?(\\d\\d?)[./-]?(\\d{4})");
  private static final List<DateTimeFormatter> DATES = formatters("date-formats.txt");
  private static final List<DateTimeFormatter> MONTHS = formatters("month-formats.txt");

  private DateInputs() {}

  public static boolean isDateField(Element field) {
    return Set.of("date", "datetime-local", "month", "week", "time")
        .contains(field.markup().inputType());
  }

  /** The value that such a field holds once it shows the text; empty if the text does not fit. */
  public static Optional<String> valueFor(Element field, String text) {
    String plain = Words.normalise(text);
    Matcher time = TIME.matcher(plain);
    try {
      return switch (field.markup().inputType()) {
        case "date" -> dateIn(plain, field).map(LocalDate::toString);
        case "month" -> parse(plain, MONTHS, YearMonth::from).map(YearMonth::toString);
        case "time" -> time.matches() ? Optional.of(timeIn(time).toString()) : Optional.empty();
        case "datetime-local" ->
            time.find()
                ? dateIn(plain.substring(0, time.start()), field)
                    .map(day -> day.atTime(timeIn(time)).toString())
                : Optional.empty();
        default -> Optional.empty();
      };
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }

  /** A date whose month is spelt out, or that begins with its year. */
  public static Optional<LocalDate> dateIn(String text) {
    return parse(
        text.replaceFirst("(?<=\\d)" + WORDS.regex("ordinal ending"), ""), DATES, LocalDate::from);
  }

  /** Day and month are in the field's own order, unless one of them can only be a day. */
  private static Optional<LocalDate> dateIn(String text, Element field) {
    Matcher parts = NUMERIC.matcher(text);
    if (!parts.matches()) {
      return dateIn(text);
    }
    int first = Integer.parseInt(parts.group(1));
    int second = Integer.parseInt(parts.group(2));
    boolean dayFirst = first > 12 || (second <= 12 && field.is(Trait.DAY_FIRST));
    return Optional.of(
        LocalDate.of(
            Integer.parseInt(parts.group(3)),
            dayFirst ? second : first,
            dayFirst ? first : second));
  }

  private static LocalTime timeIn(Matcher time) {
    int hour = Integer.parseInt(time.group(1));
    String half = time.group(4) != null ? time.group(4) : time.group(5);
    return LocalTime.of(
        half == null
            ? hour
            : ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12
                + (half.matches(WORDS.regex("after noon")) ? 12 : 0),
        NumberUtils.toInt(time.group(2)),
        NumberUtils.toInt(time.group(3)));
  }

  private static <T> Optional<T> parse(
      String text, List<DateTimeFormatter> formats, TemporalQuery<T> type) {
    for (DateTimeFormatter format : formats) {
      try {
        return Optional.of(format.parse(text, type));
      } catch (DateTimeException otherFormat) {
        // The next format may fit.
      }
    }
    return Optional.empty();
  }

  private static List<DateTimeFormatter> formatters(String file) {
    return Language.ALL.stream()
        .flatMap(
            language -> language.lines(file).stream().map(pattern -> formatter(pattern, language)))
        .toList();
  }

  private static DateTimeFormatter formatter(String pattern, Language language) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        .toFormatter(Locale.forLanguageTag(language.code()))
        .withResolverStyle(ResolverStyle.STRICT);
  }
}
