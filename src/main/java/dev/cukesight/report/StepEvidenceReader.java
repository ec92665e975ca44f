package dev.cukesight.report;

import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.screen.Box;
import io.cucumber.messages.types.Attachment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sorts one step's attachments, which it is given in their order, into its {@link StepEvidence}.
 */
final class StepEvidenceReader {
  /** Room between a thing and its outline, in points. */
  private static final int MARGIN = 4;

  private final AttachmentStore attachmentStore;
  private final List<StepEvidence.ShownVerdict> verdicts = new ArrayList<>();
  private final List<StepEvidence.OutlinedScreenshot> shots = new ArrayList<>();
  private final List<StepEvidence.ReplayedMove> film = new ArrayList<>();
  private final List<dev.cukesight.evidence.Attachment.Note> notes = new ArrayList<>();
  private final List<StepEvidence.Download> downloads = new ArrayList<>();
  private final List<ReportMetadata> facts = new ArrayList<>();
  private ModelUsage usage = ModelUsage.NONE;
  private List<Box> nextOutlines = List.of();
  private boolean filming;

  private StepEvidenceReader(AttachmentStore attachmentStore) {
    this.attachmentStore = attachmentStore;
  }

  static StepEvidence read(List<Attachment> attachments, AttachmentStore attachmentStore) {
    StepEvidenceReader reader = new StepEvidenceReader(attachmentStore);
    attachments.forEach(reader::add);
    return new StepEvidence(
        reader.verdicts,
        reader.shots,
        reader.film,
        reader.notes,
        reader.downloads,
        reader.facts,
        reader.usage);
  }

  private void add(Attachment attachment) {
    String title = attachment.getFileName().orElse("");
    if (FactJson.areIn(attachment)) {
      FactJson.in(attachment).ifPresent(this::add);
    } else {
      AttachmentStore.urlOf(attachment)
          .ifPresentOrElse(
              url -> addFile(title, url),
              () -> addNote(title, CucumberAttachments.textOf(attachment).orElse("")));
    }
  }

  private void add(ReportMetadata fact) {
    if (fact instanceof ReportMetadata.Outlines outlines) {
      double scale = outlines.pixelsPerPoint();
      nextOutlines =
          outlines.boxes().stream()
              .map(box -> box.grown(MARGIN))
              .map(
                  box ->
                      new Box(
                          box.x() * scale,
                          box.y() * scale,
                          box.width() * scale,
                          box.height() * scale))
              .toList();
    } else {
      facts.add(fact);
    }
  }

  private void addFile(String title, String url) {
    attachmentStore
        .sizeOf(url)
        .ifPresentOrElse(
            size ->
                add(
                    new StepEvidence.OutlinedScreenshot(
                        title, url, size.width(), size.height(), nextOutlines)),
            () -> downloads.add(new StepEvidence.Download(title.isEmpty() ? url : title, url)));
    nextOutlines = List.of();
  }

  private void add(StepEvidence.OutlinedScreenshot shot) {
    if (!filming) {
      shots.add(shot);
      return;
    }
    StepEvidence.ReplayedMove cell = film.remove(film.size() - 1);
    boolean recorded = shot.title().startsWith(ReplayNoteKind.RECORDED_ON);
    film.add(
        new StepEvidence.ReplayedMove(
            cell.move(),
            cell.step(),
            cell.reason(),
            recorded ? Optional.of(shot) : cell.recorded(),
            recorded ? Optional.empty() : Optional.of(shot)));
    filming = recorded;
  }

  private void addNote(String title, String text) {
    Optional<ReplayNoteKind> move = ReplayNoteKind.of(title);
    Optional<VerdictNoteTitle> verdict = VerdictNoteTitle.read(title);
    filming = move.isPresent();
    if (move.isPresent()) {
      film.add(
          new StepEvidence.ReplayedMove(
              move.get(), move.get().stepIn(title), text, Optional.empty(), Optional.empty()));
    } else if (verdict.isPresent()) {
      verdicts.add(
          new StepEvidence.ShownVerdict(
              ReportStatus.of(verdict.get().outcome()),
              verdict.get().decider(),
              verdict.get().model(),
              text));
    } else {
      notes.add(new dev.cukesight.evidence.Attachment.Note(title, text));
    }
    if (title.equals(ModelCallNote.TITLE)) {
      usage = usage.plus(ModelCallNote.read(text).orElse(ModelUsage.NONE));
    }
  }
}
