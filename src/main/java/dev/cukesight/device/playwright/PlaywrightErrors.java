package dev.cukesight.device.playwright;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Playwright's errors, which carry a stack and a call log. */
final class PlaywrightErrors {
  private static final Pattern MESSAGE = Pattern.compile("message='(?:Error: )?(.*)");
  private static final Pattern STALE =
      Pattern.compile(
          "context was destroyed|not attached|was detached|Cannot find (default execution )?context"
              + "|target navigated|Not attached to an active page|adopt element handle");

  private PlaywrightErrors() {}

  /** The error's first line. */
  static String summary(RuntimeException error) {
    String whole = String.valueOf(error.getMessage());
    Matcher message = MESSAGE.matcher(whole);
    return message.find() ? message.group(1) : whole.lines().findFirst().orElse("");
  }

  /** Whether the page was replaced during the call. */
  static boolean isStale(RuntimeException error) {
    return STALE.matcher(summary(error)).find();
  }
}
