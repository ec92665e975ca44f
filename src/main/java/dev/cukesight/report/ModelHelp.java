package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Attachment.Note;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a step came by its element or its gestures, where the rules alone did not find them. */
enum ModelHelp {
  /** What was saved no longer fitted, and the model worked the step out again. */
  HEALED(Attachment.HEALED),
  RESOLVED(Attachment.WORKED_OUT, Attachment.POINTED_AT),
  SAVED(
      Attachment.DONE_AS_SAVED,
      Attachment.DONE_AS_PLANNED,
      Attachment.FOUND_AS_SAVED,
      Attachment.CHOSEN_AS_SAVED);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> titles;

  ModelHelp(String... titles) {
    this.titles = List.of(titles);
  }

  /** A step is noted as healed before the model is asked, so the model's own note must follow. */
  static Optional<ModelHelp> toldBy(List<Note> notes) {
    return Stream.of(values())
        .filter(help -> notes.stream().anyMatch(help::isToldBy))
        .filter(help -> help != HEALED || notes.stream().anyMatch(RESOLVED::isToldBy))
        .findFirst();
  }

  boolean isToldBy(Note note) {
    return titles.stream()
        .anyMatch(title -> note.title().equals(title) || note.title().startsWith(title + '"'));
  }
}
