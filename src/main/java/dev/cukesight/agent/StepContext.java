package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** One step in its scenario, as far as taking it over needs them. */
@API(status = INTERNAL)
public interface StepContext {

  /** With its table or doc string, and with its variables unfilled. */
  String written();

  Sentence filled();

  /** The last few steps before it, as they are written. */
  List<String> earlierSteps();

  /**
   * The step after it, if that does something. A check is never told, or a model could aim at it.
   */
  Optional<String> nextAction();

  /** A text with the values of its variables. */
  String fill(String text);

  Sentence fill(Sentence sentence);

  /** The opposite, for the variables that those steps name. */
  String generalise(String text, String steps);

  /** By the rules alone. */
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
