package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** What a takeover needs to know of its step and of the scenario around it. */
@API(status = INTERNAL)
public interface StepContext {

  /** The step with its table or doc string, and with its variables unfilled. */
  String written();

  Sentence filled();

  /** The last few steps before it, as they are written. */
  List<String> earlierSteps();

  /** As it is written; empty for the first step. */
  default String stepBefore() {
    return earlierSteps().stream().reduce("", (earlier, later) -> later);
  }

  /**
   * The next step, if it is an action or a goal. A check is never told, or a model could aim at it.
   */
  Optional<String> nextAction();

  /** A text with the values of its variables. */
  String fill(String text);

  Sentence fill(Sentence sentence);

  /** A text with variables in place of their values, for the variables that those steps name. */
  String generalise(String text, String steps);

  /** Performs an action by the rules alone, with no takeover. */
  void perform(Action action, Optional<Action> next);

  /** Accepts the browser's own alerts from now on, or else answers them as the next steps ask. */
  void acceptAlerts(boolean accept);

  Path file(String name);

  /** Whether the next steps only look for something and act, and so can answer a dialog. */
  boolean goesOnWithAnAction();

  boolean hasALaterCheck();

  /**
   * A later step that can show that this one was done, since it does not hold now.
   *
   * @param judgeClaims false takes it on trust that a claim does not hold
   */
  Optional<LaterCheck> laterCheckThatDoesNotHold(boolean judgeClaims);

  LaterCheck nextCheck();

  /** A check that has yet to run. */
  interface LaterCheck {
    void oncePassed(Runnable work);
  }
}
