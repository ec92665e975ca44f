package dev.cukesight.cli;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.Engine;
import dev.cukesight.glue.RetryFilter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.DiscoveryIssue;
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

/** Runs features with Cucumber on the JUnit Platform, and works out the exit code. */
final class CucumberLauncher implements LauncherDiscoveryListener, TestExecutionListener {
  private final List<String> problems = new ArrayList<>();
  private final AtomicInteger exitCode = new AtomicInteger(Main.ALL_PASSED);

  int run(List<FeaturePath> features, boolean appliesShardFilter) {
    // With no glue named, Cucumber would search every jar for some. This package has no class.
    System.getProperties().putIfAbsent("cucumber.glue", "dev.cukesight.none");
    LauncherConfig.Builder config = LauncherConfig.builder();
    if (!appliesShardFilter) {
      config
          .enablePostDiscoveryFilterAutoRegistration(false)
          .addPostDiscoveryFilters(new RetryFilter());
    }
    try (LauncherSession session = LauncherFactory.openSession(config.build())) {
      Launcher launcher = session.getLauncher();
      features.stream()
          .collect(groupingBy(FeaturePath::path, LinkedHashMap::new, Collectors.toList()))
          .forEach((path, parts) -> validate(path, parts, launcher));
      if (problems.isEmpty()) {
        launcher.execute(request(features).build(), this);
      }
    } catch (JUnitException e) {
      problems.add(causeOf(e));
    }
    problems.forEach(System.err::println);
    return problems.isEmpty() ? exitCode.get() : Main.COULD_NOT_RUN;
  }

  @Override
  public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
    if (issue.severity() == DiscoveryIssue.Severity.ERROR) {
      problems.add(issue.cause().map(CucumberLauncher::causeOf).orElse(issue.message()));
    }
  }

  /**
   * The steps' own messages are in the run's summary. An error around the steps is printed here.
   */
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
    exitCode.accumulateAndGet(couldNotRun ? Main.COULD_NOT_RUN : Main.NOT_ALL_PASSED, Math::max);
  }

  /** A path that selects no scenario is an error, even beside a path that selects some. */
  private void validate(Path path, List<FeaturePath> parts, Launcher launcher) {
    if (!Files.exists(path)) {
      problems.add("There is no file or folder " + path.toAbsolutePath() + ".");
      return;
    }
    int earlier = problems.size();
    FeaturePath whole = new FeaturePath(path, List.of());
    for (Path file : whole.files()) {
      if (!file.toString().endsWith(".feature")) {
        problems.add(
            "Cucumber would pass over " + file + ". Rename it to end in .feature, in lower case.");
      }
    }
    TestPlan plan = launcher.discover(request(List.of(whole)).listeners(this).build());
    if (problems.size() == earlier) {
      parts.stream()
          .filter(part -> !part.isFoundIn(plan))
          .map(
              "There is no scenario in %s. Give a .feature file, a folder with some, or the line on which a scenario starts."
                  ::formatted)
          .forEach(problems::add);
    }
  }

  private static LauncherDiscoveryRequestBuilder request(List<FeaturePath> features) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(features.stream().flatMap(FeaturePath::selectors).toList())
        .filters(EngineFilter.includeEngines("cucumber"))
        .configurationParameter("cucumber.junit-platform.discovery.as-root-engine", "true");
  }

  private static String causeOf(Throwable error) {
    Throwable cause = ExceptionUtils.getRootCause(error);
    return Objects.toString(cause.getMessage(), cause.toString());
  }
}
