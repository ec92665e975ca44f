package dev.cukesight.benchmark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Records each script on one emulated device, replays it on the other, and asks the app how that
 * ended.
 */
@EnabledIfSystemProperty(
    named = "replay",
    matches = ".+",
    disabledReason = "it is a benchmark: add -Dreplay=tuning, unseen or all")
class ReplayBenchmarkTest {
  private final ReplayBenchmarkOptions options = ReplayBenchmarkOptions.fromSystemProperties();

  private interface Job<T> {
    T on(ReplayTrial trial) throws IOException, InterruptedException;
  }

  @Test
  @DisabledIfSystemProperty(named = "replay.verify", matches = "true")
  void noReplayPassesFalsely() throws Exception {
    List<TrialScore> scores;
    try (JourneyRunner runner = new JourneyRunner(options)) {
      RecordingCache cache = new RecordingCache(runner, options.record());
      scores =
          onEach(
              trial -> {
                TrialScore score = score(trial, runner, cache);
                System.out.println(score.line());
                return score;
              });
    }
    String setting =
        ", model " + options.model().orElse("none") + (options.pixels() ? ", pixels only" : "");
    String summary =
        options.sets().stream()
                .map(
                    set ->
                        ReplayBenchmarkSummary.of(
                            set + setting,
                            scores.stream()
                                .filter(score -> score.trial().set().equals(set))
                                .toList()))
                .collect(joining())
            + (options.sets().size() > 1 ? ReplayBenchmarkSummary.of("all" + setting, scores) : "");
    System.out.println(summary);
    Files.writeString(
        Files.createDirectories(options.output()).resolve("summary.txt"),
        scores.stream().map(TrialScore::line).collect(joining("\n", "", "\n")) + summary);

    assertThat(scores.stream().filter(TrialScore::isAFalsePass).map(TrialScore::line))
        .as("false passes")
        .isEmpty();
    assertThat(scores.stream().filter(score -> !score.recorded()).map(TrialScore::line))
        .as("scripts that could not be recorded")
        .isEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "replay.verify", matches = "true")
  void eachJourneyCanBeMadeOnBothPhonesUnlessItHasABug() throws Exception {
    try (JourneyRunner runner = new JourneyRunner(options)) {
      assertThat(onEach(trial -> faultsOf(trial, runner)).stream().flatMap(List::stream)).isEmpty();
    }
  }

  private TrialScore score(ReplayTrial trial, JourneyRunner runner, RecordingCache cache)
      throws IOException, InterruptedException {
    Path folder = options.output().resolve(trial.slug());
    Path recordings = folder.resolve("recordings");
    FileUtils.deleteDirectory(folder.toFile());
    Optional<JourneyResult> failedRecording = cache.copyTo(trial, recordings);
    if (failedRecording.isPresent()) {
      return new TrialScore(trial, false, failedRecording.get(), Optional.empty());
    }
    JourneyResult first = runner.replay(trial, recordings);
    first.writeTo(folder.resolve("first"));
    if (!options.twice() || !first.succeeded() || trial.bug().isPresent()) {
      return new TrialScore(trial, true, first, Optional.empty());
    }
    JourneyResult second = runner.replay(trial, recordings);
    second.writeTo(folder.resolve("second"));
    return new TrialScore(trial, true, first, Optional.of(second));
  }

  private static List<String> faultsOf(ReplayTrial trial, JourneyRunner runner)
      throws IOException, InterruptedException {
    List<String> faults = new ArrayList<>();
    for (BenchmarkDevice device :
        trial.bug().isPresent() ? List.of(trial.target()) : List.of(trial.from(), trial.target())) {
      JourneyResult run = runner.walk(trial, device);
      String name = trial.slug() + "-on-" + device.key();
      run.writeTo(Path.of("target/replay-benchmark/verify", name));
      boolean asWritten = run.succeeded() == trial.bug().isEmpty();
      System.out.printf(
          "%-6s %s %s%n",
          asWritten ? "ok" : "FAULT",
          name,
          StringUtils.abbreviate(StringUtils.normalizeSpace(run.trouble()), 260));
      if (!asWritten) {
        faults.add(name);
      }
    }
    return faults;
  }

  private <T> List<T> onEach(Job<T> job) throws Exception {
    List<ReplayTrial> trials = options.trials();
    assertThat(trials)
        .as("the scripts of %s that match \"%s\"", options.sets(), options.only())
        .isNotEmpty();
    ExecutorService threads = Executors.newFixedThreadPool(options.threads());
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> result :
          threads.invokeAll(
              trials.stream().<Callable<T>>map(trial -> () -> job.on(trial)).toList())) {
        results.add(result.get());
      }
      return results;
    } finally {
      threads.shutdown();
    }
  }
}
