package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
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
  private static final Pattern TIME =
      Pattern.compile(
          "(?:^|t|,? (?:at )?)(\\d\\d?)(?:[:.](\\d\\d)(?::(\\d\\d))? ?(?:([ap])\\.?m\\.?)?| ?([ap])\\.?m\\.?)$");
  private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[./-]?(\\d\\d?)[./-]?(\\d{4})");
  private static final DateTimeFormatter DATE =
      formatter(
          "[MMMM d, uuuu][MMM d, uuuu][d MMMM uuuu][d MMM uuuu][MMMM d uuuu][MMM d uuuu][uuuu-M-d][uuuu/M/d][uuuu年M月d日]");
  private static final DateTimeFormatter MONTH =
      formatter("[MMMM uuuu][MMM uuuu][uuuu-M][M/uuuu][uuuu年M月]");

  private DateInputs() {}

  public static boolean isDateField(Element field) {
    return Set.of("date", "datetime-local", "month", "week", "time")
        .contains(field.markup().inputType());
  }

  /** The value that such a field holds once it shows the text; empty if the text is none for it. */
  public static Optional<String> valueFor(Element field, String text) {
    String plain = Words.normalise(text);
    Matcher time = TIME.matcher(plain);
    try {
      return switch (field.markup().inputType()) {
        case "date" -> dateIn(plain, field).map(LocalDate::toString);
        case "month" -> Optional.of(YearMonth.parse(plain, MONTH).toString());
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
    try {
      return Optional.of(
          LocalDate.parse(text.replaceFirst("(?<=\\d)(st|nd|rd|th)( of)?", ""), DATE));
    } catch (DateTimeException notADate) {
      return Optional.empty();
    }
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
                + (half.equals("p") ? 12 : 0),
        NumberUtils.toInt(time.group(2)),
        NumberUtils.toInt(time.group(3)));
  }

  private static DateTimeFormatter formatter(String pattern) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        .toFormatter(Locale.ENGLISH)
        .withResolverStyle(ResolverStyle.STRICT);
  }
}
