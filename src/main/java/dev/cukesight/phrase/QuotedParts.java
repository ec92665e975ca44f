package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A sentence with its quoted parts lifted out, so that nothing in them is ever read as grammar.
 *
 * @param skeleton the rest, with "0", "1" and so on in the places of the quoted parts
 */
@API(status = INTERNAL)
public record QuotedParts(String skeleton, List<String> literals) {
  private static final Pattern PLACE = Pattern.compile("\"(\\d+)\"");
  private static final String DOUBLE = "\"“”„";
  private static final String SINGLE = "'‘’";

  public static QuotedParts in(String sentence) {
    StringBuilder skeleton = new StringBuilder();
    List<String> literals = new ArrayList<>();
    for (int at = 0; at < sentence.length(); at++) {
      int end = closingOf(sentence, at);
      if (end < 0) {
        skeleton.append(sentence.charAt(at) == '"' ? '″' : sentence.charAt(at));
      } else {
        skeleton.append(" \"").append(literals.size()).append("\" ");
        literals.add(literalBetween(sentence, at, end));
        at = end;
      }
    }
    return new QuotedParts(skeleton.toString(), literals);
  }

  /** The sentence with its literals rewritten. All that does not change stays as it was typed. */
  public static String rewritten(String sentence, UnaryOperator<String> rewrite) {
    StringBuilder result = new StringBuilder();
    for (int at = 0; at < sentence.length(); at++) {
      int end = closingOf(sentence, at);
      if (end < 0) {
        result.append(sentence.charAt(at));
      } else {
        String literal = literalBetween(sentence, at, end);
        String other = rewrite.apply(literal);
        result.append(other.equals(literal) ? sentence.substring(at, end + 1) : quote(other));
        at = end;
      }
    }
    return result.toString();
  }

  private static String literalBetween(String sentence, int opening, int closing) {
    String closer = String.valueOf(sentence.charAt(closing));
    String literal = sentence.substring(opening + 1, closing).replace("\\" + closer, closer);
    // French sets a space inside its quotation marks.
    return sentence.charAt(opening) == '«' ? StringUtils.strip(literal, " \u00a0\u202f") : literal;
  }

  /** Puts a text in quotes so that it is read back unchanged. */
  public static String quote(String literal) {
    // Between corner brackets, a backslash escapes nothing.
    return literal.contains("\\") && !literal.contains("」")
        ? '「' + literal + '」'
        : '"' + literal.replace("\"", "\\\"") + '"';
  }

  /** The sentence with its literals back in their places. */
  public String restored() {
    return PLACE
        .matcher(skeleton)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(quote(literals.get(Integer.parseInt(place.group(1))))));
  }

  /** Where the quotation that opens here closes, or -1. An apostrophe neither opens nor closes. */
  private static int closingOf(String text, int at) {
    char opener = text.charAt(at);
    if (DOUBLE.indexOf(opener) >= 0) {
      int same = next(text, at, opener == '"' ? "\"" : "”“", false);
      return same >= 0 ? same : next(text, at, DOUBLE, false);
    }
    if (SINGLE.indexOf(opener) >= 0 && !isLetterAt(text, at - 1)) {
      return next(text, at, SINGLE, true);
    }
    int bracket = "「『《«".indexOf(opener);
    return bracket < 0 ? -1 : text.indexOf("」』》»".charAt(bracket), at);
  }

  private static int next(String text, int from, String closers, boolean atWordEnd) {
    int escaped = -1;
    for (int at = from + 1; at < text.length(); at++) {
      if (text.charAt(at) == '\\' && at + 1 < text.length()) {
        at++;
        escaped = closers.indexOf(text.charAt(at)) >= 0 ? at : escaped;
      } else if (closers.indexOf(text.charAt(at)) >= 0
          && !(atWordEnd && isLetterAt(text, at + 1))) {
        return at;
      }
    }
    return escaped; // With no other end, the backslash was text, as in "C:\".
  }

  private static boolean isLetterAt(String text, int at) {
    return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }
}
