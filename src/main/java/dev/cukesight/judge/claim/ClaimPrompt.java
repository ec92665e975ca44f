package dev.cukesight.judge.claim;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Prompt;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.store.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes the request for one batch: the role, the context, the numbered claims and the answer's
 * form.
 */
final class ClaimPrompt {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ClaimPrompt.class, "instructions.txt");

  /**
   * Changes with the instructions. Raise the number when anything else changes what a model is
   * asked.
   */
  static final String VERSION = Digests.of(List.of("1", INSTRUCTIONS.replace("\r", "")));

  private static final int LONGEST_EVIDENCE = 300;

  private ClaimPrompt() {}

  static Prompt of(List<String> claims, String context, List<Prompt.Part> pictures) {
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(context)));
    parts.addAll(pictures);
    parts.add(
        new Prompt.Text(
            IntStream.range(0, claims.size())
                .mapToObj(i -> (i + 1) + ". " + oneLine(claims.get(i)))
                .collect(
                    joining(
                        "\n",
                        "Claims:\n",
                        "\n\nGive one result for each of the %d claims."
                            .formatted(claims.size())))));
    return new Prompt(INSTRUCTIONS, parts, schema(claims.size()));
  }

  /** A claim cannot start a line of its own, where it could pose as another claim. */
  private static String oneLine(String claim) {
    return claim.replaceAll("\\R", " ⏎ ");
  }

  private static JsonNode schema(int count) {
    ObjectNode id = JsonSchemas.of("integer");
    ArrayNode ids = id.putArray("enum");
    IntStream.rangeClosed(1, count).forEach(ids::add);
    ObjectNode results = JsonSchemas.of("array").put("minItems", count).put("maxItems", count);
    results.set(
        "items",
        JsonSchemas.object(
            List.of(
                Map.entry("id", id),
                Map.entry("evidence", JsonSchemas.of("string").put("maxLength", LONGEST_EVIDENCE)),
                Map.entry("passed", JsonSchemas.of("boolean")),
                Map.entry("confidence", JsonSchemas.of("number")))));
    return JsonSchemas.object(List.of(Map.entry("results", results)));
  }
}
