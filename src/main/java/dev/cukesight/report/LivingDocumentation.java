package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.model.ModelUsage;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What one or more runs show of the product. Every report is written from this.
 *
 * @param needsEveryShard true for a merge, and false for the report of one shard
 */
record LivingDocumentation(
    List<RunMessages> runs, List<FeatureReport> features, boolean needsEveryShard) {
  /** A scenario in one run. */
  record ScenarioResult(ReportedScenario scenario, ScenarioAttempt attempt) {
    /** With the values that tell the rows of an outline apart. */
    String title() {
      String name =
          StringUtils.defaultIfBlank(scenario.name(), FilenameUtils.getName(scenario.path()));
      String values = StringUtils.abbreviate(String.join(" · ", scenario.values()), "…", 80);
      return scenario.values().isEmpty() ? name : name + ": " + values;
    }

    /** The file and line of the step where the scenario stopped. */
    String place() {
      return FilenameUtils.getName(scenario.path())
          + stoppedAt().map(step -> ":" + step.line()).orElse("");
    }

    /** The attempts that were retried before this one. */
    List<ScenarioResult> retried() {
      return attempt.earlier().stream().map(each -> new ScenarioResult(scenario, each)).toList();
    }

    Optional<WrittenStep> stoppedAt() {
      return attempt.stop().flatMap(ReportedStep::written);
    }
  }

  record Emulation(ReportedDevice device, boolean inABrowser) {
    static Emulation of(String note) {
      String name = StringUtils.substringBefore(note, " is ");
      return new Emulation(ReportedDevice.titled(name), note.contains(Attachment.IN_A_BROWSER));
    }
  }

  record DeviceShard(ReportedDevice device, int number, int of) {}

  /** The same for the same runs, in any order. */
  String id() {
    return StableIds.of(runs.stream().map(RunMessages::id).sorted().toList());
  }

  List<ReportedScenario> scenarios() {
    return features.stream().flatMap(feature -> feature.scenarios().stream()).toList();
  }

  StatusCounts tally() {
    return StatusCounts.of(scenarios());
  }

  /** How many scenarios passed only on a retry. */
  int passedOnRetries() {
    return features.stream().mapToInt(FeatureReport::passedOnRetries).sum();
  }

  List<String> flakyPlaces() {
    return runs.stream().flatMap(RunMessages::flakyPlaces).distinct().sorted().toList();
  }

  Stream<ScenarioResult> results() {
    return scenarios().stream()
        .flatMap(each -> each.attempts().stream().map(run -> new ScenarioResult(each, run)))
        .filter(result -> result.attempt.status() != ReportStatus.NOT_RUN);
  }

  List<ScenarioResult> passedOnARetry() {
    return results().filter(result -> result.attempt.passedOnARetry()).toList();
  }

  Stream<ScenarioAttempt> attempts() {
    return results().map(ScenarioResult::attempt);
  }

  List<ReportedDevice> devices() {
    return attempts()
        .flatMap(attempt -> attempt.allDevices().stream())
        .distinct()
        .sorted()
        .toList();
  }

  ModelUsage usage() {
    return attempts()
        .map(ScenarioAttempt::usageWithRetries)
        .reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  List<String> emulationNotes() {
    return attempts()
        .flatMap(attempt -> attempt.notesTitled(Attachment.EMULATED))
        .map(note -> note.replaceFirst("^the ", "The "))
        .distinct()
        .sorted()
        .toList();
  }

  /** The same notes, for the page to word in its language. */
  List<Emulation> emulations() {
    return attempts()
        .flatMap(attempt -> attempt.notesTitled(Attachment.EMULATED))
        .distinct()
        .map(Emulation::of)
        .sorted(Comparator.comparing(Emulation::device))
        .toList();
  }

  List<String> errors() {
    return runs.stream().flatMap(RunMessages::errors).distinct().toList();
  }

  Instant started() {
    return runs.stream().map(RunMessages::started).min(Comparator.naturalOrder()).orElseThrow();
  }

  /** The sum of the runs' times. */
  Duration time() {
    return runs.stream().map(RunMessages::time).reduce(Duration.ZERO, Duration::plus);
  }

  /** Present for the report of one shard. */
  Optional<RunInfo> shard() {
    return runs.stream()
        .map(RunMessages::info)
        .filter(info -> !needsEveryShard && info.shards() > 1)
        .findFirst();
  }

  boolean wasCutShort() {
    return runs.stream().anyMatch(run -> run.ended().isEmpty());
  }

  List<DeviceShard> missingShards() {
    Set<DeviceShard> needed = new LinkedHashSet<>();
    Set<DeviceShard> present = new HashSet<>();
    for (RunMessages run : runs) {
      RunInfo info = run.info();
      present.add(new DeviceShard(info.firstDevice(), info.shard(), info.shards()));
      for (int number = 1; needsEveryShard && number <= info.shards(); number++) {
        needed.add(new DeviceShard(info.firstDevice(), number, info.shards()));
      }
    }
    return needed.stream().filter(shard -> !present.contains(shard)).toList();
  }

  /** Whether every run is here, and reached its end. */
  boolean isWhole() {
    return !wasCutShort() && missingShards().isEmpty();
  }

  /** Passed only if something ran, and nothing went wrong or is missing. */
  ReportStatus status() {
    ReportStatus worst = ReportStatus.worstOf(attempts().map(ScenarioAttempt::status));
    return worst == ReportStatus.FAILED || (isWhole() && errors().isEmpty())
        ? worst
        : ReportStatus.UNDECIDED;
  }
}
