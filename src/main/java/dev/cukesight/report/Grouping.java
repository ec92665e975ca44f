package dev.cukesight.report;

import dev.cukesight.evidence.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which of a scenario's steps are shown together: those of the background, and those of one batch.
 */
final class Grouping {
  private Grouping() {}

  static List<Attempt.Group> of(List<StepResult> steps, int backgroundSteps) {
    List<Attempt.Group> groups = new ArrayList<>();
    int at = 0;
    int written = 0;
    while (at < steps.size()) {
      StepResult first = steps.get(at);
      boolean background = first.written().isPresent() && written < backgroundSteps;
      Optional<Fact.InBatch> batch =
          first
              .proof()
              .factsOf(Fact.InBatch.class)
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
      groups.add(new Attempt.Group(background, batch, steps.subList(at, end)));
      written += taken;
      at = end;
    }
    return groups;
  }

  /**
   * A team's own step may stand for several of a batch, which then ends sooner than its size says.
   */
  private static boolean mayFollow(StepResult step) {
    return step.written().isEmpty()
        || !step.wasRun()
        || step.proof().factsOf(Fact.InBatch.class).limit(1).anyMatch(batch -> batch.place() > 0);
  }
}
