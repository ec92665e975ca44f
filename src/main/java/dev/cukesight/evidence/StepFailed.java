package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The app is wrong. */
@API(status = INTERNAL)
public final class StepFailed extends AssertionError {
  private final transient Problem problem;

  public StepFailed(String wanted, String seen, String advice) {
    this(new Problem(wanted, seen, advice));
  }

  public StepFailed(Problem problem) {
    super(problem.toString());
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
