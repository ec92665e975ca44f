package dev.cukesight.replay.format;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The parts of a text that differ from run to run: times, dates, ages and serial numbers. */
@API(status = INTERNAL)
public final class VolatileText {
  private static final Lexicon WORDS = Lexicon.of("volatile-text");
  private static final String MONTH =
      Stream.of(Month.values())
          .map(month -> WORDS.regex(month.name()))
          .collect(joining("|", "(?:", ")\\b"));
  private static final String CURRENCY =
      Currency.getAvailableCurrencies().stream()
          .map(currency -> currency.getCurrencyCode().toLowerCase(Locale.ROOT))
          .collect(joining("|", "(?<![a-z])(?:" + WORDS.regex("currency") + "|", ")"));
  private static final String TIME =
      "(?<hour>\\d{1,2}):(?<minute>\\d\\d)(:\\d\\d)?( ?((?<am>%s)|(?<pm>%s)))?"
          .formatted(WORDS.regex("before noon"), WORDS.regex("after noon"));
  private static final String DATE =
      "\\d{1,4}(?<mark>[-/.])\\d{1,2}\\k<mark>\\d{1,4}|%1$s|\\d{1,2}%2$s? %3$s|\\b%3$s \\d{1,2}\\b"
          .formatted(WORDS.regex("date"), WORDS.regex("ordinal ending"), MONTH);
  private static final String SERIAL_NUMBER =
      "(?=\\d{4})(?<=[#a-z]|[a-z]-|%s[.:：]{0,2} ?)(?<!%s)\\d{4,}(?![\\d.,]*[.,]\\d)"
          .formatted(WORDS.regex("before a serial number"), CURRENCY);

  /** Each platform may have a server of its own. */
  private static final String ORIGIN = "\\bhttps?://[\\w.-]+:\\d+";

  private static final String CHECKSUM = "\\b(?=[a-f]*\\d)(?=\\d*[a-f])[a-f\\d]{7,64}\\b";
  private static final Pattern ANY =
      Pattern.compile(
          "(?<time>%s)|(?<date>%s)|%s"
              .formatted(
                  TIME,
                  DATE,
                  String.join(
                      "|",
                      WORDS.regex("age"),
                      WORDS.regex("duration"),
                      ORIGIN,
                      CHECKSUM,
                      SERIAL_NUMBER)));
  private static final Pattern FIGURE = Pattern.compile("\\d+");
  private static final int LONGEST_LAG_MINUTES = 3;

  private VolatileText() {}

  static String masked(String label) {
    return ANY.matcher(label).replaceAll("@");
  }

  /** The volatile parts of a text, in lower case. */
  public static List<String> partsOf(String text) {
    return ANY.matcher(Words.label(text)).results().map(MatchResult::group).toList();
  }

  /** Whether the clock explains each time and date that is shown and was not recorded. */
  public static boolean explains(String recorded, String shown, LocalDateTime now) {
    List<String> recordedParts = partsOf(recorded);
    Matcher part = ANY.matcher(Words.label(shown));
    while (part.find()) {
      boolean otherTime = part.group("time") != null && !isNow(part, now.toLocalTime());
      boolean otherDay = part.group("date") != null && !isToday(part.group(), now.toLocalDate());
      if ((otherTime || otherDay) && !recordedParts.contains(part.group())) {
        return false;
      }
    }
    return true;
  }

  /** A bare "3:05" may be of either half of the day. */
  private static boolean isNow(Matcher time, LocalTime now) {
    int hour = Integer.parseInt(time.group("hour"));
    int hoursOnTheDial = 24;
    if (time.group("am") != null || time.group("pm") != null) {
      hour = hour % 12 + (time.group("pm") == null ? 0 : 12);
    } else if (hour >= 1 && hour <= 12) {
      hoursOnTheDial = 12;
    }
    int lag = now.toSecondOfDay() / 60 - 60 * hour - Integer.parseInt(time.group("minute"));
    return Math.floorMod(lag, 60 * hoursOnTheDial) <= LONGEST_LAG_MINUTES;
  }

  /** In any of the usual orders of day, month and year. */
  private static boolean isToday(String date, LocalDate today) {
    List<Integer> figures =
        FIGURE.matcher(date).results().map(figure -> Integer.valueOf(figure.group())).toList();
    int day = today.getDayOfMonth();
    int month = today.getMonthValue();
    if (figures.size() == 1) {
      return figures.get(0) == day && WORDS.pattern(today.getMonth().name()).matcher(date).find();
    }
    return figures.equals(List.of(month, day))
        || Stream.of(today.getYear(), today.getYear() % 100)
            .flatMap(
                year ->
                    Stream.of(
                        List.of(year, month, day),
                        List.of(day, month, year),
                        List.of(month, day, year)))
            .anyMatch(figures::equals);
  }
}
