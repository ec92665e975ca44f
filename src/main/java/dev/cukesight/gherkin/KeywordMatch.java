package dev.cukesight.gherkin;

import java.util.List;
import java.util.Locale;

/**
 * The keyword that a line begins with, or nearly does.
 *
 * @param typed what stands in its place, with any colon
 * @param rest the remainder of the line
 * @param edits the number of letters by which it is missed
 */
record KeywordMatch(GherkinKeyword keyword, Fit fit, String typed, String rest, int edits) {
  enum Fit {
    EXACT,
    /** Only the letter case or the kind of space differs. */
    CASE,
    /** The word is right, but for its language or what follows it. */
    WORD,
    MISSPELT
  }

  boolean is(GherkinKeyword.Kind kind) {
    return keyword.kind() == kind;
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
    List<Integer> letters = lettersOf(typed);
    List<Integer> wanted = lettersOf(keyword.word());
    return fit == Fit.MISSPELT
        && !letters.equals(wanted)
        && letters.stream().sorted().toList().equals(wanted.stream().sorted().toList());
  }

  String corrected() {
    return keyword.text() + rest;
  }

  private static List<Integer> lettersOf(String word) {
    return word.toLowerCase(Locale.ROOT).codePoints().filter(Character::isLetter).boxed().toList();
  }
}
