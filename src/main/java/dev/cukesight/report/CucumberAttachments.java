package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.gherkin.CucumberMessages;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/** Reads and rewrites the attachments in Cucumber's messages. */
final class CucumberAttachments {
  static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private CucumberAttachments() {}

  /** Empty for a screenshot, or anything else that is not text. */
  static Optional<String> textOf(Attachment attachment) {
    if (attachment.getContentEncoding() == AttachmentContentEncoding.IDENTITY) {
      return Optional.of(attachment.getBody());
    }
    if (attachment.getUrl().isPresent()
        || attachment.getMediaType().matches("(?i)(image|video)/(?!svg).*")) {
      return Optional.empty();
    }
    byte[] bytes = bytesOf(attachment);
    String text = new String(bytes, UTF_8);
    return Optional.of(text).filter(decoded -> Arrays.equals(decoded.getBytes(UTF_8), bytes));
  }

  static byte[] bytesOf(Attachment attachment) {
    return Base64.getDecoder().decode(attachment.getBody());
  }

  static boolean isMetadata(Attachment attachment) {
    return attachment.getMediaType().equals(ReportMetadata.MEDIA_TYPE);
  }

  /** Empty for a kind of metadata that a later release has added. */
  static Optional<ReportMetadata> metadataIn(Attachment attachment) {
    try {
      return Optional.ofNullable(JSON.readValue(attachment.getBody(), ReportMetadata.class));
    } catch (JsonProcessingException unknown) {
      return Optional.empty();
    }
  }

  /** A copy of the attachment that belongs to another attempt or step. */
  static Attachment moved(Attachment attachment, String startId, String stepId) {
    ObjectNode copy = CucumberMessages.JSON.valueToTree(attachment);
    copy.put("testCaseStartedId", startId).put("testStepId", stepId);
    return CucumberMessages.JSON.convertValue(copy, Attachment.class);
  }

  /** For cucumber.json, which has no field for a link. Cucumber-JS gives links this type. */
  static Envelope asALink(Attachment attachment, String url) {
    ObjectNode copy = CucumberMessages.JSON.valueToTree(attachment);
    copy.put("body", url).put("contentEncoding", "IDENTITY").put("mediaType", "text/uri-list");
    return Envelope.of(CucumberMessages.JSON.convertValue(copy, Attachment.class));
  }

  /** A copy of the attachment with another body, name and link. */
  static Envelope with(
      Attachment attachment, String body, Optional<String> name, Optional<String> url) {
    ObjectNode copy = CucumberMessages.JSON.valueToTree(attachment);
    copy.put("body", body).put("fileName", name.orElse(null)).put("url", url.orElse(null));
    return Envelope.of(CucumberMessages.JSON.convertValue(copy, Attachment.class));
  }
}
