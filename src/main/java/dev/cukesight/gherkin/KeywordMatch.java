package dev.cukesight.gherkin;

import dev.cukesight.settings.EditDistance;
import java.util.Locale;

/**
 * The keyword that a line begins with, or nearly does.
 *
 * @param typed what stands in the keyword's place, with any colon
 * @param rest the remainder of the line
 * @param edits the number of letters by which the typed word differs
 */
record KeywordMatch(GherkinKeyword keyword, Fit fit, String typed, String rest, int edits) {
  enum Fit {
    EXACT,
    /** Only the letter case or the kind of space differs. */
    CASE,
    /** The word is right, but is of another dialect or lacks its colon or space. */
    WORD,
    MISSPELT
  }

  boolean is(GherkinKeyword.Kind kind) {
    return keyword.kind() == kind;
  }

  boolean opensAScenario() {
    return is(GherkinKeyword.Kind.GIVEN) || is(GherkinKeyword.Kind.WHEN);
  }

  boolean isAStep() {
    return !keyword.isAHeading();
  }

  boolean hasAColon() {
    return typed.matches("(?s).*[:：;；]");
  }

  /** As "Rules" is of "Rule". */
  boolean isALongerWord() {
    return fit == Fit.MISSPELT
        && typed.regionMatches(true, 0, keyword.word(), 0, keyword.word().length());
  }

  /** As in "Thne", which unlike "They" is hardly another word. */
  boolean hasSwappedLetters() {
    String letters = lettersOf(typed);
    String wanted = lettersOf(keyword.word());
    return fit == Fit.MISSPELT
        && !letters.equals(wanted)
        && EditDistance.areAnagrams(letters, wanted);
  }

  String corrected() {
    return keyword.text() + rest;
  }

  private static String lettersOf(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
  }
}
