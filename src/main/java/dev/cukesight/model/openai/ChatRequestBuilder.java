package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.Prompt;
import dev.cukesight.settings.ModelSettings;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a prompt as a chat completion request. */
final class ChatRequestBuilder {
  private static final List<String> BOUNDS = List.of("maxLength", "minItems", "maxItems");

  private ChatRequestBuilder() {}

  /** The request's body, with the user's own fields. */
  static JsonNode of(ModelSettings settings, Prompt prompt, Set<OptionalParameter> omitted) {
    ObjectNode body = request(settings.name(), prompt, omitted);
    merge(settings.extras().body(), body);
    return body;
  }

  /** As a JSON merge patch (RFC 7386): objects merge, null removes, and all else replaces. */
  private static void merge(JsonNode patch, ObjectNode target) {
    for (Map.Entry<String, JsonNode> field : patch.properties()) {
      String name = field.getKey();
      if (field.getValue().isNull()) {
        target.remove(name);
      } else if (field.getValue().isObject()) {
        merge(
            field.getValue(),
            target.get(name) instanceof ObjectNode inner ? inner : target.putObject(name));
      } else {
        target.set(name, field.getValue());
      }
    }
  }

  private static ObjectNode request(String model, Prompt prompt, Set<OptionalParameter> omitted) {
    ObjectNode request = JsonNodeFactory.instance.objectNode();
    ArrayNode messages = request.putArray("messages");
    messages.addObject().put("content", prompt.instructions()).put("role", "system");
    ObjectNode question = messages.addObject();
    question
        .putArray("content")
        .addAll(prompt.parts().stream().map(part -> part(part, omitted)).toList());
    question.put("role", "user");
    request.put("model", model);
    if (!omitted.contains(OptionalParameter.SCHEMA)) {
      JsonNode schema = schema(prompt.schema(), omitted.contains(OptionalParameter.SCHEMA_BOUNDS));
      ObjectNode format = request.putObject("response_format");
      ObjectNode named = format.putObject("json_schema").put("name", "answer");
      named.set("schema", schema);
      named.put("strict", true);
      format.put("type", "json_schema");
    }
    if (!omitted.contains(OptionalParameter.TEMPERATURE)) {
      request.put("temperature", 0.0);
    }
    return request;
  }

  private static ObjectNode part(Prompt.Part part, Set<OptionalParameter> omitted) {
    ObjectNode written = JsonNodeFactory.instance.objectNode();
    if (part instanceof Prompt.Image image) {
      String png = Base64.getEncoder().encodeToString(image.picture().png());
      ObjectNode url = written.putObject("image_url").put("url", "data:image/png;base64," + png);
      if (!omitted.contains(OptionalParameter.IMAGE_DETAIL)) {
        url.put("detail", image.rough() ? "low" : "high");
      }
      return written.put("type", "image_url");
    }
    return written.put("text", ((Prompt.Text) part).text()).put("type", "text");
  }

  private static JsonNode schema(JsonNode wanted, boolean withoutBounds) {
    JsonNode fields = wanted.deepCopy();
    if (withoutBounds) {
      for (String bound : BOUNDS) {
        fields.findParents(bound).forEach(holder -> ((ObjectNode) holder).remove(bound));
      }
      // Gemini has taken only strings in an enum.
      fields.findParents("enum").stream()
          .filter(holder -> holder.path("enum").path(0).isNumber())
          .forEach(holder -> ((ObjectNode) holder).remove("enum"));
    }
    return fields;
  }
}
