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
 * Records each script on one emulated phone, replays it on the other, and asks the app how that
 * ended.
 */
@EnabledIfSystemProperty(
    named = "replay",
    matches = ".+",
    disabledReason = "it is a benchmark: add -Dreplay=tuning, unseen or all")
class ReplayBenchmarkTest {
  private final Options options = Options.fromSystemProperties();

  private interface Job<T> {
    T on(Trial trial) throws IOException, InterruptedException;
  }

  @Test
  @DisabledIfSystemProperty(named = "replay.verify", matches = "true")
  void noReplayPassesFalsely() throws Exception {
    List<Score> scores;
    try (Lab lab = new Lab(options)) {
      Shelf shelf = new Shelf(lab, options.record());
      scores =
          onEach(
              trial -> {
                Score score = score(trial, lab, shelf);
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
                        Summary.of(
                            set + setting,
                            scores.stream()
                                .filter(score -> score.trial().set().equals(set))
                                .toList()))
                .collect(joining())
            + (options.sets().size() > 1 ? Summary.of("all" + setting, scores) : "");
    System.out.println(summary);
    Files.writeString(
        Files.createDirectories(options.output()).resolve("summary.txt"),
        scores.stream().map(Score::line).collect(joining("\n", "", "\n")) + summary);

    assertThat(scores.stream().filter(Score::isAFalsePass).map(Score::line))
        .as("false passes")
        .isEmpty();
    assertThat(scores.stream().filter(score -> !score.recorded()).map(Score::line))
        .as("scripts that could not be recorded")
        .isEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "replay.verify", matches = "true")
  void eachJourneyCanBeMadeOnBothPhonesUnlessItHasABug() throws Exception {
    try (Lab lab = new Lab(options)) {
      assertThat(onEach(trial -> faultsOf(trial, lab)).stream().flatMap(List::stream)).isEmpty();
    }
  }

  private Score score(Trial trial, Lab lab, Shelf shelf) throws IOException, InterruptedException {
    Path folder = options.output().resolve(trial.slug());
    Path recordings = folder.resolve("recordings");
    FileUtils.deleteDirectory(folder.toFile());
    Optional<Run> failedRecording = shelf.lend(trial, recordings);
    if (failedRecording.isPresent()) {
      return new Score(trial, false, failedRecording.get(), Optional.empty());
    }
    Run first = lab.replay(trial, recordings);
    first.writeTo(folder.resolve("first"));
    if (!options.twice() || !first.succeeded() || trial.bug().isPresent()) {
      return new Score(trial, true, first, Optional.empty());
    }
    Run second = lab.replay(trial, recordings);
    second.writeTo(folder.resolve("second"));
    return new Score(trial, true, first, Optional.of(second));
  }

  private static List<String> faultsOf(Trial trial, Lab lab)
      throws IOException, InterruptedException {
    List<String> faults = new ArrayList<>();
    for (Phone phone :
        trial.bug().isPresent() ? List.of(trial.target()) : List.of(trial.from(), trial.target())) {
      Run run = lab.walk(trial, phone);
      String name = trial.slug() + "-on-" + phone.key();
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
    List<Trial> trials = options.trials();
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
