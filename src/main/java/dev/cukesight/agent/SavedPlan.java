package dev.cukesight.agent;

import dev.cukesight.phrase.QuotedParts;
import java.util.List;
import java.util.Optional;

/**
 * A plan of format version 1: the sentences that reached a goal on a device, from the page at a
 * path.
 */
record SavedPlan(String goal, String device, String start, List<String> steps) {

  /** A goal's own spelling has a file where the one for all spellings does not serve it. */
  static Optional<SavedPlan> in(ResolutionStore store, String goal, String device, String start) {
    String context = device + "\n" + start;
    Optional<SavedPlan> own = store.read(ResolutionStore.PLANS, goal, context + "\n" + goal);
    return own.or(
            () -> store.read(ResolutionStore.PLANS, goal, context).filter(it -> it.serves(goal)))
        .filter(plan -> !plan.steps().isEmpty());
  }

  /** Two goals may differ in case or spacing, but not in a value that the steps took over. */
  private boolean serves(String other) {
    return steps.stream()
        .flatMap(step -> QuotedParts.in(step).literals().stream())
        .filter(goal::contains)
        .allMatch(other::contains);
  }
}
