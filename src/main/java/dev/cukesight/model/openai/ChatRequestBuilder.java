package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.openai.core.JsonValue;
import com.openai.models.ResponseFormatJsonSchema;
import com.openai.models.chat.completions.ChatCompletionContentPart;
import com.openai.models.chat.completions.ChatCompletionContentPartImage;
import com.openai.models.chat.completions.ChatCompletionContentPartImage.ImageUrl;
import com.openai.models.chat.completions.ChatCompletionContentPartText;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import dev.cukesight.model.Prompt;
import java.util.Base64;
import java.util.List;
import java.util.Set;

/** Writes a prompt as a chat completion request. */
final class ChatRequestBuilder {
  private static final List<String> BOUNDS = List.of("maxLength", "minItems", "maxItems");

  private ChatRequestBuilder() {}

  static ChatCompletionCreateParams of(
      String model, Prompt prompt, Set<OptionalParameter> rejected) {
    ChatCompletionCreateParams.Builder request =
        ChatCompletionCreateParams.builder()
            .model(model)
            .addSystemMessage(prompt.instructions())
            .addUserMessageOfArrayOfContentParts(
                prompt.parts().stream().map(part -> part(part, rejected)).toList());
    if (!rejected.contains(OptionalParameter.TEMPERATURE)) {
      request.temperature(0);
    }
    if (!rejected.contains(OptionalParameter.SCHEMA)) {
      request.responseFormat(
          format(prompt.schema(), rejected.contains(OptionalParameter.SCHEMA_BOUNDS)));
    }
    return request.build();
  }

  private static ChatCompletionContentPart part(Prompt.Part part, Set<OptionalParameter> rejected) {
    if (part instanceof Prompt.Image image) {
      ImageUrl.Builder url =
          ImageUrl.builder()
              .url(
                  "data:image/png;base64,"
                      + Base64.getEncoder().encodeToString(image.picture().png()));
      if (!rejected.contains(OptionalParameter.IMAGE_DETAIL)) {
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
      BOUNDS.forEach(
          bound ->
              fields.findParents(bound).forEach(holder -> ((ObjectNode) holder).remove(bound)));
    }
    ResponseFormatJsonSchema.JsonSchema.Schema.Builder schema =
        ResponseFormatJsonSchema.JsonSchema.Schema.builder();
    fields
        .properties()
        .forEach(
            field ->
                schema.putAdditionalProperty(
                    field.getKey(), JsonValue.fromJsonNode(field.getValue())));
    return ResponseFormatJsonSchema.builder()
        .jsonSchema(
            ResponseFormatJsonSchema.JsonSchema.builder()
                .name("answer")
                .strict(true)
                .schema(schema.build())
                .build())
        .build();
  }
}
