package dev.cukesight.device.playwright;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.cukesight.secrets.CredentialNames;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Redacts the run's secrets and the app's credentials in a trace. A credential is known by its name
 * or its shape, and once it has been met it is redacted wherever it stands.
 */
final class TraceRedactor {
  static final String FIELD_VALUE = "__playwright_value_";

  /** A shorter value is a preference, and would be found in any page. */
  private static final int SHORTEST_CREDENTIAL = 8;

  private static final String NAME =
      "(?:[\\w-]{0,40}" + CredentialNames.WORDS + "[\\w-]{0,40}+|key|sig|sid|otp)";

  /** The first group of each is the credential. */
  private static final List<Pattern> SHAPES =
      Stream.of(
              "://([^/\\s\"'@?#]{1,500}+)@",
              "(?:^|[?&#;])(?:" + NAME + "|code)=([^&\\s\"'<]++)",
              "[\"']" + NAME + "\\\\?[\"']\\s*+:\\s*+\\\\?[\"']([^\"'\\\\]++)",
              "name=\"" + NAME + "\"\\r\\n\\r\\n([^\\r]++)",
              "\\bBearer ([\\w.~+/=-]{8,}+)",
              "\\b(eyJ[\\w-]{8,2000}+\\.eyJ[\\w.-]*+)")
          .map(shape -> Pattern.compile(shape, Pattern.CASE_INSENSITIVE))
          .toList();

  /** The viewer needs these as they are, and a password may be a word such as "password". */
  private static final Set<String> STRUCTURE =
      Set.of("type", "class", "method", "phase", "callId", "parentId", "pageId", "frameId");

  private static final Set<String> VALUES = Set.of("value", "content", FIELD_VALUE);

  private final ScenarioSecrets secrets;
  private final KnownSecrets credentials = new KnownSecrets();

  TraceRedactor(ScenarioSecrets secrets) {
    this.secrets = secrets;
  }

  void learn(String credential) {
    String unescaped =
        URLDecoder.decode(
            credential.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    Stream.of(credential, unescaped, StringUtils.substringAfterLast(credential, " "))
        .filter(
            value -> value.length() >= SHORTEST_CREDENTIAL && !value.contains(KnownSecrets.MASK))
        .forEach(credentials::addPassword);
  }

  String redact(String text) {
    String redacted = secrets.redact(text);
    for (Pattern shape : SHAPES) {
      Matcher found = shape.matcher(redacted);
      StringBuilder rest = new StringBuilder();
      int from = 0;
      for (; found.find(); from = found.end(1)) {
        rest.append(redacted, from, found.start(1)).append(masked(found.group(1)));
      }
      redacted = rest.append(redacted, from, redacted.length()).toString();
    }
    return credentials.redact(redacted);
  }

  /** Changes the node in place, and returns it or the text that takes its place. */
  JsonNode redact(JsonNode node) {
    if (node instanceof ArrayNode array) {
      for (int at = 0; at < array.size(); at++) {
        array.set(at, redact(array.get(at)));
      }
    } else if (node instanceof ObjectNode object) {
      // Headers, parameters and an element's attributes are all objects with a name.
      boolean holdsACredential =
          object.path("type").asText().equalsIgnoreCase("password")
              || CredentialNames.isHeaderOrField(object.path("name").asText());
      for (Map.Entry<String, JsonNode> field : object.properties()) {
        String key = field.getKey();
        JsonNode value = field.getValue();
        boolean isOne =
            (holdsACredential && VALUES.contains(key)) || CredentialNames.isHeaderOrField(key);
        if (isOne && value.isTextual() && !value.asText().isEmpty()) {
          field.setValue(new TextNode(masked(value.asText())));
        } else if (!STRUCTURE.contains(key) || !value.asText().matches("[a-z-]+|\\w+@\\w+")) {
          field.setValue(redact(value));
        }
      }
    }
    return node.isTextual() ? new TextNode(redact(node.asText())) : node;
  }

  private String masked(String credential) {
    learn(credential);
    return KnownSecrets.MASK;
  }
}
