package dev.cukesight.device.playwright;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.CredentialNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells why a part of a trace must not be shared. An app's own credentials are known only by their
 * names and shapes, so it errs towards objecting.
 *
 * @param isKnown whether a text has one of the run's passwords or secrets
 */
record TraceSecretDetector(Predicate<String> isKnown) {

  private static final String NAME =
      "(?:[\\w-]{0,40}" + CredentialNames.WORDS + "[\\w-]{0,40}+|key|sig|sid|otp)";

  private static final String FIELD_VALUE = "__playwright_value_";

  private record CredentialPattern(Pattern pattern, String reason) {
    CredentialPattern(String pattern, String reason) {
      this(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), reason);
    }
  }

  private static final List<CredentialPattern> PATTERNS =
      List.of(
          new CredentialPattern("data-cukesight-mask", "the page has a masked part"),
          new CredentialPattern(
              "://[^/\\s\"'@?#]{1,500}+@", "an address has a user's name or password"),
          new CredentialPattern(
              "(?:^|[?&#;])(?:" + NAME + "|code)=[^&\\s\"']",
              "an address or a form has what may be a credential"),
          new CredentialPattern(
              "\"" + NAME + "\\\\?\"\\s*+:\\s*+\\\\?\"[^\"\\\\]|name=\"" + NAME + "\"\\r\\n",
              "a request or a response has what may be a credential"),
          new CredentialPattern(
              "\\bBearer [\\w.~+/-]{8}|\\beyJ[\\w-]{8,2000}+\\.eyJ", "it has what may be a token"));

  /** The objection to a text, if there is one. */
  Optional<String> in(String text) {
    return isKnown.test(text)
        ? Optional.of("it has a password or a secret")
        : PATTERNS.stream()
            .filter(each -> each.pattern.matcher(text).find())
            .findFirst()
            .map(CredentialPattern::reason);
  }

  /** The objection to one event of the actions or of the requests. */
  Optional<String> in(JsonNode event) {
    return credentialIn(event).or(() -> in(event.toString()));
  }

  /** Headers, cookies, parameters and an element's attributes are all objects with a name. */
  private static Optional<String> credentialIn(JsonNode node) {
    String name = node.path("name").asText();
    boolean filled =
        Stream.of("value", "content", FIELD_VALUE)
            .anyMatch(key -> !node.path(key).asText().isEmpty());
    if (filled && node.path("type").asText().equalsIgnoreCase("password")) {
      return Optional.of("a password field was filled");
    }
    if (filled && CredentialNames.isHeaderOrField(name)) {
      return Optional.of(
          "it has a header or a field called " + Words.quote(name) + ", which may be a credential");
    }
    for (JsonNode inner : node) {
      Optional<String> found = credentialIn(inner);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
