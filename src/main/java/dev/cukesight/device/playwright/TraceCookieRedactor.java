package dev.cukesight.device.playwright;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Blanks the cookies of a trace's requests, and knows their values wherever else they turn up. */
final class TraceCookieRedactor {
  /** A shorter value is a preference, and would be found in any page. */
  private static final int SHORTEST_CREDENTIAL = 8;

  private final Set<String> values = new HashSet<>();

  /** One line of the requests, which is changed in place. */
  void blank(JsonNode event) {
    for (JsonNode side : List.of(event.at("/snapshot/request"), event.at("/snapshot/response"))) {
      side.path("cookies").forEach(cookie -> note(cookie.path("value").asText()));
      if (side instanceof ObjectNode object && side.path("headers") instanceof ArrayNode headers) {
        object.putArray("cookies");
        headers.removeIf(header -> header.path("name").asText().matches("(?i)(set-)?cookie"));
      }
    }
  }

  boolean areIn(String text) {
    return values.stream().anyMatch(text::contains);
  }

  private void note(String value) {
    if (value.length() >= SHORTEST_CREDENTIAL) {
      values.add(value);
    }
  }
}
