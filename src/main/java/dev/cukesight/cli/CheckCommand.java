package dev.cukesight.cli;

import dev.cukesight.evidence.Problem;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.StepExplainer;
import dev.cukesight.run.TeamSteps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Says how each step is understood and whether it needs a model, with no browser. Exit code"
            + " 1: a step or a scenario cannot run.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "A folder or a .feature file.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() throws IOException {
    options.load(paths);
    TeamSteps teamSteps = new TeamSteps();
    List<StepExplainer.Explanation> all = new ArrayList<>();
    Set<Problem> refusals = new LinkedHashSet<>();
    for (Path path : paths) {
      List<Path> files = Files.exists(path) ? new FeaturePath(path, List.of()).files() : List.of();
      if (files.isEmpty()) {
        System.err.println("There is no .feature file at " + path.toAbsolutePath() + ".");
        return Main.COULD_NOT_RUN;
      }
      for (Path file : files) {
        GherkinSource source = GherkinSource.read(file);
        refusals.addAll(source.refusals().values());
        List<StepExplainer.Explanation> readings =
            ScenarioFileReader.scenariosOf(source, file).stream()
                .flatMap(spec -> StepExplainer.of(spec, teamSteps).stream())
                .distinct()
                .toList();
        readings.forEach(
            explanation ->
                print(
                    "%s:%d  %s\n%s"
                        .formatted(
                            file,
                            explanation.step().line(),
                            explanation.step().sentence().text(),
                            ("[" + explanation.need().words() + "] " + explanation.meaning())
                                .indent(4))));
        all.addAll(readings);
      }
    }
    refusals.forEach(
        refusal ->
            print("\n[%s] %s\n".formatted(StepExplainer.ModelNeed.REWORDING.words(), refusal)));
    print("\n%d steps\n".formatted(all.size()));
    for (StepExplainer.ModelNeed need : StepExplainer.ModelNeed.values()) {
      print(
          "%6d  %s\n"
              .formatted(
                  all.stream().filter(explanation -> explanation.need() == need).count(),
                  need.words()));
    }
    return !refusals.isEmpty()
            || all.stream()
                .anyMatch(explanation -> explanation.need() == StepExplainer.ModelNeed.REWORDING)
        ? Main.NOT_ALL_PASSED
        : Main.ALL_PASSED;
  }

  private static void print(String text) {
    System.out.print(ConsoleSummary.printable(text));
  }
}
