package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The end of one step, decided ahead of its turn and delivered when the turn comes. */
@API(status = INTERNAL)
public record Ruling(Outcome outcome, Problem problem, List<Exhibit> exhibits) {
  public static Ruling passed(List<Exhibit> exhibits) {
    return new Ruling(Outcome.PASSED, new Problem("", "", ""), exhibits);
  }

  /** Shows the exhibits, then throws unless the step passed. */
  public void deliver(Evidence evidence) {
    exhibits.forEach(evidence::show);
    if (outcome == Outcome.FAILED) {
      throw new StepFailed(problem);
    }
    if (outcome == Outcome.UNDECIDED) {
      throw new StepUndecided(problem);
    }
  }

  /** With one more exhibit, before its own. */
  public Ruling after(Exhibit first) {
    return new Ruling(
        outcome, problem, Stream.concat(Stream.of(first), exhibits.stream()).toList());
  }
}
