package dev.cukesight.report;

import dev.cukesight.evidence.ReportMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which of a scenario's steps are shown together: those of the background, and those of one batch.
 */
final class StepGrouper {
  private StepGrouper() {}

  static List<ScenarioAttempt.StepGroup> of(List<ReportedStep> steps, int backgroundSteps) {
    List<ScenarioAttempt.StepGroup> groups = new ArrayList<>();
    int at = 0;
    int written = 0;
    while (at < steps.size()) {
      ReportedStep first = steps.get(at);
      boolean background = first.written().isPresent() && written < backgroundSteps;
      Optional<ReportMetadata.InBatch> batch =
          first
              .proof()
              .factsOf(ReportMetadata.InBatch.class)
              .reduce((earlier, later) -> later)
              .filter(last -> !background);
      int size =
          background ? backgroundSteps : batch.map(last -> last.steps() - last.place()).orElse(1);
      int end = at + 1;
      int taken = first.written().isPresent() ? 1 : 0;
      while (first.written().isPresent()
          && taken < size
          && end < steps.size()
          && (background || mayFollow(steps.get(end)))) {
        taken += steps.get(end++).written().isPresent() ? 1 : 0;
      }
      groups.add(new ScenarioAttempt.StepGroup(background, batch, steps.subList(at, end)));
      written += taken;
      at = end;
    }
    return groups;
  }

  /**
   * A team's own step may stand for several of a batch, which then ends sooner than its size says.
   */
  private static boolean mayFollow(ReportedStep step) {
    return step.written().isEmpty()
        || !step.wasRun()
        || step.proof()
            .factsOf(ReportMetadata.InBatch.class)
            .limit(1)
            .anyMatch(batch -> batch.place() > 0);
  }
}
