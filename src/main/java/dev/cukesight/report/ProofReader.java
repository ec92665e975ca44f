package dev.cukesight.report;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import dev.cukesight.evidence.ReplayMove;
import dev.cukesight.evidence.VerdictNote;
import dev.cukesight.model.CallNote;
import dev.cukesight.model.Usage;
import dev.cukesight.screen.Box;
import io.cucumber.messages.types.Attachment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sorts one step's attachments, which it is given in their order, into its {@link Proof}. */
final class ProofReader {
  /** Room between a thing and its outline, in points. */
  private static final int MARGIN = 4;

  private final Gallery gallery;
  private final List<Proof.Verdict> verdicts = new ArrayList<>();
  private final List<Proof.Shot> shots = new ArrayList<>();
  private final List<Proof.Cell> film = new ArrayList<>();
  private final List<Exhibit.Note> notes = new ArrayList<>();
  private final List<Proof.Download> downloads = new ArrayList<>();
  private final List<Fact> facts = new ArrayList<>();
  private Usage usage = Usage.NONE;
  private List<Box> nextOutlines = List.of();
  private boolean filming;

  private ProofReader(Gallery gallery) {
    this.gallery = gallery;
  }

  static Proof read(List<Attachment> attachments, Gallery gallery) {
    ProofReader reader = new ProofReader(gallery);
    attachments.forEach(reader::add);
    return new Proof(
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
    if (Facts.areIn(attachment)) {
      Facts.in(attachment).ifPresent(this::add);
    } else {
      Gallery.urlOf(attachment)
          .ifPresentOrElse(
              url -> addFile(title, url),
              () -> addNote(title, Attachments.textOf(attachment).orElse("")));
    }
  }

  private void add(Fact fact) {
    if (fact instanceof Fact.Outlines outlines) {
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
    gallery
        .sizeOf(url)
        .ifPresentOrElse(
            size -> add(new Proof.Shot(title, url, size.width(), size.height(), nextOutlines)),
            () -> downloads.add(new Proof.Download(title.isEmpty() ? url : title, url)));
    nextOutlines = List.of();
  }

  private void add(Proof.Shot shot) {
    if (!filming) {
      shots.add(shot);
      return;
    }
    Proof.Cell cell = film.remove(film.size() - 1);
    boolean recorded = shot.title().startsWith(ReplayMove.RECORDED_ON);
    film.add(
        new Proof.Cell(
            cell.move(),
            cell.step(),
            cell.reason(),
            recorded ? Optional.of(shot) : cell.recorded(),
            recorded ? Optional.empty() : Optional.of(shot)));
    filming = recorded;
  }

  private void addNote(String title, String text) {
    Optional<ReplayMove> move = ReplayMove.of(title);
    Optional<VerdictNote> verdict = VerdictNote.read(title);
    filming = move.isPresent();
    if (move.isPresent()) {
      film.add(
          new Proof.Cell(
              move.get(), move.get().stepIn(title), text, Optional.empty(), Optional.empty()));
    } else if (verdict.isPresent()) {
      verdicts.add(
          new Proof.Verdict(
              Status.of(verdict.get().outcome()),
              verdict.get().decider(),
              verdict.get().model(),
              text));
    } else {
      notes.add(new Exhibit.Note(title, text));
    }
    if (title.equals(CallNote.TITLE)) {
      usage = usage.plus(CallNote.read(text).orElse(Usage.NONE));
    }
  }
}
