package dev.cukesight.benchmark;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** One scenario, and what the app itself said afterwards. */
record JourneyResult(
    Rig.Result result, boolean endHolds, Optional<Screenshot> lastScreen, int calls, int tokens) {
  private static final int SHOTS_KEPT = 3;

  boolean passed() {
    return result.outcome() == Outcome.PASSED;
  }

  boolean succeeded() {
    return passed() && endHolds;
  }

  /** How many notes have a title such as "Skipped: ...". */
  long count(String kind) {
    return attachments(Attachment.Note.class)
        .filter(note -> note.title().startsWith(kind + ": "))
        .count();
  }

  String trouble() {
    return passed()
        ? (endHolds ? "" : "Every step passed, and the end state does not hold.")
        : result.message();
  }

  /** Keeps its notes and its last pictures, for diagnosis. */
  void writeTo(Path folder) throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
    Files.createDirectories(folder);
    Files.writeString(
        folder.resolve("notes.txt"),
        String.join(
            "\n\n", result.notes(), result.outcome() + " at " + result.lastStep(), trouble()));
    List<Attachment.Image> shots = attachments(Attachment.Image.class).toList();
    for (int at = Math.max(0, shots.size() - SHOTS_KEPT); at < shots.size(); at++) {
      Files.write(
          folder.resolve("shot-%02d.png".formatted(at + 1)),
          shots.get(at).screenshot().numbered(shots.get(at).outlines()).png());
    }
    if (lastScreen.isPresent()) {
      Files.write(folder.resolve("end.png"), lastScreen.get().png());
    }
  }

  private <T extends Attachment> Stream<T> attachments(Class<T> type) {
    return result.attachments().stream()
        .flatMap(List::stream)
        .filter(type::isInstance)
        .map(type::cast);
  }
}
