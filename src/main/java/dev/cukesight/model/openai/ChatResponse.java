package dev.cukesight.model.openai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cukesight.model.ModelClient.TokenCount;
import dev.cukesight.model.TokenEstimator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.stream.Streams;

/**
 * The response to a chat completion request, read leniently: endpoints leave out different parts.
 *
 * @param json a missing node when the body is not JSON
 */
record ChatResponse(int status, String body, JsonNode json) {
  private static final Pattern TITLE = Pattern.compile("(?i)<title>([^<]*)");
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  static ChatResponse of(int status, byte[] bytes) {
    String body = StringUtils.stripStart(new String(bytes, UTF_8), "\ufeff").strip();
    try {
      return new ChatResponse(status, body, JSON.readTree(body));
    } catch (JsonProcessingException notJson) {
      return new ChatResponse(status, body, MissingNode.getInstance());
    }
  }

  boolean isOk() {
    return status / 100 == 2;
  }

  boolean hasError() {
    JsonNode error = json.path("error");
    return !error.isEmpty()
        || !json.at("/choices/0/error").isEmpty()
        || !textOf(error).isBlank()
        || json.path("object").asText().equals("error");
  }

  /** Gemini wraps its error in an array, OpenRouter may put it in a choice, and vLLM at the top. */
  JsonNode error() {
    JsonNode top = json.isArray() ? json.path(0) : json;
    return Stream.of(top, top.at("/choices/0"))
        .filter(holder -> holder.hasNonNull("error"))
        .map(holder -> holder.path("error"))
        .findFirst()
        .orElse(top);
  }

  /** A body of no stated length ends where its connection does, so only its text shows a drop. */
  boolean brokeOff() {
    return isOk() && json.isMissingNode() && (body.isEmpty() || body.startsWith("{"));
  }

  boolean isCompletion() {
    return json.path("choices").isArray();
  }

  /** The body for a message, without a web page's markup. */
  String summary() {
    if (!body.startsWith("<")) {
      return body.isEmpty() ? "no text" : body;
    }
    Matcher title = TITLE.matcher(body);
    return "a web page" + (title.find() ? " titled \"" + title.group(1).strip() + "\"" : "");
  }

  /** Empty when the endpoint gives none. */
  String finishReason() {
    return json.at("/choices/0/finish_reason").asText("").toLowerCase(Locale.ROOT);
  }

  String content() {
    return textOf(message("content")) + contentParts("text");
  }

  String refusal() {
    return (textOf(message("refusal")) + contentParts("refusal")).strip();
  }

  /** The endpoint's own count where it gives one, and else an estimate. */
  TokenCount billed(TokenCount promptOnly) {
    if (brokeOff()) {
      return promptOnly;
    }
    long input = count("prompt_tokens");
    if (!isCompletion() && input == 0) {
      return TokenCount.NONE;
    }
    // Some endpoints count a model's reasoning only in the total.
    long output =
        Math.max(count("completion_tokens"), input == 0 ? 0 : count("total_tokens") - input);
    String written =
        content() + refusal() + textOf(message("reasoning")) + textOf(message("reasoning_content"));
    return new TokenCount(
        input > 0 ? input : promptOnly.input(),
        output > 0 ? output : TokenEstimator.of(written),
        input == 0 || (output == 0 && !written.isEmpty()));
  }

  /** 0 from an endpoint that does not count. */
  private long count(String field) {
    JsonNode count = json.path("usage").path(field);
    return count.canConvertToInt() ? Math.max(0, count.asLong()) : 0;
  }

  private JsonNode message(String field) {
    return json.at("/choices/0/message").path(field);
  }

  private String contentParts(String type) {
    return Streams.of(message("content"))
        .filter(part -> part.path("type").asText().equals(type))
        .map(part -> textOf(part.path(type)))
        .collect(joining());
  }

  private static String textOf(JsonNode node) {
    return node.isTextual() ? node.asText() : "";
  }
}
