package dev.cukesight.report;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import dev.cukesight.evidence.VerdictNote;
import dev.cukesight.model.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario, or one row of an outline, in one run.
 *
 * @param venues where it counts: every device that it used if it passed, or else the one where it
 *     stopped
 * @param sameness equal in another run of the same steps on the same device
 * @param groups its steps, and the hooks that have something to show
 */
record Attempt(String id, List<Venue> venues, String sameness, List<Group> groups) {
  /** Steps that are shown together. */
  record Group(boolean background, Optional<Fact.InBatch> batch, List<StepResult> steps) {
    /** Its steps, where a batch's own count of them has that name. */
    List<StepResult> members() {
      return steps;
    }

    Status status() {
      return Status.worstOf(steps.stream().map(StepResult::status));
    }

    /** A batch's claims, and the checks among them. */
    long questions() {
      return batch.map(Fact.InBatch::claims).orElse(0)
          + steps.stream()
              .filter(step -> step.proof().deciders().equals(List.of(VerdictNote.Decider.CHECK)))
              .count();
    }

    /** The screen that a batch was about, with all that its steps outline. */
    Optional<Proof.Shot> screen() {
      List<Proof.Shot> shots =
          steps.stream().flatMap(step -> step.proof().thumbnail().stream()).toList();
      return shots.stream().findFirst().map(first -> first.withOutlinesOf(shots));
    }

    Usage usage() {
      return usageOf(steps.stream());
    }
  }

  List<StepResult> steps() {
    return groups.stream().flatMap(group -> group.steps.stream()).toList();
  }

  Status status() {
    return Status.worstOf(groups.stream().map(Group::status));
  }

  /** The first step that did not pass. */
  Optional<StepResult> stop() {
    return steps().stream().filter(step -> step.status().isTrouble()).findFirst();
  }

  Duration time() {
    return steps().stream().map(StepResult::time).reduce(Duration.ZERO, Duration::plus);
  }

  Usage usage() {
    return usageOf(steps().stream());
  }

  List<Proof.Download> downloads() {
    return steps().stream().flatMap(step -> step.proof().downloads().stream()).toList();
  }

  List<Exhibit.Note> remarks() {
    return groups.stream()
        .filter(group -> group.steps.size() == 1)
        .map(group -> group.steps.get(0))
        .filter(StepResult::isARemark)
        .flatMap(step -> step.proof().notes().stream())
        .toList();
  }

  Stream<String> notesTitled(String title) {
    return steps().stream()
        .flatMap(step -> step.proof().notes().stream())
        .filter(note -> note.title().equals(title))
        .map(Exhibit.Note::text);
  }

  /** Whether one of its verdicts took a second look. */
  boolean wasHealed() {
    return notesTitled(Exhibit.HEALED).findAny().isPresent();
  }

  boolean isUnstable() {
    return notesTitled(Exhibit.UNSTABLE).findAny().isPresent();
  }

  private static Usage usageOf(Stream<StepResult> steps) {
    return steps.map(step -> step.proof().usage()).reduce(Usage.NONE, Usage::plus);
  }
}
