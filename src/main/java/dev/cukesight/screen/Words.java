package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Language;
import java.text.Normalizer;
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

  /** Buttons put a space into a label of two ideographs. */
  private static final Pattern BETWEEN_IDEOGRAPHS =
      Pattern.compile("(?<=^\\p{IsIdeographic}) (?=\\p{IsIdeographic}$)");

  private static final Pattern BESIDE_UNSPACED_SCRIPT =
      Pattern.compile(
          "(?<=%1$s|[\\u3001-\\u303f]) | (?=%1$s|[\\u3001-\\u303f])"
              .formatted(Language.UNSPACED_LETTER));

  private static final Pattern TRIMMINGS =
      Pattern.compile("^[\\s*:…›‹»«→←]+|(?:[\\s*:›‹»«→←▾▼▴▲⌄]|\\.)+$");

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
    if (plain.isEmpty() || (isPlainAt(plain, 0) && isPlainAt(plain, plain.length() - 1))) {
      return plain;
    }
    String trimmed =
        plain.length() > LONGEST_LABEL ? plain : TRIMMINGS.matcher(plain).replaceAll("");
    return trimmed.isEmpty() ? plain : trimmed;
  }

  private static boolean isPlainAt(String text, int index) {
    return Character.isLetterOrDigit(text.charAt(index)) || text.charAt(index) == '$';
  }

  /** Without spaces beside the letters of a script that has none, as OCR cannot tell them. */
  public static String closedUp(String text) {
    return BESIDE_UNSPACED_SCRIPT.matcher(text).replaceAll("");
  }

  public static boolean hasLetters(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  /** False of a text that is only signs and spaces. */
  public static boolean hasLettersOrDigits(String text) {
    return text.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  public static boolean contains(String text, String wanted) {
    return isIn(normalise(text), normalise(wanted));
  }

  /** The same, also where the text around them may make the words mean something else. */
  public static boolean mayContain(String text, String wanted) {
    return !WordMatcher.find(normalise(wanted), normalise(text)).isEmpty();
  }

  /** Like {@link #contains}, for two texts that are normalised already. */
  public static boolean isIn(String text, String wanted) {
    return WordMatcher.find(wanted, text).stream().anyMatch(WordMatcher.WordMatch::certain);
  }

  /** A text of any length, quoted for a message. */
  public static String quote(String text) {
    return '"' + StringUtils.abbreviate(text, "…", 120) + '"';
  }
}
