package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * We could not tell whether the app is right. It fails the build too, with a message of its own.
 */
@API(status = INTERNAL)
public final class StepUndecided extends RuntimeException {
  public static final String MARK = "Undecided: ";

  private final transient Problem problem;
  private final transient Optional<EscalationCause> cause;
  private final transient List<Element> candidates;

  public StepUndecided(String wanted, String seen, String advice) {
    this(new Problem(wanted, seen, advice));
  }

  public StepUndecided(Problem problem) {
    this(Optional.empty(), problem, List.of());
  }

  /** For an action that a model may yet carry out. */
  public StepUndecided(EscalationCause cause, String wanted, String seen, String advice) {
    this(Optional.of(cause), new Problem(wanted, seen, advice), List.of());
  }

  private StepUndecided(
      Optional<EscalationCause> cause, Problem problem, List<Element> candidates) {
    super(MARK + problem);
    this.problem = problem;
    this.cause = cause;
    this.candidates = candidates;
  }

  public static StepUndecided tie(Problem problem, List<Element> candidates) {
    return new StepUndecided(Optional.of(EscalationCause.AMBIGUOUS), problem, candidates);
  }

  /** Empty for what no model can mend, such as a lost device or a missing file. */
  public Optional<EscalationCause> cause() {
    return cause;
  }

  /** The elements of a tie. */
  public List<Element> candidates() {
    return candidates;
  }

  public Problem problem() {
    return problem;
  }
}
