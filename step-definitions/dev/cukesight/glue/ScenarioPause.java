package dev.cukesight.glue;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.repl.PausePrompt;
import dev.cukesight.run.ScenarioRun;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.TestCaseState;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Stops one scenario at a prompt: at "I pause", and after a step that has not passed. */
final class ScenarioPause {
  private final ScenarioRun run;
  private final PausePrompt prompt;
  private final Supplier<String> place;
  private boolean hasPaused;
  private boolean hasAttachedTraces;

  /**
   * @param place the current step's file and line
   */
  ScenarioPause(ScenarioRun run, Predicate<String> isInJava, Supplier<String> place) {
    this.run = run;
    this.place = place;
    this.prompt = new PausePrompt(run, ProcessSettings.get(), () -> PromptGlue.with(isInJava));
    run.onBreakpoint(() -> open(Optional.empty()));
  }

  /** The step's result has been reported by now, so nothing at the prompt can change it. */
  void afterStep(TestCaseState state) {
    Status status = state.getStatus();
    Optional<Throwable> error = CucumberInternals.errorOf(state);
    if (status == Status.PASSED
        || status == Status.SKIPPED
        || error.filter(Engine::preventedTheRun).isPresent()) {
      return;
    }
    if (PausePrompt.isPossible()) {
      // A trace would go on to hold whatever is typed by hand.
      run.attachTraces();
      hasAttachedTraces = true;
    }
    open(
        Optional.of(
            error
                .map(cause -> Objects.toString(cause.getMessage(), cause.toString()).strip())
                .orElse("The step is undefined.")));
  }

  /** A retry that passed would owe that to whatever the person did. */
  boolean hasPaused() {
    return hasPaused;
  }

  boolean hasAttachedTraces() {
    return hasAttachedTraces;
  }

  private void open(Optional<String> problem) {
    hasPaused |= PausePrompt.isPossible();
    prompt.open(place.get(), problem);
  }
}
