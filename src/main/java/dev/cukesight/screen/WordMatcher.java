package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Finds words in a text as a reader would. The words and the text are normalised already. A tab in
 * the text is a space between two boxes.
 */
@API(status = INTERNAL)
public final class WordMatcher {
  private static final int LONGEST_NEGATION = 40;

  private static final Lexicon WORDS = Lexicon.of("negation");
  private static final List<String> CONTRACTIONS = WORDS.words("contraction");
  private static final Pattern OPPOSITE = Pattern.compile(WORDS.regex("opposite") + "$");
  private static final Pattern DENIAL =
      Pattern.compile(
          "(?:(?:^|\\P{L})%s|%s)(?: %s)*[ -]$|%s$"
              .formatted(
                  WORDS.regex("denial"),
                  WORDS.regex("contraction"),
                  WORDS.regex("auxiliary"),
                  WORDS.regex("denial prefix")));
  private static final Pattern EARLIER_DENIAL =
      Pattern.compile(
          "(?:\\b%s|%s)(?: [\\p{L}']+){1,5} $"
              .formatted(WORDS.regex("earlier denial"), WORDS.regex("contraction")));
  private static final Pattern RESULT = Pattern.compile(".*" + WORDS.regex("result") + "[.!]?");
  private static final Pattern OF_A_TOTAL = Pattern.compile(WORDS.regex("share of") + " $");
  private static final Pattern NUMBER_ABBREVIATION =
      Pattern.compile(WORDS.regex("number abbreviation") + " $");
  private static final Pattern BEFORE_A_GROUP =
      Pattern.compile("(?<![\\p{L}\\d.,:/#])(?<!\\w-)\\d{1,3}$");
  private static final Pattern GROUP = Pattern.compile("\\d{3}(?![\\d\\p{L}])");
  private static final Pattern FILE_NAME =
      Pattern.compile(".*\\p{L}\\.\\p{L}.*|.*\\d\\.\\p{L}{2}.*");

  /** A match is uncertain where the text around it may change its meaning. */
  public record WordMatch(int start, boolean certain) {}

  private WordMatcher() {}

  /**
   * "0 items" is not in "10 items", "$24" is not in "$24.99", and "saved" is not in "not saved".
   */
  public static List<WordMatch> find(String wanted, String text) {
    List<WordMatch> found = new ArrayList<>();
    String flowing = text.replace('\t', ' ');
    int at = wanted.isEmpty() ? -1 : flowing.indexOf(wanted);
    for (; at >= 0; at = flowing.indexOf(wanted, at + 1)) {
      int end = at + wanted.length();
      String before = flowing.substring(Math.max(0, at - LONGEST_NEGATION), at);
      if (isBoundary(text, at)
          && isBoundary(text, end)
          && !isMinusSign(text, at)
          && !OPPOSITE.matcher(before).find()
          && !isPartOfAnEmailAddress(wanted, text, at)) {
        boolean denied =
            (DENIAL.matcher(before).find()
                    && !(NUMBER_ABBREVIATION.matcher(before).find() && isACode(wanted)))
                || (RESULT.matcher(wanted).matches()
                    && EARLIER_DENIAL.matcher(text.substring(at - before.length(), at)).find());
        found.add(new WordMatch(at, !denied && !mayBePartOfACode(wanted, text, at)));
      }
    }
    return found;
  }

  private static boolean isACode(String wanted) {
    return StringUtils.substringBefore(wanted, ' ').chars().anyMatch(Character::isDigit);
  }

  private static boolean isPartOfAnEmailAddress(String wanted, String text, int at) {
    return (StringUtils.substringBefore(wanted, ' ').indexOf('@') > 0
            && links(text, at - 1, "._+-"))
        || (lastWordOf(wanted).contains("@") && links(text, at + wanted.length(), ".-"));
  }

  /** A part of a file's name, a reference, a date, a time or a telephone number. */
  private static boolean mayBePartOfACode(String wanted, String text, int at) {
    int end = at + wanted.length();
    return (FILE_NAME.matcher(StringUtils.substringBefore(wanted, ' ')).matches()
            && links(text, at - 1, "_-"))
        || (FILE_NAME.matcher(lastWordOf(wanted)).matches() && links(text, end, "._-"))
        || (isACode(lastWordOf(wanted)) && links(text, end, "-_"))
        || (isACode(wanted) && Character.isLetter(wanted.charAt(0)) && links(text, at - 1, "-_"))
        || (Character.isDigit(wanted.charAt(0))
            && RESULT.matcher(wanted).matches()
            && OF_A_TOTAL.matcher(text.substring(Math.max(0, at - 12), at)).find())
        || linksDigits(text, at - 1, "-/:")
        || linksDigits(text, end, wanted.contains(":") ? "-/" : "-/:");
  }

  private static String lastWordOf(String text) {
    return text.substring(text.lastIndexOf(' ') + 1);
  }

  private static boolean links(String text, int at, String signs) {
    return signs.indexOf(charAt(text, at)) >= 0
        && isWordPart(charAt(text, at - 1))
        && isWordPart(charAt(text, at + 1));
  }

  private static boolean linksDigits(String text, int at, String signs) {
    return signs.indexOf(charAt(text, at)) >= 0
        && Character.isDigit(charAt(text, at - 1))
        && Character.isDigit(charAt(text, at + 1));
  }

  /** The point in "24.99", the gap in "1 250", or the apostrophe in "can't". */
  private static boolean isJoiner(String text, int at) {
    return linksDigits(text, at, ".,'\u066b\u066c")
        || (linksDigits(text, at, " ") && isBetweenThousands(text, at))
        || (charAt(text, at) == '\''
            && CONTRACTIONS.stream()
                .anyMatch(ending -> text.startsWith(ending, at - ending.indexOf('\''))));
  }

  private static boolean isBetweenThousands(String text, int at) {
    return BEFORE_A_GROUP.matcher(text.substring(Math.max(0, at - 5), at)).find()
        && GROUP.matcher(text).region(at + 1, text.length()).lookingAt();
  }

  private static boolean isMinusSign(String text, int at) {
    int start = isACurrency(charAt(text, at - 1)) ? at - 1 : at;
    char first = charAt(text, start);
    return (Character.isDigit(first) || isACurrency(first))
        && charAt(text, start - 1) == '-'
        && !Character.isLetterOrDigit(charAt(text, start - 2));
  }

  private static boolean isACurrency(char c) {
    return Character.getType(c) == Character.CURRENCY_SYMBOL;
  }

  private static boolean isBoundary(String text, int at) {
    char before = charAt(text, at - 1);
    char after = charAt(text, at);
    return !(isWordPart(before) && (isWordPart(after) || isAVowelSign(after)))
        && !isJoiner(text, at)
        && !isJoiner(text, at - 1);
  }

  /** Chinese and Japanese are written without spaces, so any two of their characters are apart. */
  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c)
        && !Character.isIdeographic(c)
        && (c < '\u3040' || c > '\u30ff');
  }

  /** Indic scripts and Thai write most vowels as marks on the letter before. */
  private static boolean isAVowelSign(char c) {
    return Character.getType(c) == Character.COMBINING_SPACING_MARK
        || (Character.getType(c) == Character.NON_SPACING_MARK && Character.isAlphabetic(c));
  }

  private static char charAt(String text, int at) {
    return at < 0 || at >= text.length() ? ' ' : text.charAt(at);
  }
}
