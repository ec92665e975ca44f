package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import java.nio.ByteBuffer;
import java.util.List;
import org.apiguardian.api.API;

/** One thing shown under a step in the report. */
@API(status = INTERNAL)
public sealed interface Exhibit permits Exhibit.Note, Exhibit.Shot, Exhibit.Download, Fact {
  /** The title of the note that marks a step as run on an emulated phone. */
  String EMULATED = "Emulated device";

  /** The title of the note that marks a step whose verdict took a second look. */
  String UNSTABLE = "Unstable";

  /** The title of the note that marks a step whose saved resolution had to be worked out again. */
  String HEALED = "Healed";

  /** The title of a picture from just before an action. */
  String BEFORE = "Before the step";

  /** Plain text, never markup. */
  record Note(String title, String text) implements Exhibit {}

  /** A screenshot, with the things that the step was about outlined. */
  record Shot(String title, Picture picture, List<Box> outlines) implements Exhibit {}

  /** A file that the report links to. Nothing is hidden in it later, so it must hold no secret. */
  record Download(String title, String mediaType, ByteBuffer bytes) implements Exhibit {
    public Download(String title, String mediaType, byte[] bytes) {
      this(title, mediaType, ByteBuffer.wrap(bytes));
    }
  }
}
