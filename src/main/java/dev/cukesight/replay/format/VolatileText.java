package dev.cukesight.replay.format;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** The parts of a text that differ from run to run: times, dates, ages and serial numbers. */
@API(status = INTERNAL)
public final class VolatileText {
  private static final String MONTH =
      "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b";
  private static final String CURRENCY =
      Currency.getAvailableCurrencies().stream()
          .map(currency -> currency.getCurrencyCode().toLowerCase(Locale.ROOT))
          .collect(joining("|", "(?<![a-z])(?:rs|rp|rm|kr|", ")"));
  private static final Pattern FIGURE = Pattern.compile("\\d+");
  private static final Pattern ALL =
      Pattern.compile(
          "(?<time>(?<hour>\\d{1,2}):(?<minute>\\d\\d)(:\\d\\d)?( ?(?<half>[ap])m)?)"
              + "|(?<date>\\d{1,4}(?<mark>[-/.])\\d{1,2}\\k<mark>\\d{1,4}|(\\d{4}年)?\\d{1,2}月\\d{1,2}日"
              + "|\\d{1,2}(st|nd|rd|th)? "
              + MONTH
              + "|\\b"
              + MONTH
              + " \\d{1,2}\\b)"
              + "|\\d+ ?\\p{L}+ ago|\\bjust now|^now$|刚刚"
              + "|(?=\\d{4})(?<=[#a-z]|[a-z]-|((?<![a-z])(order|booking|ticket|invoice|reference|ref|id|number|no|code)|号)[.:：]{0,2} ?)"
              + "(?<!"
              + CURRENCY
              + ")\\d{4,}(?![\\d.,]*[.,]\\d)");
  private static final int LONGEST_LAG_MINUTES = 3;

  private VolatileText() {}

  static String masked(String label) {
    return ALL.matcher(label).replaceAll("@");
  }

  /** Whether the clock explains each time and date that is shown and was not recorded. */
  public static boolean explains(String recorded, String shown, LocalDateTime now) {
    Matcher part = ALL.matcher(Words.label(shown));
    while (part.find()) {
      boolean explained =
          Words.contains(recorded, part.group())
              || (part.group("time") != null
                  ? isNow(part, now.toLocalTime())
                  : part.group("date") == null || isToday(part.group(), now.toLocalDate()));
      if (!explained) {
        return false;
      }
    }
    return true;
  }

  /** A bare "3:05" may be of either half of the day. */
  private static boolean isNow(Matcher time, LocalTime now) {
    int hour = Integer.parseInt(time.group("hour"));
    String half = time.group("half");
    int shown =
        60 * (half == null ? hour : hour % 12 + (half.equals("p") ? 12 : 0))
            + Integer.parseInt(time.group("minute"));
    int hoursOnTheDial = half == null && hour >= 1 && hour <= 12 ? 12 : 24;
    return Math.floorMod(now.toSecondOfDay() / 60 - shown, 60 * hoursOnTheDial)
        <= LONGEST_LAG_MINUTES;
  }

  /** In any of the usual orders of day, month and year. */
  private static boolean isToday(String date, LocalDate today) {
    List<Integer> figures =
        FIGURE.matcher(date).results().map(figure -> Integer.valueOf(figure.group())).toList();
    int day = today.getDayOfMonth();
    int month = today.getMonthValue();
    if (figures.size() == 1) {
      return figures.get(0) == day
          && date.contains(today.getMonth().name().substring(0, 3).toLowerCase(Locale.ROOT));
    }
    return figures.equals(List.of(month, day))
        || IntStream.of(today.getYear(), today.getYear() % 100)
            .anyMatch(
                year ->
                    List.of(
                            List.of(year, month, day),
                            List.of(day, month, year),
                            List.of(month, day, year))
                        .contains(figures));
  }
}
