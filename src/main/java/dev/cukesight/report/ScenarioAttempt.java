package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.model.ModelUsage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario, or one row of an outline, in one run.
 *
 * @param devices where the attempt counts: every device that it used if it passed, or else the
 *     device on which it stopped
 * @param unproved the other devices that it used or was to use, if it did not pass
 * @param historyKey equal in another run of the same steps on the same device
 * @param groups the steps, and the hooks that have something to show
 * @param number counted from 1, and above 1 for a retry
 * @param earlier for the attempt that counts, those that were retried before it, oldest first
 */
record ScenarioAttempt(
    String id,
    List<ReportedDevice> devices,
    List<ReportedDevice> unproved,
    Instant started,
    String historyKey,
    List<StepGroup> groups,
    int number,
    List<ScenarioAttempt> earlier) {
  List<ReportedStep> steps() {
    return groups.stream().flatMap(group -> group.steps().stream()).toList();
  }

  ReportStatus status() {
    return ReportStatus.worstOf(groups.stream().map(StepGroup::status));
  }

  boolean isARetry() {
    return !earlier.isEmpty();
  }

  boolean passedOnARetry() {
    return isARetry() && status() == ReportStatus.PASSED;
  }

  /** The earlier attempts, and then this one. */
  List<ScenarioAttempt> withEarlier() {
    return Stream.concat(earlier.stream(), Stream.of(this)).toList();
  }

  /** The first step that did not pass. */
  Optional<ReportedStep> stop() {
    return steps().stream().filter(ReportedStep::isFailedOrUndecided).findFirst();
  }

  Duration time() {
    return steps().stream().map(ReportedStep::time).reduce(Duration.ZERO, Duration::plus);
  }

  ModelUsage usage() {
    return groups.stream().map(StepGroup::usage).reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  ModelUsage usageWithRetries() {
    return withEarlier().stream()
        .map(ScenarioAttempt::usage)
        .reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  List<StepEvidence.Download> downloads() {
    return steps().stream().flatMap(step -> step.evidence().downloads.stream()).toList();
  }

  /** The notes of the hooks that are not shown as steps. */
  List<Attachment.Note> remarks() {
    return groups.stream()
        .filter(group -> group.steps().size() == 1)
        .map(group -> group.steps().get(0))
        .filter(ReportedStep::isARemark)
        .flatMap(step -> step.evidence().notes.stream())
        .toList();
  }

  Stream<String> notesTitled(String title) {
    return steps().stream()
        .flatMap(step -> step.evidence().notes.stream())
        .filter(note -> note.title().equals(title))
        .map(Attachment.Note::text);
  }

  /** Where it counts, and where it is unproved. */
  List<ReportedDevice> allDevices() {
    return Stream.concat(devices.stream(), unproved.stream()).toList();
  }

  List<ReportedStep> healedSteps() {
    return steps().stream().filter(ReportedStep::wasHealed).toList();
  }

  /** Whether one of its verdicts took a second look. */
  boolean isUnstable() {
    return notesTitled(Attachment.UNSTABLE).findAny().isPresent();
  }
}
