package dev.cukesight.report;

import static dev.cukesight.evidence.Attachment.BEFORE;
import static dev.cukesight.evidence.Attachment.CANDIDATES;

import dev.cukesight.evidence.Attachment.Note;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.screen.Box;
import io.cucumber.messages.types.Attachment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is shown under a step, sorted out of the step's attachments. */
final class StepEvidence {
  /** Room between an element and its outline, in points. */
  private static final int MARGIN = 4;

  private static final Map<String, String> PHRASE_BY_START =
      Map.of(
          ReplayNoteKind.RECORDED_ON,
          "recorded-on",
          ReplayNoteKind.REPLAYED_ON,
          "replayed-on",
          ReplayNoteKind.ENDED_ON,
          "ended-on");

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
        case CANDIDATES -> "candidates";
        case "", "Screenshot" -> "screenshot";
        default -> start().map(PHRASE_BY_START::get).orElse("");
      };
    }

    /** The device that a replay's picture names after its phrase. */
    Optional<ReportedDevice> takenOn() {
      return start().map(start -> ReportedDevice.titled(title.substring(start.length())));
    }

    private Optional<String> start() {
      return PHRASE_BY_START.keySet().stream().filter(title::startsWith).findFirst();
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

  /**
   * One move of a replay, with the recording's screen and the target's.
   *
   * @param stop how the step ended, if it ended at this move
   */
  record ReplayedMove(
      ReplayNoteKind move,
      String step,
      String reason,
      Optional<OutlinedScreenshot> recorded,
      Optional<OutlinedScreenshot> replayed,
      Optional<ReportStatus> stop) {
    ReplayedMove with(OutlinedScreenshot screenshot) {
      return screenshot.isFromARecording()
          ? new ReplayedMove(move, step, reason, Optional.of(screenshot), replayed, stop)
          : new ReplayedMove(move, step, reason, recorded, Optional.of(screenshot), stop);
    }

    ReplayedMove endingAs(ReportStatus status) {
      return new ReplayedMove(move, step, reason, recorded, replayed, Optional.of(status));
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

  private Optional<OutlinedScreenshot> latestScreen = Optional.empty();

  /** The screenshot of the verdict that went against the step. */
  private Optional<OutlinedScreenshot> judgedScreen = Optional.empty();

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

  /**
   * For a step that did not pass, the screen on which it stopped. The earlier screens of its inner
   * steps, or of its replay, passed.
   */
  Optional<OutlinedScreenshot> lastScreen() {
    return judgedScreen
        .or(() -> screenshots.stream().filter(shot -> shot.title.equals(CANDIDATES)).findFirst())
        .or(() -> latestScreen);
  }

  /** The first screenshot that outlines an element. */
  Optional<OutlinedScreenshot> outlinedScreen() {
    return screenshotsInOrder().stream().filter(shot -> !shot.outlines.isEmpty()).findFirst();
  }

  /** The screenshot from before an action comes before the one that was attached with it. */
  List<OutlinedScreenshot> screenshotsInOrder() {
    List<OutlinedScreenshot> all = new ArrayList<>();
    for (OutlinedScreenshot shot : screenshots) {
      all.add(shot.title.equals(BEFORE) ? Math.max(0, all.size() - 1) : all.size(), shot);
    }
    return all;
  }

  Optional<ModelHelp> help() {
    return ModelHelp.toldBy(notes);
  }

  /** Why the step was healed, and what the model did. */
  List<Note> healing() {
    return notes.stream()
        .filter(note -> ModelHelp.HEALED.isToldBy(note) || ModelHelp.RESOLVED.isToldBy(note))
        .toList();
  }

  boolean hasAVerdictAgainst() {
    return verdicts.stream().anyMatch(verdict -> verdict.status().isFailedOrUndecided());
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
    if (!screenshot.isFromARecording() && !screenshot.title.equals(BEFORE)) {
      latestScreen = Optional.of(screenshot);
      if (judgedScreen.isEmpty() && hasAVerdictAgainst()) {
        judgedScreen = latestScreen;
      }
    }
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
      replay.add(
          new ReplayedMove(
              move.get(), step, text, Optional.empty(), Optional.empty(), Optional.empty()));
    } else if (verdict.isPresent()) {
      verdicts.add(new ShownVerdict(verdict.get(), text));
    } else {
      notes.add(new Note(title, text));
    }
  }
}
