package dev.cukesight.device.phone;

import java.util.Locale;
import java.util.regex.Pattern;

/** Labels that were written for test code, such as "loginBtn". No screen draws them. */
final class TestIdLabels {
  private static final Pattern CODE =
      Pattern.compile(
          "[a-z]{2,}[A-Z]\\w*|[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)+|(?i:(btn|button)(-\\w+)+|(\\w+-)+(btn|button))");
  private static final Pattern BUTTON = Pattern.compile("^(btn|button) | (btn|button)$");

  private TestIdLabels() {}

  static boolean isTestId(String label) {
    return label.length() < 100 && CODE.matcher(label).matches();
  }

  /** The identifier's words in lower case, with spaces between them. */
  static String wordsOf(String identifier) {
    return identifier
        .replaceAll("([a-z])([A-Z])", "$1 $2")
        .replaceAll("[^A-Za-z]+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  /** Cross-platform toolkits draw a button as a plain box, which only its identifier gives away. */
  static boolean namesAButton(String label) {
    return isTestId(label) && BUTTON.matcher(wordsOf(label)).find();
  }

  /** A label as a person would say it: "login" for "loginBtn". */
  static String spoken(String label) {
    return isTestId(label) ? BUTTON.matcher(wordsOf(label)).replaceFirst("") : label;
  }
}
