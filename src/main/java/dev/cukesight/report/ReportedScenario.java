package dev.cukesight.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is counted as one scenario, with its attempts in all runs.
 *
 * @param tags including the inherited tags
 * @param values its row of an outline, or none
 * @param attempts one for each run with the worst first, or a single attempt that is not run
 */
record ReportedScenario(
    String id,
    String name,
    String path,
    List<String> tags,
    List<String> values,
    List<ScenarioAttempt> attempts) {
  ReportStatus status() {
    return ReportStatus.worstOf(attempts.stream().map(ScenarioAttempt::status));
  }

  /** Empty if the scenario has no use for the device, and not run if it stopped on another. */
  Optional<ReportStatus> statusOn(ReportedDevice device) {
    return attempts.stream()
        .filter(attempt -> attempt.allDevices().contains(device))
        .map(
            attempt -> attempt.devices().contains(device) ? attempt.status() : ReportStatus.NOT_RUN)
        .max(Comparator.naturalOrder());
  }

  /** In one run at least, and it passed in all. */
  boolean passedOnARetry() {
    return status() == ReportStatus.PASSED
        && attempts.stream().anyMatch(ScenarioAttempt::passedOnARetry);
  }

  /** Only their times tell such attempts apart. */
  boolean ranTwiceOnADevice() {
    return attempts.stream().map(each -> Set.copyOf(each.allDevices())).distinct().count()
        < attempts.size();
  }

  boolean ranMoreThanOnce() {
    return attempts.size() > 1 || attempts.stream().anyMatch(ScenarioAttempt::isARetry);
  }
}
