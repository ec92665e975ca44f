package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.SettingsException;
import org.jspecify.annotations.Nullable;

/** What the threads of one Cucumber run share. Cucumber gives each thread a backend of its own. */
final class SharedRun {
  private static @Nullable Engine engine;
  private static boolean anyScenarioRan;

  private SharedRun() {}

  static synchronized void start() {
    anyScenarioRan = false;
    engine = new Engine(ProcessSettings.get(), System.getenv());
  }

  static synchronized void noteScenario() {
    anyScenarioRan = true;
  }

  static synchronized Engine engine() {
    return requireNonNull(engine);
  }

  /** Cucumber would pass a run whose filter matched nothing. */
  static synchronized void finish() {
    if (engine == null) {
      return;
    }
    engine.close();
    engine = null;
    if (!anyScenarioRan) {
      String tags = System.getProperty("cucumber.filter.tags", "");
      throw new SettingsException(
          "No scenario matches the filter%s, so nothing was tested. Check it against the tags and names in the features."
              .formatted(tags.isEmpty() ? "" : " \"" + tags + "\""));
    }
  }
}
