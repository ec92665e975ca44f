package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReportMetadata;
import java.nio.ByteBuffer;
import java.util.List;
import org.apiguardian.api.API;

/** An {@link Attachment}, or a part of one, in a form that Cucumber's messages can carry. */
@API(status = INTERNAL)
public sealed interface EncodedAttachment {
  String name();

  String mediaType();

  record Text(String name, String mediaType, String body) implements EncodedAttachment {}

  record Bytes(String name, String mediaType, ByteBuffer body) implements EncodedAttachment {}

  static List<EncodedAttachment> of(Attachment attachment) {
    if (attachment instanceof Attachment.Note note) {
      return List.of(new Text(note.title(), "text/plain", note.text()));
    }
    if (attachment instanceof Attachment.Download file) {
      return List.of(new Bytes(file.title(), file.mediaType(), file.bytes()));
    }
    if (attachment instanceof Attachment.Image image) {
      Bytes png = new Bytes(image.title(), "image/png", ByteBuffer.wrap(image.screenshot().png()));
      var outlines =
          new ReportMetadata.Outlines(image.screenshot().pixelsPerPoint(), image.outlines());
      return image.outlines().isEmpty() ? List.of(png) : List.of(asJson(outlines), png);
    }
    return List.of(asJson((ReportMetadata) attachment));
  }

  private static Text asJson(ReportMetadata metadata) {
    return new Text(
        "Layout",
        ReportMetadata.MEDIA_TYPE,
        CucumberAttachments.JSON.valueToTree(metadata).toString());
  }
}
