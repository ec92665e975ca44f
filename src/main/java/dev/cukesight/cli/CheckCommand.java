package dev.cukesight.cli;

import dev.cukesight.evidence.Problem;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.StepExplainer;
import dev.cukesight.run.StepExplainer.ModelNeed;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check")
final class CheckCommand extends SettingsCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    loadSettings(paths);
    TeamSteps teamSteps = new TeamSteps();
    List<ModelNeed> needs = new ArrayList<>();
    Set<Problem> refusals = new LinkedHashSet<>();
    for (Path path : paths) {
      List<Path> files = Files.exists(path) ? new FeaturePath(path, List.of()).files() : List.of();
      if (files.isEmpty()) {
        throw new SettingsException("There is no .feature file at " + path.toAbsolutePath() + ".");
      }
      for (Path file : files) {
        GherkinSource source = GherkinSource.read(file);
        refusals.addAll(source.refusals().values());
        ScenarioFileReader.scenariosOf(source, file).stream()
            .flatMap(scenario -> StepExplainer.of(scenario, teamSteps).stream())
            .distinct()
            .forEach(
                explained -> {
                  show(file, explained);
                  needs.add(explained.need());
                });
      }
    }
    refusals.forEach(
        refusal -> print("\n[%s] %s\n".formatted(ModelNeed.REWORDING.words(), refusal)));
    print("\n%d steps\n".formatted(needs.size()));
    for (ModelNeed need : ModelNeed.values()) {
      print("%6d  %s\n".formatted(Collections.frequency(needs, need), need.words()));
    }
    return exitCode(refusals.isEmpty() && !needs.contains(ModelNeed.REWORDING));
  }

  private static void show(Path file, StepExplainer.Explanation explained) {
    print(
        "%s:%d  %s\n".formatted(file, explained.step().line(), explained.step().sentence().text()));
    print("[%s] %s".formatted(explained.need().words(), explained.meaning()).indent(4));
  }
}
