package dev.cukesight.report;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import dev.cukesight.evidence.ReplayMove;
import dev.cukesight.evidence.VerdictNote;
import dev.cukesight.model.Usage;
import dev.cukesight.screen.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What is shown under a step. */
record Proof(
    List<Verdict> verdicts,
    List<Shot> shots,
    List<Cell> film,
    List<Exhibit.Note> notes,
    List<Download> downloads,
    List<Fact> facts,
    Usage usage) {
  static final Proof NONE =
      new Proof(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Usage.NONE);

  record Verdict(Status status, VerdictNote.Decider decider, String model, String reason) {}

  /** Its size and its outlines are in pixels. */
  record Shot(String title, String url, int width, int height, List<Box> outlines) {
    String viewBox() {
      return width + " " + height;
    }

    boolean isTall() {
      return height > width;
    }

    /** The key of its title among the report's words, or empty. */
    String phrase() {
      return title.equals(Exhibit.BEFORE)
          ? "before"
          : title.isEmpty() || title.equals("Screenshot") ? "screenshot" : "";
    }

    /** Without those that lie in another, which would only crowd it. */
    Shot withOutlinesOf(List<Shot> others) {
      List<Box> all =
          others.stream()
              .filter(other -> other.url.equals(url))
              .flatMap(other -> other.outlines.stream())
              .distinct()
              .toList();
      return new Shot(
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
  record Cell(
      ReplayMove move,
      String step,
      String reason,
      Optional<Shot> recorded,
      Optional<Shot> replayed) {
    boolean isInserted() {
      return move == ReplayMove.INSERTED;
    }
  }

  record Download(String title, String url) {
    boolean isATrace() {
      return url.endsWith(".zip") && title.toLowerCase(Locale.ROOT).contains("trace");
    }
  }

  Optional<Shot> thumbnail() {
    return Stream.concat(shots.stream(), film.stream().flatMap(cell -> cell.replayed.stream()))
        .findFirst();
  }

  /** With the screen before an action ahead of the one after it. */
  List<Shot> shotsInOrder() {
    return shots.stream()
        .sorted(Comparator.comparing(shot -> !shot.title.equals(Exhibit.BEFORE)))
        .toList();
  }

  List<VerdictNote.Decider> deciders() {
    return verdicts.stream()
        .map(Verdict::decider)
        .filter(by -> by != VerdictNote.Decider.NOBODY)
        .distinct()
        .toList();
  }

  <T extends Fact> Stream<T> factsOf(Class<T> kind) {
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
