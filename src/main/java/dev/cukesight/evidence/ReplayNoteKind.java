package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a replay did at one point. Its note opens a frame of the report's film strip. */
@API(status = INTERNAL)
public enum ReplayNoteKind {
  REPLAYED("Replayed: "),
  SKIPPED("Skipped: "),
  INSERTED("Inserted: "),
  STOPPED("Stopped at: "),
  ENDED("Replay");

  /** How the title of a picture from the recording begins. */
  public static final String RECORDED_ON = "Recorded on ";

  /** How the titles of the pictures from the replay begin. */
  public static final String REPLAYED_ON = "On ";

  public static final String ENDED_ON = "At the end, on ";

  private final String start;

  ReplayNoteKind(String start) {
    this.start = start;
  }

  public String title(String step) {
    return start + step;
  }

  public String stepIn(String title) {
    return title.substring(start.length());
  }

  public static Optional<ReplayNoteKind> of(String title) {
    return Stream.of(values())
        .filter(move -> move == ENDED ? title.equals(move.start) : title.startsWith(move.start))
        .findFirst();
  }
}
