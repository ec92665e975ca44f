package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apiguardian.api.API;

/**
 * What the user adds to each request to a model. It prints no value, as any may be a secret.
 *
 * @param body an object to merge into the request, in which null removes a field
 * @param headers values as they were written, which may refer to secrets
 */
@API(status = INTERNAL)
public record RequestExtras(
    String bodySetting, JsonNode body, String headersSetting, Map<String, String> headers) {
  private static final List<String> OWN_FIELDS = List.of("model", "messages", "stream");
  private static final String OWN_HEADERS =
      "(?i)host|connection|content-length|content-type|transfer-encoding|accept-encoding";

  static RequestExtras read(SettingValue body, SettingValue headers) {
    return new RequestExtras(body.key(), bodyIn(body), headers.key(), headersIn(headers));
  }

  private static JsonNode bodyIn(SettingValue value) {
    JsonNode body = objectIn(value, "{\"reasoning_effort\": \"low\"}");
    for (String field : OWN_FIELDS) {
      if (body.has(field)) {
        throw value.refusal("has \"%s\", which Cukesight decides. Leave it out.".formatted(field));
      }
    }
    return body;
  }

  private static Map<String, String> headersIn(SettingValue value) {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Map.Entry<String, JsonNode> header :
        objectIn(value, "{\"X-Api-Key\": \"${secret:GATEWAY_KEY}\"}").properties()) {
      String name = header.getKey().strip();
      JsonNode text = header.getValue();
      if (!name.matches("[\\w!#$%&'*+.^`|~-]+")) {
        throw value.refusal("has a name that no header has. Write it as in X-Api-Key.");
      }
      if (name.matches(OWN_HEADERS)) {
        throw value.refusal("has \"%s\", which Cukesight decides. Leave it out.".formatted(name));
      }
      if (text.isContainerNode() || text.isNull()) {
        throw value.refusal("must give \"%s\" a text.".formatted(name));
      }
      if (headers.put(name, text.asText().strip()) != null) {
        throw value.refusal("has \"%s\" twice.".formatted(name));
      }
    }
    return Map.copyOf(headers);
  }

  private static JsonNode objectIn(SettingValue value, String example) {
    return value.isSet()
        ? JsonObjectReader.read(value, example)
        : JsonNodeFactory.instance.objectNode();
  }

  @Override
  public String toString() {
    return "%d fields and %d headers".formatted(body.size(), headers.size());
  }
}
