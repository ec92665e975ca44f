package dev.cukesight.replay;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Tone;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What no matcher may do, however sure it is. Each method gives the objection, if there is one. */
final class Guards {
  static final int MOST_INSERTIONS = 3;

  private Guards() {}

  static Optional<String> againstSkipping(Difference difference) {
    Recording.Touch step = difference.step();
    if (Stakes.commits(step.control().label())
        || Stakes.asksToConfirm(step.before().dialogText())) {
      return Optional.of(
          "a step that pays, deletes or sends, or that confirms it, is never skipped");
    }
    return difference.proofOfRedundancy().isPresent() || difference.showsItsOutcome()
        ? Optional.empty()
        : Optional.of("the screen that the step led to is not there");
  }

  static Optional<String> againstInserting(
      Advice.Insert insert, Screen screen, List<String> inserted) {
    if (inserted.size() >= MOST_INSERTIONS) {
      return Optional.of("%d steps in a row have been inserted already".formatted(MOST_INSERTIONS));
    }
    return insert
        .control()
        .flatMap(
            control -> {
              String label = screen.labelOf(control);
              boolean confirms = Stakes.asksToConfirm(Snapshots.of(screen).dialogText());
              boolean inDoubt =
                  screen.lineage(control).anyMatch(e -> e.role() == Role.TOGGLE)
                      || control.hintsAt(Stakes.DESTRUCTIVE_MARKUP);
              return confirms || inDoubt || Stakes.commits(label) || Stakes.commits(control.name())
                  ? Optional.of(
                      "a step that may pay, delete or send, or that answers a question about it, is never inserted")
                  : Optional.empty();
            });
  }

  static Optional<String> againstEquating(Advice.Same same, Difference difference) {
    Recording.Touch step = difference.step();
    String label = difference.screen().labelOf(same.control());
    if (Stakes.negates(label) != Stakes.negates(step.control().label())) {
      return Optional.of("the two labels are opposites");
    }
    if ((same.control().role() == Role.FIELD) != step.control().role().equals(Role.FIELD.word())) {
      return Optional.of("only one of the two is a field");
    }
    boolean recordedCommit =
        Stakes.commits(step.control().label()) || Stakes.asksToConfirm(step.before().dialogText());
    return !recordedCommit
            && (Stakes.commits(label) || Stakes.asksToConfirm(difference.now().dialogText()))
        ? Optional.of("it pays, deletes or sends, and the recorded step did not")
        : Optional.empty();
  }

  /** An error that the target shows and the recording did not. */
  static Optional<String> newError(Recording.Snapshot target, Recording.Snapshot recorded) {
    Function<Recording.Snapshot, Optional<String>> error =
        snapshot ->
            Stream.concat(Stream.of(snapshot.dialogText()), snapshot.toasts().stream())
                .filter(Tone::readsAsError)
                .filter(text -> !Stakes.asksToConfirm(text))
                .findFirst();
    return error.apply(recorded).isPresent() ? Optional.empty() : error.apply(target);
  }
}
