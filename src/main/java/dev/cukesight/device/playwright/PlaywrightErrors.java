package dev.cukesight.device.playwright;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shortens Playwright's errors, which carry a stack and a call log, to their first line. */
final class PlaywrightErrors {
  private static final Pattern MESSAGE = Pattern.compile("message='(?:Error: )?(.*)");

  private PlaywrightErrors() {}

  static String summary(RuntimeException error) {
    String whole = String.valueOf(error.getMessage());
    Matcher message = MESSAGE.matcher(whole);
    return message.find() ? message.group(1) : whole.lines().findFirst().orElse("");
  }

  /** The page moved on while we were asking it something. */
  static boolean isStale(RuntimeException error) {
    return Stream.of(
            "context was destroyed",
            "not attached",
            "was detached",
            "Cannot find context",
            "Cannot find default execution context",
            "target navigated",
            "Not attached to an active page",
            "adopt element handle")
        .anyMatch(summary(error)::contains);
  }
}
