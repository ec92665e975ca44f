package dev.cukesight.secrets;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Finds secrets in text that was read from pixels. No dictionary helps with a password, so it is
 * often a character or two off, and would still give the secret away.
 */
final class OcrSecretMatcher {
  private static final Pattern WORD = Pattern.compile("[^\\s:=\"\\p{IsIdeographic}]+");
  private static final int MOST_WORDS = 3;

  private OcrSecretMatcher() {}

  /** Spells each near miss as the secret is spelt, and marks the text as unconfirmed. */
  static Element corrected(Element run, List<String> secrets) {
    if (!run.is(Trait.RECOGNISED)) {
      return run;
    }
    String text = run.text();
    for (String secret : secrets) {
      if (Secret.Kind.of(secret) == Secret.Kind.DISTINCT && !text.contains(secret)) {
        text = corrected(text, secret, run.isAGuess());
      }
    }
    return text.equals(run.text()) ? run : run.withText(text, Trait.UNCONFIRMED);
  }

  /** The label "Password", when surely read, is not the password "password1". */
  private static String corrected(String text, String secret, boolean unsure) {
    LevenshteinDistance near = new LevenshteinDistance(secret.length() / (unsure ? 3 : 4));
    List<MatchResult> words = WORD.matcher(text).results().toList();
    for (int first = 0; first < words.size(); first++) {
      for (int last = Math.min(first + MOST_WORDS, words.size()) - 1; last >= first; last--) {
        int from = words.get(first).start();
        int to = words.get(last).end();
        String found = StringUtils.deleteWhitespace(text.substring(from, to));
        if ((unsure || found.length() == secret.length()) && near.apply(found, secret) >= 0) {
          return text.substring(0, from) + secret + corrected(text.substring(to), secret, unsure);
        }
      }
    }
    return text;
  }
}
