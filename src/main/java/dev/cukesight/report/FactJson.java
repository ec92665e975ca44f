package dev.cukesight.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.ReportMetadata;
import io.cucumber.messages.types.Attachment;
import java.util.Optional;

/** A {@link ReportMetadata} as the body of an attachment. */
final class FactJson {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private FactJson() {}

  static String json(ReportMetadata fact) {
    return JSON.valueToTree(fact).toString();
  }

  static boolean areIn(Attachment attachment) {
    return attachment.getMediaType().equals(ReportMetadata.MEDIA_TYPE);
  }

  /** Empty for a kind of fact that a later release has added. */
  static Optional<ReportMetadata> in(Attachment attachment) {
    try {
      return Optional.ofNullable(JSON.readValue(attachment.getBody(), ReportMetadata.class));
    } catch (JsonProcessingException unknown) {
      return Optional.empty();
    }
  }
}
