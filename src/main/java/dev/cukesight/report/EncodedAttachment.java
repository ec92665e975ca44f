package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReportMetadata;
import java.nio.ByteBuffer;
import java.util.List;
import org.apiguardian.api.API;

/** An attachment that carries an exhibit, or a part of one, through Cucumber's messages. */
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
    if (attachment instanceof Attachment.Image shot) {
      EncodedAttachment picture =
          new Bytes(shot.title(), "image/png", ByteBuffer.wrap(shot.picture().png()));
      return shot.outlines().isEmpty()
          ? List.of(picture)
          : List.of(
              of(new ReportMetadata.Outlines(shot.picture().pixelsPerPoint(), shot.outlines()))
                  .get(0),
              picture);
    }
    return List.of(
        new Text("Layout", ReportMetadata.MEDIA_TYPE, FactJson.json((ReportMetadata) attachment)));
  }
}
