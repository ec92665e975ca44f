package dev.cukesight.model.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.openai.core.http.Headers;

/** What came of sending one request. */
sealed interface HttpOutcome {
  /** Its {@code json} is a missing node when the body is not JSON. */
  record Received(int status, Headers headers, String body, JsonNode json) implements HttpOutcome {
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

  record Oversized() implements HttpOutcome {}

  record Dropped(String why) implements HttpOutcome {}

  record TimedOut() implements HttpOutcome {}

  record Unreachable(String why) implements HttpOutcome {}
}
