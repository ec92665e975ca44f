package dev.cukesight.replay;

import dev.cukesight.screen.Words;
import java.time.LocalDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a text that differ from run to run: times, dates, ages and serial numbers. */
final class Passing {
  private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*";
  private static final Pattern ALL =
      Pattern.compile(
          "(?<time>\\d{1,2}:(?<minute>\\d\\d)(:\\d\\d)?( ?[ap]m)?)"
              + "|(?<date>\\d{1,4}(?<mark>[-/.])\\d{1,2}\\k<mark>\\d{1,4}|(\\d{4}年)?\\d{1,2}月\\d{1,2}日"
              + "|\\d{1,2}(st|nd|rd|th)? "
              + MONTH
              + "|\\b"
              + MONTH
              + " \\d{1,2}\\b)"
              + "|\\d+ ?\\p{L}+ ago|\\bjust now|^now$|刚刚"
              + "|(?<=[#a-z]|[a-z]-|(order|booking|ticket|invoice|reference|ref|id|number|no|code|号)[.:：]{0,2} ?)\\d{4,}(?![\\d.,]*[.,]\\d)");
  private static final int LONGEST_LAG_MINUTES = 3;

  private Passing() {}

  static String masked(String label) {
    return ALL.matcher(label).replaceAll("@");
  }

  /**
   * Whether the clock explains each time and date that is shown and was not recorded. The hour is
   * not compared, as a device has its own time zone.
   */
  static boolean explains(String recorded, String shown, LocalDateTime now) {
    Matcher part = ALL.matcher(Words.label(shown));
    while (part.find()) {
      boolean explained =
          Words.contains(recorded, part.group())
              || (part.group("time") != null
                  ? Math.floorMod(now.getMinute() - Integer.parseInt(part.group("minute")), 60)
                      <= LONGEST_LAG_MINUTES
                  : part.group("date") == null
                      || part.group().matches("(.*\\D)?0?" + now.getDayOfMonth() + "(\\D.*)?"));
      if (!explained) {
        return false;
      }
    }
    return true;
  }
}
