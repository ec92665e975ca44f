package dev.cukesight.report;

import dev.cukesight.evidence.Attachment.Note;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.report.StepEvidence.Download;
import dev.cukesight.report.StepEvidence.OutlinedScreenshot;
import dev.cukesight.report.StepEvidence.ReplayedMove;
import dev.cukesight.report.StepEvidence.ShownVerdict;
import dev.cukesight.screen.Box;
import io.cucumber.messages.types.Attachment;
import java.util.List;
import java.util.Optional;

/** Sorts one step's attachments, in their order, into its {@link StepEvidence}. */
final class StepEvidenceReader {
  /** Room between an element and its outline, in points. */
  private static final int MARGIN = 4;

  private final StepEvidence evidence = StepEvidence.empty();
  private final AttachmentStore store;
  private List<Box> nextOutlines = List.of();

  /** Whether the next screenshot belongs to the last move of a replay. */
  private boolean inAMove;

  private StepEvidenceReader(AttachmentStore store) {
    this.store = store;
  }

  static StepEvidence read(List<Attachment> attachments, AttachmentStore store) {
    StepEvidenceReader reader = new StepEvidenceReader(store);
    attachments.forEach(reader::add);
    return reader.evidence;
  }

  private void add(Attachment attachment) {
    String title = attachment.getFileName().orElse("");
    Optional<String> url = AttachmentStore.urlOf(attachment);
    if (CucumberAttachments.isMetadata(attachment)) {
      CucumberAttachments.metadataIn(attachment).ifPresent(this::addMetadata);
    } else if (url.isPresent()) {
      addFile(title, url.get());
    } else {
      addNote(title, CucumberAttachments.textOf(attachment).orElse(""));
    }
  }

  private void addMetadata(ReportMetadata metadata) {
    evidence.metadata().add(metadata);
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

  private void addFile(String title, String url) {
    store
        .sizeOf(url)
        .map(size -> new OutlinedScreenshot(title, url, size.width(), size.height(), nextOutlines))
        .ifPresentOrElse(
            this::addScreenshot,
            () -> evidence.downloads().add(new Download(title.isEmpty() ? url : title, url)));
    nextOutlines = List.of();
  }

  private void addScreenshot(OutlinedScreenshot screenshot) {
    if (inAMove) {
      ReplayedMove move = evidence.replay().remove(evidence.replay().size() - 1);
      evidence.replay().add(move.with(screenshot));
      inAMove = screenshot.isFromARecording();
    } else {
      evidence.screenshots().add(screenshot);
    }
  }

  private void addNote(String title, String text) {
    Optional<ReplayNoteKind> move = ReplayNoteKind.of(title);
    Optional<VerdictNoteTitle> verdict = VerdictNoteTitle.read(title);
    inAMove = move.isPresent();
    if (move.isPresent()) {
      String step = move.get().stepIn(title);
      evidence
          .replay()
          .add(new ReplayedMove(move.get(), step, text, Optional.empty(), Optional.empty()));
    } else if (verdict.isPresent()) {
      evidence.verdicts().add(new ShownVerdict(verdict.get(), text));
    } else {
      evidence.notes().add(new Note(title, text));
    }
  }
}
