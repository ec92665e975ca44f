package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.screen.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What is shown under a step. */
record StepEvidence(
    List<ShownVerdict> verdicts,
    List<OutlinedScreenshot> shots,
    List<ReplayedMove> film,
    List<Attachment.Note> notes,
    List<Download> downloads,
    List<ReportMetadata> facts,
    ModelUsage usage) {
  static final StepEvidence NONE =
      new StepEvidence(
          List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), ModelUsage.NONE);

  record ShownVerdict(
      ReportStatus status, VerdictNoteTitle.Decider decider, String model, String reason) {}

  /** Its size and its outlines are in pixels. */
  record OutlinedScreenshot(String title, String url, int width, int height, List<Box> outlines) {
    String viewBox() {
      return width + " " + height;
    }

    boolean isTall() {
      return height > width;
    }

    /** The key of its title among the report's words, or empty. */
    String phrase() {
      return title.equals(Attachment.BEFORE)
          ? "before"
          : title.isEmpty() || title.equals("Screenshot") ? "screenshot" : "";
    }

    /** Without those that lie in another, which would only crowd it. */
    OutlinedScreenshot withOutlinesOf(List<OutlinedScreenshot> others) {
      List<Box> all =
          others.stream()
              .filter(other -> other.url.equals(url))
              .flatMap(other -> other.outlines.stream())
              .distinct()
              .toList();
      return new OutlinedScreenshot(
          title,
          url,
          width,
          height,
          all.stream()
              .filter(
                  box ->
                      all.stream()
                          .noneMatch(
                              outer -> outer.area() > box.area() && box.shareIn(outer) > .99))
              .toList());
    }
  }

  /** One move of a replay, with the recording's screen and the target's. */
  record ReplayedMove(
      ReplayNoteKind move,
      String step,
      String reason,
      Optional<OutlinedScreenshot> recorded,
      Optional<OutlinedScreenshot> replayed) {
    boolean isInserted() {
      return move == ReplayNoteKind.INSERTED;
    }
  }

  record Download(String title, String url) {
    boolean isATrace() {
      return url.endsWith(".zip") && title.toLowerCase(Locale.ROOT).contains("trace");
    }
  }

  Optional<OutlinedScreenshot> thumbnail() {
    return Stream.concat(shots.stream(), film.stream().flatMap(cell -> cell.replayed.stream()))
        .findFirst();
  }

  /** With the screen before an action ahead of the one after it. */
  List<OutlinedScreenshot> shotsInOrder() {
    return shots.stream()
        .sorted(Comparator.comparing(shot -> !shot.title.equals(Attachment.BEFORE)))
        .toList();
  }

  List<VerdictNoteTitle.Decider> deciders() {
    return verdicts.stream()
        .map(ShownVerdict::decider)
        .filter(by -> by != VerdictNoteTitle.Decider.NOBODY)
        .distinct()
        .toList();
  }

  <T extends ReportMetadata> Stream<T> factsOf(Class<T> kind) {
    return facts.stream().filter(kind::isInstance).map(kind::cast);
  }

  boolean showsNothing() {
    return verdicts.isEmpty()
        && shots.isEmpty()
        && notes.isEmpty()
        && film.isEmpty()
        && downloads.isEmpty();
  }
}
