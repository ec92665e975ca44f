package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.openai.core.JsonValue;
import com.openai.core.ObjectMappers;
import com.openai.models.ResponseFormatJsonSchema;
import com.openai.models.ResponseFormatJsonSchema.JsonSchema;
import com.openai.models.chat.completions.ChatCompletionContentPart;
import com.openai.models.chat.completions.ChatCompletionContentPartImage;
import com.openai.models.chat.completions.ChatCompletionContentPartImage.ImageUrl;
import com.openai.models.chat.completions.ChatCompletionContentPartText;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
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
    ObjectNode body =
        ObjectMappers.jsonMapper().valueToTree(params(settings.name(), prompt, omitted)._body());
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

  private static ChatCompletionCreateParams params(
      String model, Prompt prompt, Set<OptionalParameter> omitted) {
    ChatCompletionCreateParams.Builder request =
        ChatCompletionCreateParams.builder()
            .model(model)
            .addSystemMessage(prompt.instructions())
            .addUserMessageOfArrayOfContentParts(
                prompt.parts().stream().map(part -> part(part, omitted)).toList());
    if (!omitted.contains(OptionalParameter.TEMPERATURE)) {
      request.temperature(0);
    }
    if (!omitted.contains(OptionalParameter.SCHEMA)) {
      request.responseFormat(
          format(prompt.schema(), omitted.contains(OptionalParameter.SCHEMA_BOUNDS)));
    }
    return request.build();
  }

  private static ChatCompletionContentPart part(Prompt.Part part, Set<OptionalParameter> omitted) {
    if (part instanceof Prompt.Image image) {
      String png = Base64.getEncoder().encodeToString(image.picture().png());
      ImageUrl.Builder url = ImageUrl.builder().url("data:image/png;base64," + png);
      if (!omitted.contains(OptionalParameter.IMAGE_DETAIL)) {
        url.detail(image.rough() ? ImageUrl.Detail.LOW : ImageUrl.Detail.HIGH);
      }
      return ChatCompletionContentPart.ofImageUrl(
          ChatCompletionContentPartImage.builder().imageUrl(url.build()).build());
    }
    return ChatCompletionContentPart.ofText(
        ChatCompletionContentPartText.builder().text(((Prompt.Text) part).text()).build());
  }

  private static ResponseFormatJsonSchema format(JsonNode wanted, boolean withoutBounds) {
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
    JsonSchema.Schema.Builder schema = JsonSchema.Schema.builder();
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      schema.putAdditionalProperty(field.getKey(), JsonValue.fromJsonNode(field.getValue()));
    }
    JsonSchema named =
        JsonSchema.builder().name("answer").strict(true).schema(schema.build()).build();
    return ResponseFormatJsonSchema.builder().jsonSchema(named).build();
  }
}
