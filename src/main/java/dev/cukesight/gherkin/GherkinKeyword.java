package dev.cukesight.gherkin;

import java.text.Normalizer;

/**
 * One of Gherkin's keywords.
 *
 * @param text as typed, with a heading's colon or a step's space
 */
record GherkinKeyword(String text, Kind kind) {
  enum Kind {
    FEATURE,
    RULE,
    BACKGROUND,
    SCENARIO,
    EXAMPLES,
    BULLET,
    GIVEN,
    WHEN,
    THEN,
    AND
  }

  boolean isAHeading() {
    return kind.compareTo(Kind.EXAMPLES) <= 0;
  }

  /** In Unicode's composed form, which some of Gherkin's keywords are not in. */
  String word() {
    return Normalizer.normalize(
        isAHeading() ? text.substring(0, text.length() - 1) : text.strip(), Normalizer.Form.NFC);
  }

  /** False in Chinese, and after the apostrophe of French. */
  boolean needsASeparator() {
    return isAHeading() || text.endsWith(" ");
  }
}
