package dev.cukesight.repl;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.OpeningSteps;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.settings.SettingsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * How {@code cukesight try} begins.
 *
 * @param start a path under the base URL or a full address; empty for the device's own start
 * @param mobile whether the web is to be a phone's size, as under the tag {@code @mobile}
 * @param output the feature to save in; empty for one that is named after the scenario
 * @param from a scenario to run first, and to go on from
 */
@API(status = INTERNAL)
public record TryOptions(
    String start, boolean mobile, Optional<Path> output, Optional<Source> from) {
  /** A feature or a draft, and a line of the scenario in it; 0 for its only scenario. */
  public record Source(Path file, int line) {
    ScenarioSpec scenario() {
      List<ScenarioSpec> all = ScenarioFileReader.read(file);
      if (line == 0 && all.size() > 1) {
        throw new SettingsException(
            "%s has several scenarios. Name one by its line, as FILE:LINE.".formatted(file));
      }
      return all.stream()
          .filter(spec -> spec.steps().stream().anyMatch(step -> step.line() >= line))
          .findFirst()
          .orElseThrow(() -> new SettingsException("There is no such scenario in " + file + "."));
    }

    boolean isADraft() {
      return file.toString().endsWith(".feature" + FeatureFileDraft.EXTENSION);
    }
  }

  public TryOptions {
    output.ifPresent(FeatureFileDraft::requireAFeatureName);
    OpeningSteps.requireFit(start);
    if (from.isPresent() && !start.isEmpty()) {
      throw new SettingsException("A scenario has a start of its own. Leave --start out.");
    }
  }

  /** A file that lies where the scenario will, and so has its settings and .steps files. */
  public Path place() {
    return output.or(() -> from.map(Source::file)).orElse(FeatureFileDraft.usualFileFor("try"));
  }

  /** As it was given, so that messages show short paths. */
  Path folder() {
    return place().resolveSibling("");
  }
}
