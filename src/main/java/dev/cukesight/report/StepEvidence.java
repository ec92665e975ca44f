package dev.cukesight.report;

import static dev.cukesight.evidence.Attachment.BEFORE;

import dev.cukesight.evidence.Attachment.Note;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.screen.Box;
import io.cucumber.messages.types.Attachment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is shown under a step, sorted out of the step's attachments. */
final class StepEvidence {
  /** Room between an element and its outline, in points. */
  private static final int MARGIN = 4;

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
        case BEFORE -> "before";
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

  final List<ShownVerdict> verdicts = new ArrayList<>();
  final List<ReplayedMove> replay = new ArrayList<>();
  final List<Note> notes = new ArrayList<>();
  final List<Download> downloads = new ArrayList<>();
  private final List<OutlinedScreenshot> screenshots = new ArrayList<>();
  private final List<ReportMetadata> metadata = new ArrayList<>();
  private List<Box> nextOutlines = List.of();

  /** Whether the next screenshot belongs to the last move of a replay. */
  private boolean inAMove;

  StepEvidence() {}

  /**
   * The order of the attachments matters: outlines and a replay's note come before their
   * screenshots.
   */
  StepEvidence(List<Attachment> attachments, AttachmentStore store) {
    attachments.forEach(attachment -> add(attachment, store));
  }

  Optional<OutlinedScreenshot> thumbnail() {
    return Stream.concat(
            screenshots.stream(), replay.stream().flatMap(move -> move.replayed.stream()))
        .findFirst();
  }

  /** The screenshot from before an action comes first. */
  List<OutlinedScreenshot> screenshotsInOrder() {
    return screenshots.stream()
        .sorted(Comparator.comparing(shot -> !shot.title.equals(BEFORE)))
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

  private void add(Attachment attachment, AttachmentStore store) {
    String title = attachment.getFileName().orElse("");
    Optional<String> url = AttachmentStore.urlOf(attachment);
    if (CucumberAttachments.isMetadata(attachment)) {
      CucumberAttachments.metadataIn(attachment).ifPresent(this::addMetadata);
    } else if (url.isPresent()) {
      addFile(title, url.get(), store);
    } else {
      addNote(title, CucumberAttachments.textOf(attachment).orElse(""));
    }
  }

  private void addMetadata(ReportMetadata metadata) {
    this.metadata.add(metadata);
    if (metadata instanceof ReportMetadata.Outlines outlines) {
      double scale = outlines.pixelsPerPoint();
      nextOutlines =
          outlines.boxes().stream()
              .map(box -> box.grown(MARGIN))
              .map(
                  at ->
                      new Box(
                          at.x() * scale, at.y() * scale, at.width() * scale, at.height() * scale))
              .toList();
    }
  }

  private void addFile(String title, String url, AttachmentStore store) {
    store
        .sizeOf(url)
        .map(size -> new OutlinedScreenshot(title, url, size.width(), size.height(), nextOutlines))
        .ifPresentOrElse(
            this::addScreenshot,
            () -> downloads.add(new Download(title.isEmpty() ? url : title, url)));
    nextOutlines = List.of();
  }

  private void addScreenshot(OutlinedScreenshot screenshot) {
    if (inAMove) {
      ReplayedMove move = replay.remove(replay.size() - 1);
      replay.add(move.with(screenshot));
      inAMove = screenshot.isFromARecording();
    } else {
      screenshots.add(screenshot);
    }
  }

  private void addNote(String title, String text) {
    Optional<ReplayNoteKind> move = ReplayNoteKind.of(title);
    Optional<VerdictNoteTitle> verdict = VerdictNoteTitle.read(title);
    inAMove = move.isPresent();
    if (move.isPresent()) {
      String step = move.get().stepIn(title);
      replay.add(new ReplayedMove(move.get(), step, text, Optional.empty(), Optional.empty()));
    } else if (verdict.isPresent()) {
      verdicts.add(new ShownVerdict(verdict.get(), text));
    } else {
      notes.add(new Note(title, text));
    }
  }
}
