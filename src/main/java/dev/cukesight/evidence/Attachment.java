package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.nio.ByteBuffer;
import java.util.List;
import org.apiguardian.api.API;

/** A note, an image or a file under a step in the report. */
@API(status = INTERNAL)
public sealed interface Attachment
    permits Attachment.Note, Attachment.Image, Attachment.Download, ReportMetadata {
  /** The title of the note that marks a step as run on an emulated phone. */
  String EMULATED = "Emulated device";

  /** What that note says of a phone that a browser plays, after the phone's name. */
  String IN_A_BROWSER = " is emulated in a desktop browser.";

  /** The title of the note that marks a step whose verdict took a second look. */
  String UNSTABLE = "Unstable";

  /** The title of the note that marks a step whose saved resolution had to be worked out again. */
  String HEALED = "Healed";

  /** How the titles of the notes begin that say what the model did for a step. */
  String WORKED_OUT = "Worked out by the model ";

  String POINTED_AT = "Pointed at by the model ";

  /** The titles of the notes that say what was reused of the model's work in an earlier run. */
  String DONE_AS_SAVED = "Done as it was saved, with no call";

  String DONE_AS_PLANNED = "Done by the saved plan, with no call";
  String FOUND_AS_SAVED = "Found as it was saved, with no call";
  String CHOSEN_AS_SAVED = "Chosen as in an earlier run, on the same picture";

  /** The title of the note that says why a scenario went on where it was to pause. */
  String NOT_PAUSED = "Not paused";

  /** The title of a screenshot from just before an action. */
  String BEFORE = "Before the step";

  /** The title of a screenshot on which the elements of a tie are numbered. */
  String CANDIDATES = "The things that fit";

  /** Plain text, never markup. */
  record Note(String title, String text) implements Attachment {}

  /** A screenshot, with the things that the step was about outlined. */
  record Image(String title, Screenshot screenshot, List<Box> outlines) implements Attachment {}

  /** A file that the report links to. Nothing is hidden in it later, so it must hold no secret. */
  record Download(String title, String mediaType, ByteBuffer bytes) implements Attachment {
    public Download(String title, String mediaType, byte[] bytes) {
      this(title, mediaType, ByteBuffer.wrap(bytes));
    }
  }
}
