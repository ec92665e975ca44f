package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import java.nio.ByteBuffer;
import java.util.List;
import org.apiguardian.api.API;

/** An attachment that carries an exhibit, or a part of one, through Cucumber's messages. */
@API(status = INTERNAL)
public sealed interface Parcel {
  String name();

  String mediaType();

  record Text(String name, String mediaType, String body) implements Parcel {}

  record Bytes(String name, String mediaType, ByteBuffer body) implements Parcel {}

  static List<Parcel> of(Exhibit exhibit) {
    if (exhibit instanceof Exhibit.Note note) {
      return List.of(new Text(note.title(), "text/plain", note.text()));
    }
    if (exhibit instanceof Exhibit.Download file) {
      return List.of(new Bytes(file.title(), file.mediaType(), file.bytes()));
    }
    if (exhibit instanceof Exhibit.Shot shot) {
      Parcel picture = new Bytes(shot.title(), "image/png", ByteBuffer.wrap(shot.picture().png()));
      return shot.outlines().isEmpty()
          ? List.of(picture)
          : List.of(
              of(new Fact.Outlines(shot.picture().pixelsPerPoint(), shot.outlines())).get(0),
              picture);
    }
    return List.of(new Text("Layout", Fact.MEDIA_TYPE, Facts.json((Fact) exhibit)));
  }
}
