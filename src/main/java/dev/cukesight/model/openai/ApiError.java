package dev.cukesight.model.openai;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The error in a response, whose shape differs from one server to the next.
 *
 * @param codes what the error says for programs, such as its code, type and parameter
 * @param retryDelay the pause that the body asks for, as Gemini sends no header
 */
record ApiError(int status, String message, String codes, Optional<Duration> retryDelay) {
  static ApiError in(ChatResponse response) {
    ApiError own = outermostIn(response);
    // OpenRouter's own message is always the same, and the provider's response comes with it.
    JsonNode raw = response.error().at("/metadata/raw");
    String relayed = raw.isContainerNode() ? raw.toString() : raw.asText("");
    if (relayed.isBlank()) {
      return own;
    }
    ApiError upstream = outermostIn(ChatResponse.of(own.status, relayed.getBytes(UTF_8)));
    String provider = response.error().at("/metadata/provider_name").asText("");
    return new ApiError(
        own.status,
        "%s. %s says: %s"
            .formatted(
                StringUtils.stripEnd(own.message, "."),
                StringUtils.defaultIfBlank(provider, "The provider"),
                upstream.message),
        own.codes + " " + upstream.codes,
        upstream.retryDelay);
  }

  private static ApiError outermostIn(ChatResponse response) {
    JsonNode error = response.error();
    Stream<String> codes =
        Stream.concat(
            Stream.of("/code", "/type", "/param", "/metadata/limit_source")
                .map(field -> error.at(field).asText("")),
            error.path("details").findValuesAsText("quotaId").stream());
    return new ApiError(
        // A gateway that has already sent 200 puts the true status into the error.
        response.isOk() ? error.path("code").asInt(response.status()) : response.status(),
        messageOf(error).orElseGet(response::summary),
        String.join(" ", codes.toList()),
        RetryAfterHeader.length(
            StringUtils.stripEnd(error.path("details").findPath("retryDelay").asText(""), "s"),
            1000));
  }

  boolean mentions(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(message + " " + codes).find();
  }

  private static Optional<String> messageOf(JsonNode error) {
    if (error.isTextual()) {
      return Optional.of(error.asText());
    }
    return Stream.of("message", "detail")
        .filter(error::hasNonNull)
        .map(error::path)
        .findFirst()
        .map(message -> message.isTextual() ? message.asText() : message.toString());
  }
}
