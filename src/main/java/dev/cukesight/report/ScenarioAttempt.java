package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelUsage;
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
record ScenarioAttempt(
    String id, List<ReportedDevice> venues, String sameness, List<StepGroup> groups) {
  /** Steps that are shown together. */
  record StepGroup(
      boolean background, Optional<ReportMetadata.InBatch> batch, List<ReportedStep> steps) {
    /** Its steps, where a batch's own count of them has that name. */
    List<ReportedStep> members() {
      return steps;
    }

    ReportStatus status() {
      return ReportStatus.worstOf(steps.stream().map(ReportedStep::status));
    }

    /** A batch's claims, and the checks among them. */
    long questions() {
      return batch.map(ReportMetadata.InBatch::claims).orElse(0)
          + steps.stream()
              .filter(
                  step -> step.proof().deciders().equals(List.of(VerdictNoteTitle.Decider.CHECK)))
              .count();
    }

    /** The screen that a batch was about, with all that its steps outline. */
    Optional<StepEvidence.OutlinedScreenshot> screen() {
      List<StepEvidence.OutlinedScreenshot> shots =
          steps.stream().flatMap(step -> step.proof().thumbnail().stream()).toList();
      return shots.stream().findFirst().map(first -> first.withOutlinesOf(shots));
    }

    ModelUsage usage() {
      return usageOf(steps.stream());
    }
  }

  List<ReportedStep> steps() {
    return groups.stream().flatMap(group -> group.steps.stream()).toList();
  }

  ReportStatus status() {
    return ReportStatus.worstOf(groups.stream().map(StepGroup::status));
  }

  /** The first step that did not pass. */
  Optional<ReportedStep> stop() {
    return steps().stream().filter(step -> step.status().isTrouble()).findFirst();
  }

  Duration time() {
    return steps().stream().map(ReportedStep::time).reduce(Duration.ZERO, Duration::plus);
  }

  ModelUsage usage() {
    return usageOf(steps().stream());
  }

  List<StepEvidence.Download> downloads() {
    return steps().stream().flatMap(step -> step.proof().downloads().stream()).toList();
  }

  List<Attachment.Note> remarks() {
    return groups.stream()
        .filter(group -> group.steps.size() == 1)
        .map(group -> group.steps.get(0))
        .filter(ReportedStep::isARemark)
        .flatMap(step -> step.proof().notes().stream())
        .toList();
  }

  Stream<String> notesTitled(String title) {
    return steps().stream()
        .flatMap(step -> step.proof().notes().stream())
        .filter(note -> note.title().equals(title))
        .map(Attachment.Note::text);
  }

  /** Whether one of its verdicts took a second look. */
  boolean wasHealed() {
    return notesTitled(Attachment.HEALED).findAny().isPresent();
  }

  boolean isUnstable() {
    return notesTitled(Attachment.UNSTABLE).findAny().isPresent();
  }

  private static ModelUsage usageOf(Stream<ReportedStep> steps) {
    return steps.map(step -> step.proof().usage()).reduce(ModelUsage.NONE, ModelUsage::plus);
  }
}
