package dev.cukesight.cli;

import dev.cukesight.BackgroundWarmUp;
import dev.cukesight.ProcessSettings;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.glue.PromptGlue;
import dev.cukesight.repl.Desktop;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.report.ReportFolder;
import dev.cukesight.report.RunInfo;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.StepExplainer;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Shard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run")
final class RunCommand extends SettingsCommand {
  private static final String SHARD = "cukesight.shard";

  @Parameters(arity = "0..*", paramLabel = "PATH")
  private List<String> arguments = new ArrayList<>();

  @Option(names = "--tags", paramLabel = "EXPR")
  private String tags = "";

  @Option(names = "--failed")
  private boolean onlyFailed;

  @Option(names = "--shard", paramLabel = "I/N")
  private Optional<String> shard = Optional.empty();

  @Option(names = "--pause")
  private boolean pause;

  @Override
  public Integer call() throws IOException {
    if (arguments.isEmpty() && !onlyFailed) {
      throw new SettingsException("Name a folder or a .feature file to run.");
    }
    List<FeaturePath> given = arguments.stream().map(FeaturePath::of).toList();
    List<Path> paths =
        given.isEmpty() ? USUAL_FEATURES : given.stream().map(FeaturePath::path).toList();
    shard.ifPresent(share -> System.setProperty(SHARD, share));
    if (pause) {
      PromptGlue.pauseAtFailures();
    }
    Settings settings = mayShowAPrompt(given) ? loadSettingsForAPrompt(paths) : loadSettings(paths);
    BackgroundWarmUp whileTheFeaturesAreRead = new BackgroundWarmUp(settings);
    try (whileTheFeaturesAreRead) {
      MalformedSteps.refuseIn(given);
      return settings.defaultDevices().size() > 1
          ? new MultiDeviceRun(settings, paths).run(one -> run(given, paths, one))
          : run(given, paths, settings);
    }
  }

  /** The features are read for "I pause" only where a window could be seen. */
  private boolean mayShowAPrompt(List<FeaturePath> given) {
    if (pause || !Desktop.hasATerminal() || !Desktop.hasADisplay()) {
      return pause;
    }
    TeamSteps teamSteps = new TeamSteps();
    try {
      return given.stream()
          .flatMap(path -> path.files().stream())
          .flatMap(file -> ScenarioFileReader.read(file).stream())
          .anyMatch(scenario -> StepExplainer.pauses(scenario, teamSteps));
    } catch (StepUndecided | UncheckedIOException reportedByTheRun) {
      return false;
    }
  }

  private int run(List<FeaturePath> given, List<Path> paths, Settings settings) throws IOException {
    boolean isShardedAlready = onlyFailed && continueLastShard(paths, settings);
    List<FeaturePath> features = onlyFailed ? failedAmong(given, settings) : given;
    if (features.isEmpty()) {
      System.out.println("No scenario failed in the last run.");
      for (String place : RunInfo.flakyIn(settings.reports())) {
        System.out.println(
            ConsoleSummary.printable("Flaky, as it passed only on a retry: " + place));
      }
      return Main.ALL_PASSED;
    }
    if (!tags.isBlank()) {
      System.setProperty("cucumber.filter.tags", tags);
    }
    return new CucumberLauncher().run(features, !isShardedAlready);
  }

  /**
   * If the last run was a shard, makes this run the same shard. Its failures must not be split
   * again.
   */
  private static boolean continueLastShard(List<Path> paths, Settings settings) {
    Optional<Shard> last = RunInfo.shardIn(settings.reports());
    if (last.isEmpty()) {
      return false;
    }
    if (!settings.shard().or(() -> last).equals(last)) {
      throw new SettingsException(
          "The last run in %s was shard %s, so it does not tell what failed in this one. Give each shard its own cukesight.reports."
              .formatted(settings.reports(), last.get()));
    }
    System.setProperty(SHARD, last.get().toString());
    ProcessSettings.loadFor(paths);
    return true;
  }

  private static List<FeaturePath> failedAmong(List<FeaturePath> given, Settings settings)
      throws IOException {
    Path list = settings.reports().resolve(ReportFolder.RERUN);
    if (!Files.exists(list)) {
      throw new SettingsException(
          "There is no %s, so no run has finished with these settings. Run without --failed first."
              .formatted(list));
    }
    List<Path> roots =
        given.stream().map(each -> each.path().toAbsolutePath().normalize()).toList();
    return Files.readAllLines(list).stream()
        .map(FeaturePath::of)
        .filter(failed -> roots.isEmpty() || roots.stream().anyMatch(failed.path()::startsWith))
        .toList();
  }
}
