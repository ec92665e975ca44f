package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What is shown under a step. {@link StepEvidenceReader} fills the lists, and nothing else changes
 * them.
 */
record StepEvidence(
    List<ShownVerdict> verdicts,
    List<OutlinedScreenshot> screenshots,
    List<ReplayedMove> replay,
    List<Attachment.Note> notes,
    List<Download> downloads,
    List<ReportMetadata> metadata) {
  static StepEvidence empty() {
    return new StepEvidence(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  record ShownVerdict(VerdictNoteTitle verdict, String reason) {
    ReportStatus status() {
      return ReportStatus.valueOf(verdict.outcome().name());
    }
  }

  /** The size and the outlines are in pixels. */
  record OutlinedScreenshot(String title, String url, int width, int height, List<Box> outlines) {
    String viewBox() {
      return width + " " + height;
    }

    boolean isTall() {
      return height > width;
    }

    boolean isFromARecording() {
      return title.startsWith(ReplayNoteKind.RECORDED_ON);
    }

    /** The key of the title in {@link ReportWords}, or empty for a title that is shown as it is. */
    String phrase() {
      return switch (title) {
        case Attachment.BEFORE -> "before";
        case "", "Screenshot" -> "screenshot";
        default -> "";
      };
    }

    /** Leaves out each outline that lies in another, as it would only crowd the screenshot. */
    OutlinedScreenshot withOutlinesOf(List<OutlinedScreenshot> others) {
      List<Box> all =
          others.stream()
              .filter(other -> other.url.equals(url))
              .flatMap(other -> other.outlines.stream())
              .distinct()
              .toList();
      Predicate<Box> isOutermost =
          box ->
              all.stream()
                  .noneMatch(outer -> outer.area() > box.area() && box.shareIn(outer) > .99);
      return new OutlinedScreenshot(
          title, url, width, height, all.stream().filter(isOutermost).toList());
    }
  }

  /** One move of a replay, with the recording's screen and the target's. */
  record ReplayedMove(
      ReplayNoteKind move,
      String step,
      String reason,
      Optional<OutlinedScreenshot> recorded,
      Optional<OutlinedScreenshot> replayed) {
    ReplayedMove with(OutlinedScreenshot screenshot) {
      return screenshot.isFromARecording()
          ? new ReplayedMove(move, step, reason, Optional.of(screenshot), replayed)
          : new ReplayedMove(move, step, reason, recorded, Optional.of(screenshot));
    }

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
    return Stream.concat(
            screenshots.stream(), replay.stream().flatMap(move -> move.replayed.stream()))
        .findFirst();
  }

  /** The screenshot from before an action comes first. */
  List<OutlinedScreenshot> screenshotsInOrder() {
    return screenshots.stream()
        .sorted(Comparator.comparing(shot -> !shot.title.equals(Attachment.BEFORE)))
        .toList();
  }

  List<VerdictNoteTitle.Decider> deciders() {
    return verdicts.stream()
        .map(shown -> shown.verdict.decider())
        .filter(by -> by != VerdictNoteTitle.Decider.NOBODY)
        .distinct()
        .toList();
  }

  <T extends ReportMetadata> Stream<T> metadataOf(Class<T> kind) {
    return metadata.stream().filter(kind::isInstance).map(kind::cast);
  }

  ModelUsage usage() {
    return notes.stream()
        .filter(note -> note.title().equals(ModelCallNote.TITLE))
        .flatMap(note -> ModelCallNote.read(note.text()).stream())
        .reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  boolean showsNothing() {
    return verdicts.isEmpty()
        && screenshots.isEmpty()
        && notes.isEmpty()
        && replay.isEmpty()
        && downloads.isEmpty();
  }
}
