package dev.cukesight.cli;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.BackgroundWarmUp;
import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.report.ReportFolder;
import dev.cukesight.report.RunInfo;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description =
        "Runs features. Exit code 0: all passed; 1: a step failed or was undecided; 2: could not run.")
final class RunCommand implements Callable<Integer> {
  private static final String SHARD = "cukesight.shard";

  @Parameters(
      arity = "0..*",
      paramLabel = "PATH",
      description = "A folder, a .feature file, or FILE:LINE.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--tags",
      paramLabel = "EXPR",
      description = "A tag expression, such as \"@smoke and not @slow\".")
  private String tags = "";

  @Option(
      names = "--failed",
      description = "Runs only the scenarios that did not pass in the last run.")
  private boolean onlyFailed;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Runs the Ith of N even shares of the scenarios, such as 2/3.")
  private Optional<String> shard = Optional.empty();

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() throws IOException {
    if (arguments.isEmpty() && !onlyFailed) {
      throw new SettingsException("Name a folder or a .feature file to run.");
    }
    List<FeaturePath> given = arguments.stream().map(FeaturePath::of).toList();
    List<Path> paths =
        given.isEmpty()
            ? List.of(Path.of("features"))
            : given.stream().map(FeaturePath::path).toList();
    shard.ifPresent(share -> System.setProperty(SHARD, share));
    Settings settings = options.load(paths);
    return settings.defaultDevices().size() > 1
        ? new MultiDeviceRun(settings, paths).run(one -> run(given, paths, one))
        : run(given, paths, settings);
  }

  private int run(List<FeaturePath> given, List<Path> paths, Settings settings) throws IOException {
    boolean isAShardsOwn = onlyFailed && takesUpAShard(paths, settings);
    List<FeaturePath> features = onlyFailed ? failedAmong(given, settings) : given;
    if (features.isEmpty()) {
      System.out.println("No scenario failed in the last run.");
      return Main.ALL_PASSED;
    }
    BackgroundWarmUp whileTheFeaturesAreRead = new BackgroundWarmUp(settings);
    try (whileTheFeaturesAreRead) {
      return run(
          features,
          LauncherConfig.builder()
              .enablePostDiscoveryFilterAutoRegistration(!isAShardsOwn)
              .build());
    }
  }

  /** Whether the last run was a shard. This run then is that shard too. */
  private static boolean takesUpAShard(List<Path> paths, Settings settings) {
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
          "There is no "
              + list
              + ", so no run has finished with these settings. Run without --failed first.");
    }
    return Files.readAllLines(list).stream()
        .map(FeaturePath::of)
        .filter(
            failed ->
                given.isEmpty()
                    || given.stream()
                        .anyMatch(
                            part ->
                                failed.path().startsWith(part.path().toAbsolutePath().normalize())))
        .toList();
  }

  private int run(List<FeaturePath> features, LauncherConfig config) {
    if (!tags.isBlank()) {
      System.setProperty("cucumber.filter.tags", tags);
    }
    // With no glue named, Cucumber would search every jar for some.
    System.getProperties().putIfAbsent("cucumber.glue", Main.class.getPackageName());
    try (LauncherSession session = LauncherFactory.openSession(config)) {
      Launcher launcher = session.getLauncher();
      List<String> problems =
          features.stream()
              .collect(groupingBy(FeaturePath::path, LinkedHashMap::new, Collectors.toList()))
              .values()
              .stream()
              .flatMap(parts -> problemWith(parts, launcher).stream())
              .toList();
      if (!problems.isEmpty()) {
        problems.forEach(System.err::println);
        return Main.COULD_NOT_RUN;
      }
      ExitCode exit = new ExitCode();
      launcher.execute(
          request(features.stream().flatMap(feature -> feature.selectors().stream()).toList())
              .build(),
          exit);
      return exit.code.get();
    } catch (org.junit.platform.commons.JUnitException e) {
      System.err.println(causeOf(e));
      return Main.COULD_NOT_RUN;
    }
  }

  /**
   * A path that selects nothing is an error even beside one that does. The parts are of one file or
   * folder, which is read once.
   */
  private static Optional<String> problemWith(List<FeaturePath> parts, Launcher launcher) {
    FeaturePath feature = new FeaturePath(parts.get(0).path(), List.of());
    if (!Files.exists(feature.path())) {
      return Optional.of("There is no file or folder " + feature.path().toAbsolutePath() + ".");
    }
    List<String> errors =
        new ArrayList<>(
            feature.misnamedFiles().stream()
                .map(
                    file ->
                        "Cucumber would pass over "
                            + file
                            + ". Rename it to end in .feature, in lower case.")
                .toList());
    LauncherDiscoveryListener listener =
        new LauncherDiscoveryListener() {
          @Override
          public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
            if (issue.severity() == DiscoveryIssue.Severity.ERROR) {
              errors.add(issue.cause().map(RunCommand::causeOf).orElse(issue.message()));
            }
          }
        };
    TestPlan plan = launcher.discover(request(feature.selectors()).listeners(listener).build());
    if (errors.isEmpty()) {
      parts.stream()
          .filter(
              part ->
                  !part.selectors().stream()
                      .allMatch(selector -> FeaturePath.isFound(selector, plan)))
          .map(
              "There is no scenario in %s. Give a .feature file, a folder with some, or the line on which a scenario starts."
                  ::formatted)
          .forEach(errors::add);
    }
    return errors.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", errors));
  }

  private static LauncherDiscoveryRequestBuilder request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .filters(EngineFilter.includeEngines("cucumber"))
        .configurationParameter("cucumber.junit-platform.discovery.as-root-engine", "true");
  }

  private static String causeOf(Throwable error) {
    Throwable cause = ExceptionUtils.getRootCause(error);
    return Objects.toString(cause.getMessage(), cause.toString());
  }

  /** The steps' own messages are in the run's summary; an error around them is printed here. */
  private static final class ExitCode implements TestExecutionListener {
    private final AtomicInteger code = new AtomicInteger(Main.ALL_PASSED);

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
        return;
      }
      if (!test.isTest()) {
        result.getThrowable().ifPresent(error -> System.err.println(causeOf(error)));
      }
      boolean couldNotRun =
          !test.isTest() || result.getThrowable().filter(Engine::preventedTheRun).isPresent();
      code.accumulateAndGet(couldNotRun ? Main.COULD_NOT_RUN : Main.NOT_ALL_PASSED, Math::max);
    }
  }
}
