package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Compares text as a reader does: on word boundaries, whatever the case, spacing or quote style.
 */
@API(status = INTERNAL)
public final class Words {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Co}\\ufe0f]");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

  /** Buttons spread short Chinese labels out, as in "确 定". */
  private static final Pattern BETWEEN_IDEOGRAPHS =
      Pattern.compile("(?<=^\\p{IsIdeographic}) (?=\\p{IsIdeographic}$)");

  private static final Pattern BESIDE_CHINESE =
      Pattern.compile("(?<=[\\p{IsHan}\\u3001-\\u303f]) | (?=[\\p{IsHan}\\u3001-\\u303f])");

  private static final Pattern NEGATION =
      Pattern.compile(
          "(?:(?:^|\\P{L})(?:not|no|never|cannot|non)|n't)(?: (?:be|been|yet|longer))*[ -]$|[不未没无非]有?$");
  private static final Pattern TRIMMINGS =
      Pattern.compile("^[\\s*:…›‹»«→←]+|(?:[\\s*:›‹»«→←▾▼▴▲⌄]|\\.)+$");
  private static final int LONGEST_NEGATION = 30;
  private static final int LONGEST_LABEL = 1000;

  private Words() {}

  public static String normalise(String text) {
    if (isPlain(text)) {
      return text.strip().toLowerCase(Locale.ROOT);
    }
    String plain =
        INVISIBLE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("");
    String spaced =
        BETWEEN_IDEOGRAPHS.matcher(SPACES.matcher(plain).replaceAll(" ")).replaceAll("");
    return StringUtils.replaceChars(spaced, "‘’“”−‐‑", "''\"\"---")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  /** Printable ASCII with single spaces, as most of a large page's thousands of texts are. */
  private static boolean isPlain(String text) {
    return StringUtils.isAsciiPrintable(text) && !text.contains("  ");
  }

  /** A label without its trimmings, such as the colon or star after a field's name. */
  public static String label(String text) {
    String plain = normalise(text);
    String trimmed =
        plain.length() > LONGEST_LABEL ? plain : TRIMMINGS.matcher(plain).replaceAll("");
    return trimmed.isEmpty() ? plain : trimmed;
  }

  /** Without spaces beside Chinese characters, which pixels do not tell for sure. */
  public static String closedUp(String text) {
    return BESIDE_CHINESE.matcher(text).replaceAll("");
  }

  public static boolean hasLetters(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  /** False of a text that is only signs and spaces. */
  public static boolean hasLettersOrDigits(String text) {
    return text.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  public static boolean contains(String text, String wanted) {
    return !find(normalise(text), normalise(wanted)).isEmpty();
  }

  /**
   * Where the wanted words start in a text, both already normalised. "0 items" is not in "10
   * items", "$24" is not in "$24.99", and "saved" is not in "not saved".
   */
  public static List<Integer> find(String text, String wanted) {
    List<Integer> starts = new ArrayList<>();
    int at = wanted.isEmpty() ? -1 : text.indexOf(wanted);
    for (; at >= 0; at = text.indexOf(wanted, at + 1)) {
      if (isBoundary(text, at) && isBoundary(text, at + wanted.length()) && !isNegated(text, at)) {
        starts.add(at);
      }
    }
    return starts;
  }

  private static boolean isNegated(String text, int at) {
    String before = text.substring(Math.max(0, at - LONGEST_NEGATION), at);
    return NEGATION.matcher(before).find() || isMinusSign(text, at);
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

  /** The point in "24.99", or the apostrophe in "can't". */
  private static boolean isJoiner(String text, int at) {
    char here = charAt(text, at);
    return ((here == '.' || here == ',')
            && Character.isDigit(charAt(text, at - 1))
            && Character.isDigit(charAt(text, at + 1)))
        || (at > 0 && text.startsWith("n't", at - 1));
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

  /** A text of any length, quoted for a message. */
  public static String quote(String text) {
    return '"' + StringUtils.abbreviate(text, "…", 120) + '"';
  }
}
