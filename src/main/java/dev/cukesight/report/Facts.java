package dev.cukesight.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.Fact;
import io.cucumber.messages.types.Attachment;
import java.util.Optional;

/** A {@link Fact} as the body of an attachment. */
final class Facts {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private Facts() {}

  static String json(Fact fact) {
    return JSON.valueToTree(fact).toString();
  }

  static boolean areIn(Attachment attachment) {
    return attachment.getMediaType().equals(Fact.MEDIA_TYPE);
  }

  /** Empty for a kind of fact that a later release has added. */
  static Optional<Fact> in(Attachment attachment) {
    try {
      return Optional.ofNullable(JSON.readValue(attachment.getBody(), Fact.class));
    } catch (JsonProcessingException unknown) {
      return Optional.empty();
    }
  }
}
