package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.openai.core.http.Headers;

/** What came of sending one request. */
sealed interface Response {
  /** Its {@code json} is a missing node when the body is not JSON. */
  record Received(int status, Headers headers, String body, JsonNode json) implements Response {
    boolean isOk() {
      return status / 100 == 2;
    }

    boolean hasAnError() {
      JsonNode error = json.path("error");
      return !error.isEmpty()
          || (error.isTextual() && !error.asText().isBlank())
          || json.path("object").asText().equals("error");
    }
  }

  record Oversized() implements Response {}

  record Dropped(String why) implements Response {}

  record TimedOut() implements Response {}

  record Unreachable(String why) implements Response {}
}
