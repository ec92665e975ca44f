package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.run.StepSecretScanner;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.settings.SettingsException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the threads of one Cucumber run share. Cucumber gives each thread a backend of its own. */
final class SharedRunState {
  /** These outlive the engine, since the reports are written after the last hook. */
  private static final KnownSecrets SECRETS = new KnownSecrets();

  private static final Set<String> EMPTY_SCENARIOS = new LinkedHashSet<>();

  private static @Nullable Engine engine;
  private static volatile CompletableFuture<Void> closing = CompletableFuture.completedFuture(null);
  private static int scenarios;
  private static int scenariosWithSteps;
  private static boolean othersHaveScenarios;

  private SharedRunState() {}

  static synchronized void start() {
    StepSecretScanner.scanSuite(KnownScenarios.specs(), System.getenv(), SECRETS);
    scenarios = 0;
    scenariosWithSteps = 0;
    EMPTY_SCENARIOS.clear();
    othersHaveScenarios = false;

    engine = new Engine(ProcessSettings.get(), System.getenv());
  }

  /** False throughout a dry run, in which Cucumber calls no hook. */
  static synchronized boolean isRunning() {
    return engine != null;
  }

  static KnownSecrets secrets() {
    return SECRETS;
  }

  static synchronized void noteScenario() {
    if (!CurrentAttempt.isARetry()) {
      scenarios++;
    }
  }

  static synchronized void noteScenarioOfAnotherShard() {
    othersHaveScenarios = true;
  }

  static synchronized void noteEmptyScenario(Problem problem) {
    EMPTY_SCENARIOS.add(problem.wanted());
  }

  /** For each scenario that has steps: Cucumber runs no hook for one that has none. */
  static synchronized Engine engineForAScenario() {
    if (!CurrentAttempt.isARetry()) {
      scenariosWithSteps++;
    }
    return requireNonNull(engine);
  }

  /** Cucumber would pass a run whose filter matched nothing, and a scenario with no steps. */
  static synchronized void finish() {
    if (engine == null) {
      return;
    }
    List<String> unmatchedMasks = engine.unmatchedMasks();
    closing =
        CompletableFuture.runAsync(
            engine::close, task -> new Thread(task, "cukesight-close").start());
    engine = null;
    if (scenariosWithSteps < scenarios) {
      throw new StepUndecided(
          EMPTY_SCENARIOS.isEmpty()
              ? "A scenario with no steps proves nothing."
              : String.join("\n", EMPTY_SCENARIOS),
          "%d of the scenarios that ran had none".formatted(scenarios - scenariosWithSteps),
          "check the spelling of the keywords, add steps, or leave the scenario out with a tag.");
    }
    if (scenarios == 0 && !othersHaveScenarios) {
      String tags = SettingsFilter.tags();
      throw new SettingsException(
          "No scenario matches the filter%s, so nothing was tested. Check it against the tags and names in the features."
              .formatted(tags.isEmpty() ? "" : " \"" + tags + "\""));
    }
    if (!unmatchedMasks.isEmpty()) {
      refuse(unmatchedMasks);
    }
  }

  /** The browsers close while the reports are written. */
  static void awaitClosed() {
    closing.join();
  }

  /** What a mask hides may be only in the scenarios that a filter or a shard left out. */
  private static void refuse(List<String> unmatchedMasks) {
    String seen =
        "no screen had " + unmatchedMasks.stream().map(Words::quote).collect(joining(" or "));
    if (scenarios < KnownScenarios.specs().size() || othersHaveScenarios) {
      System.err.println("A mask hid nothing in this part of the suite: " + seen + ".");
      return;
    }
    throw new StepUndecided(
        "A mask hid nothing in the whole run, so the reports may show what it was meant to hide.",
        seen,
        "correct it in cukesight.mask or cukesight.mask.ids. For features that never show that"
            + " part, leave it out.");
  }
}
