package dev.cukesight.model.openai;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The body of a chat completion, read leniently: endpoints leave out different parts of it. */
record CompletionBody(JsonNode json) {
  boolean isCompletion() {
    return json.path("choices").isArray();
  }

  /** Empty when the endpoint gives none. */
  String finishReason() {
    return json.at("/choices/0/finish_reason").asText("").toLowerCase(Locale.ROOT);
  }

  String content() {
    return message().path("content").isTextual()
        ? message().path("content").asText()
        : parts("text");
  }

  String refusal() {
    return (textOf(message().path("refusal")) + parts("refusal")).strip();
  }

  /** All that the model wrote, which is billed even when it is of no use. */
  String output() {
    return content()
        + refusal()
        + textOf(message().path("reasoning"))
        + textOf(message().path("reasoning_content"));
  }

  Optional<Long> inputTokens() {
    return count("prompt_tokens");
  }

  /** Some endpoints count a model's reasoning only in the total. */
  Optional<Long> outputTokens() {
    Optional<Long> rest =
        count("total_tokens").flatMap(total -> inputTokens().map(input -> total - input));
    return Stream.of(count("completion_tokens"), rest)
        .flatMap(Optional::stream)
        .filter(tokens -> tokens > 0)
        .max(Comparator.naturalOrder());
  }

  /** An endpoint that does not count may say 0. */
  private Optional<Long> count(String field) {
    JsonNode count = json.path("usage").path(field);
    return count.canConvertToInt() && count.asLong() > 0
        ? Optional.of(count.asLong())
        : Optional.empty();
  }

  private JsonNode message() {
    return json.at("/choices/0/message");
  }

  private String parts(String type) {
    return message()
        .path("content")
        .valueStream()
        .filter(part -> part.path("type").asText().equals(type))
        .map(part -> textOf(part.path(type)))
        .collect(joining());
  }

  private static String textOf(JsonNode node) {
    return node.isTextual() ? node.asText() : "";
  }
}
