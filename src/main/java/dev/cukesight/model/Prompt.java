package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import org.apiguardian.api.API;

/**
 * One request to a model.
 *
 * @param instructions Cukesight's own text alone: no text from a feature or a screen goes here
 * @param schema the JSON Schema of the reply, for endpoints that can enforce one
 */
@API(status = INTERNAL)
public record Prompt(String instructions, List<Part> parts, JsonNode schema) {
  public sealed interface Part {}

  public record Text(String text) implements Part {}

  /** A picture; a rough one costs few tokens and shows only the layout. */
  public record Image(Screenshot picture, boolean rough) implements Part {}

  /** Text from a feature or a screen as a JSON string, so that it cannot pose as more prompt. */
  public static String quote(String text) {
    return JsonNodeFactory.instance.textNode(text).toString();
  }
}
