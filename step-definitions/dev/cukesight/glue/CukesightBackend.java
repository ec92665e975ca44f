package dev.cukesight.glue;

import dev.cukesight.ProcessSettings;
import dev.cukesight.device.ShutdownGuard;
import dev.cukesight.evidence.StepUndecided;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.Snippet;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Registers our step and hooks with the Cucumber runner of one thread. */
final class CukesightBackend implements Backend {
  private @Nullable StepRouter router;
  private @Nullable RunningScenario scenario;

  @Override
  @SuppressWarnings("deprecation") // Cucumber 7 has no other, and Cucumber 8 calls it too.
  public void loadGlue(Glue glue, List<URI> gluePaths) {
    ReportPlugin.joinIfAbsent(CucumberInternals.busOf(glue));
    glue.addBeforeAllHook(new CukesightHooks.OfRun(SharedRunState::start));
    glue.addAfterAllHook(new CukesightHooks.OfRun(SharedRunState::finish));
    glue.addBeforeHook(
        new CukesightHooks.OfScenario(
            "BEFORE",
            state ->
                scenario =
                    new RunningScenario(SharedRunState.engineForAScenario(), routes(glue), state)));
    glue.addBeforeStepHook(
        new CukesightHooks.OfScenario(
            "BEFORE_STEP", state -> scenario().ifPresent(RunningScenario::beforeStep)));
    if (PromptGlue.pausesAtFailures()) {
      glue.addAfterStepHook(
          new CukesightHooks.OfScenario(
              "AFTER_STEP", state -> scenario().ifPresent(running -> running.afterStep(state))));
    }
    glue.addAfterHook(
        new CukesightHooks.OfScenario(
            "AFTER", state -> scenario().ifPresent(running -> running.finish(state.getStatus()))));
    glue.addStepDefinition(new CatchAllStep(() -> routes(glue), this::scenario));
  }

  @Override
  public @Nullable Snippet getSnippet() {
    return null;
  }

  @Override
  public void buildWorld() {
    ShutdownGuard.blockIfShuttingDown();
    SharedRunState.noteScenario();
  }

  @Override
  public void disposeWorld() {
    Optional<RunningScenario> ended = scenario();
    scenario = null;
    ended.ifPresent(RunningScenario::end);
    // In a dry run Cucumber calls nothing else of ours, and would pass the scenario.
    if (!SharedRunState.isRunning()) {
      throw new StepUndecided(
          "This is a dry run, so nothing was tested.",
          "",
          "take cucumber.execution.dry-run away. To see how steps are understood, use: cukesight"
              + " check");
    }
  }

  /** Worked out when first asked for, by which time every backend has registered its glue. */
  private StepRouter routes(Glue glue) {
    if (router == null || !router.areFor(UserGlue.patternsIn(glue))) {
      router = new StepRouter(new UserGlue(glue), ProcessSettings.get().strictSteps());
    }
    return router;
  }

  private Optional<RunningScenario> scenario() {
    return Optional.ofNullable(scenario);
  }
}
