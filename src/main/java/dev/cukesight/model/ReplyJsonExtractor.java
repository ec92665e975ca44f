package dev.cukesight.model;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Finds the JSON in a reply that may have a code fence or prose around it. */
final class ReplyJsonExtractor {
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
  private static final int MOST_ATTEMPTS = 200;

  private ReplyJsonExtractor() {}

  /** The one object that has the field. A reply with two different ones has no answer. */
  static Optional<JsonNode> objectWith(String field, String reply) {
    Set<JsonNode> found = new HashSet<>();
    int attempts = 0;
    for (int at = reply.indexOf('{'); at >= 0; at = reply.indexOf('{', at + 1)) {
      if (++attempts > MOST_ATTEMPTS) {
        return Optional.empty();
      }
      try (JsonParser parser = JSON.createParser(reply.substring(at))) {
        JsonNode object = JSON.readTree(parser);
        if (object.has(field)) {
          found.add(object);
        }
        at += (int) parser.currentLocation().getCharOffset() - 1;
      } catch (IOException notJson) {
        if (reply.substring(at + 1).stripLeading().startsWith('"' + field + '"')) {
          return Optional.empty(); // A broken answer may be the one that the model meant.
        }
      }
    }
    return found.size() == 1 ? found.stream().findFirst() : Optional.empty();
  }
}
