package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** How an attempt at an action ended. */
@API(status = INTERNAL)
public sealed interface ActionResult {

  /**
   * @param typing what was typed, if the action was that
   */
  record Done(Optional<Acted> typing) implements ActionResult {}

  /** The evidence is about the app, and rests on no recognising. A model never overrules it. */
  record AppIsWrong(Problem problem) implements ActionResult {}

  /**
   * @param candidates the elements of a tie
   * @param clicks those already made, which whoever takes over must not repeat blindly
   */
  record CouldNot(Cause cause, Problem problem, List<Element> candidates, List<Acted> clicks)
      implements ActionResult {}
}
