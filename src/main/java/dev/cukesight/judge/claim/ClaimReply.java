package dev.cukesight.judge.claim;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.model.ReplyJsonExtractor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The answers in a reply. Nothing is assumed: what is missing, repeated or mistyped is no answer.
 */
final class ClaimReply {
  record Answer(String evidence, boolean passed, double confidence) {}

  private final Map<Integer, List<JsonNode>> resultsById = new HashMap<>();
  private boolean misnumbered;

  ClaimReply(String reply, int claims) {
    JsonNode results =
        ReplyJsonExtractor.objectWith("results", reply)
            .map(object -> object.path("results"))
            .filter(JsonNode::isArray)
            .orElse(JsonNodeFactory.instance.arrayNode());
    for (JsonNode result : results) {
      String id = result.path("id").asText();
      int number = id.matches("\\d{1,4}") ? Integer.parseInt(id) : 0;
      // Numbered from 0, every answer would land on the wrong claim.
      misnumbered |= number < 1 || number > claims;
      resultsById.computeIfAbsent(number, key -> new ArrayList<>()).add(result);
    }
  }

  Optional<Answer> to(int id) {
    List<JsonNode> results = resultsById.getOrDefault(id, List.of());
    if (misnumbered || results.size() != 1) {
      return Optional.empty();
    }
    JsonNode result = results.get(0);
    String passed = result.path("passed").asText().toLowerCase(Locale.ROOT);
    if (!passed.equals("true") && !passed.equals("false")) {
      return Optional.empty();
    }
    JsonNode confidence = result.path("confidence");
    return Optional.of(
        new Answer(
            result.path("evidence").asText("").strip(),
            passed.equals("true"),
            confidence.isBoolean() ? -1 : confidence.asDouble(-1)));
  }

  /** Whether any result for the claim says yes, usable or not. */
  boolean passes(int id) {
    return resultsById.getOrDefault(id, List.of()).stream()
        .anyMatch(result -> result.path("passed").asText().equalsIgnoreCase("true"));
  }
}
