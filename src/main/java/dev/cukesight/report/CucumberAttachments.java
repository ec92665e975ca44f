package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/** Reading and rewriting Cucumber's attachments. */
final class CucumberAttachments {
  private CucumberAttachments() {}

  /** Empty for a picture, or anything else that is not text. */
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

  static Envelope with(
      Attachment attachment, String body, Optional<String> name, Optional<String> url) {
    return Envelope.of(
        new Attachment(
            body,
            attachment.getContentEncoding(),
            name.orElse(null),
            attachment.getMediaType(),
            attachment.getSource().orElse(null),
            attachment.getTestCaseStartedId().orElse(null),
            attachment.getTestStepId().orElse(null),
            url.orElse(null),
            attachment.getTestRunStartedId().orElse(null),
            attachment.getTestRunHookStartedId().orElse(null),
            attachment.getTimestamp().orElse(null)));
  }
}
