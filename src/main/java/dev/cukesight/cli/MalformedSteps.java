package dev.cukesight.cli;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.StepExplainer;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.settings.SettingsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Stops a run before it starts, at a step with a mistyped selector or size. */
final class MalformedSteps {
  private MalformedSteps() {}

  /** With Java glue, any step may be the team's own, and is left to its turn. */
  static void refuseIn(List<FeaturePath> features) {
    if (System.getProperty("cucumber.glue") != null) {
      return;
    }
    TeamSteps teamSteps = new TeamSteps();
    features.stream()
        .filter(feature -> Files.exists(feature.path()))
        .flatMap(feature -> feature.files().stream())
        .distinct()
        .flatMap(file -> firstIn(file, teamSteps).stream())
        .findFirst()
        .ifPresent(
            message -> {
              throw new SettingsException(message);
            });
  }

  private static Optional<String> firstIn(Path file, TeamSteps teamSteps) {
    Set<Sentence> seen = new HashSet<>();
    try {
      for (ScenarioSpec scenario : ScenarioFileReader.read(file)) {
        for (ScenarioSpec.StepSpec step : scenario.steps()) {
          Optional<Problem> problem =
              seen.add(step.sentence())
                  ? StepExplainer.malformedValueIn(step.sentence(), teamSteps, scenario.folder())
                  : Optional.empty();
          if (problem.isPresent()) {
            return Optional.of("%s:%d: %s".formatted(file, step.line(), problem.get()));
          }
        }
      }
    } catch (StepUndecided reportedByTheRun) {
      // A file that cannot be read has a message of its own there.
    }
    return Optional.empty();
  }
}
