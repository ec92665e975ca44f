package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * Makes text from a screen safe to put into a sentence or a page: on one line, inert and without
 * secrets.
 */
@API(status = INTERNAL)
public record ScreenTextQuoter(ScenarioSecrets secrets) {
  public static final Pattern SECRET = Pattern.compile("\\$\\{secret:([^}]*)}");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(?:secret:[^}]*})?");
  private static final int LONGEST = 400;

  /** On one line, without icon glyphs or other characters that no reader sees. */
  public static String plain(String text) {
    return text.replaceAll("[\\p{Cf}\\p{Co}]", "").replaceAll("[\\s\\p{Z}\\p{Cc}]+", " ").strip();
  }

  /** In quotes; empty for a text that is blank, too long or masked. */
  public Optional<String> quoted(String fromScreen) {
    String text = redacted(inert(plain(fromScreen)));
    return text.isEmpty() || text.length() > LONGEST || text.contains(KnownSecrets.MASK)
        ? Optional.empty()
        : Optional.of(QuotedParts.quote(text));
  }

  /** Replaces secrets with their names, and leaves the names already in the text unchanged. */
  public String redacted(String text) {
    StringBuilder result = new StringBuilder();
    int from = 0;
    for (MatchResult name : SECRET.matcher(text).results().toList()) {
      result.append(secrets.redact(text.substring(from, name.start()))).append(name.group());
      from = name.end();
    }
    return result.append(secrets.redact(text.substring(from))).toString();
  }

  /**
   * A screen must not be able to name a variable or a secret. Steps compare the full-width dollar
   * sign as the usual one, but never fill in what follows it.
   */
  private String inert(String text) {
    Predicate<String> isKnown =
        name -> ScenarioSecrets.isOnlyAReference(name) && !secrets.hasUnknownReference(name);
    UnaryOperator<String> defuse = name -> isKnown.test(name) ? name : name.replace('$', '＄');
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(defuse.apply(found.group())));
  }
}
