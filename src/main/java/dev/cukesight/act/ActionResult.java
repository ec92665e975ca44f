package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** How an attempt at an action ended. */
@API(status = INTERNAL)
public sealed interface ActionResult {
  /**
   * The effect is confirmed.
   *
   * @param typing present if the step's own text went into a field
   */
  record Done(Optional<Interaction> typing, List<Interaction> clicks) implements ActionResult {}

  /** The evidence does not rest on recognising anything, so a model never overrules it. */
  record AppIsWrong(Problem problem) implements ActionResult {}

  /**
   * The rules are not sure, and the model may take over.
   *
   * @param candidates the elements of a tie
   * @param clicks the clicks already made, which a takeover must not repeat blindly
   */
  record CouldNot(
      EscalationCause cause, Problem problem, List<Element> candidates, List<Interaction> clicks)
      implements ActionResult {

    /** With the clicks of the step's earlier actions. */
    public CouldNot after(List<Interaction> earlier) {
      return new CouldNot(
          cause, problem, candidates, Stream.concat(earlier.stream(), clicks.stream()).toList());
    }
  }
}
