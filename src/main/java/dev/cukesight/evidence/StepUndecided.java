package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** We could not tell whether the app is right. Fails the build too, in its own words. */
@API(status = INTERNAL)
public final class StepUndecided extends RuntimeException {
  public static final String MARK = "Undecided: ";

  private final transient Problem problem;

  public StepUndecided(String wanted, String seen, String advice) {
    this(new Problem(wanted, seen, advice));
  }

  public StepUndecided(Problem problem) {
    super(MARK + problem);
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
