package dev.cukesight.report;

import static java.util.stream.Collectors.toCollection;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.settings.ReportSettings;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** What one or more runs show of the product. Every report is written from it. */
record LivingDocumentation(
    List<RunMessages> runs, List<FeatureReport> chapters, boolean needsEveryShard) {
  /** A scenario in one run. */
  record ScenarioResult(FeatureReport.ReportedScenario scenario, ScenarioAttempt attempt) {
    /** With the values that tell the rows of an outline apart. */
    String title() {
      String name =
          StringUtils.defaultIfBlank(scenario.name(), FilenameUtils.getName(scenario.path()));
      return scenario.values().isEmpty()
          ? name
          : name + ": " + StringUtils.abbreviate(String.join(" · ", scenario.values()), "…", 80);
    }

    /** The file and line of the step where it stopped. */
    String place() {
      return FilenameUtils.getName(scenario.path())
          + attempt.stop().flatMap(ReportedStep::written).map(step -> ":" + step.line()).orElse("");
    }
  }

  /** A part of a run that has no report here. */
  record MissingShard(ReportedDevice venue, int number, int of) {}

  /** A shard's own report does not need the others, as a merge does. */
  static LivingDocumentation of(
      List<RunMessages> runs,
      boolean needsEveryShard,
      AttachmentStore attachmentStore,
      ReportSettings settings) {
    Map<List<String>, List<FeatureReportReader.FeatureCopy>> byShape = new LinkedHashMap<>();
    for (RunMessages run : runs) {
      ScenarioAttemptReader results = new ScenarioAttemptReader(run, attachmentStore);
      // A folder that was merged has a file once for each run, so the URI cannot tell whose a
      // pickle is.

      List<FeatureReportReader.FeatureCopy> copies = new ArrayList<>();
      Map<String, List<Pickle>> latestByUri = new HashMap<>();
      for (Envelope message : run.messages()) {
        message
            .getPickle()
            .ifPresent(
                pickle ->
                    latestByUri
                        .computeIfAbsent(pickle.getUri(), uri -> new ArrayList<>())
                        .add(pickle));
        message
            .getGherkinDocument()
            .filter(document -> document.getFeature().isPresent())
            .ifPresent(
                document -> {
                  String uri = document.getUri().orElse("");
                  List<Pickle> own = new ArrayList<>();
                  latestByUri.put(uri, own);
                  copies.add(
                      new FeatureReportReader.FeatureCopy(
                          run.info().pathOf(uri),
                          document.getFeature().orElseThrow(),
                          own,
                          results));
                });
      }
      copies.forEach(
          copy -> byShape.computeIfAbsent(copy.shape(), shape -> new ArrayList<>()).add(copy));
    }
    StableIds ids = new StableIds();
    return new LivingDocumentation(
        runs,
        byShape.values().stream()
            .sorted(Comparator.comparing(copies -> copies.get(0).path()))
            .map(copies -> new FeatureReportReader(copies, settings, ids).read())
            .toList(),
        needsEveryShard);
  }

  Stream<FeatureReport.ReportedScenario> cases() {
    return chapters.stream().flatMap(FeatureReport::cases);
  }

  StatusCounts tally() {
    return StatusCounts.of(cases().map(FeatureReport.ReportedScenario::status));
  }

  Stream<ScenarioResult> results() {
    return cases()
        .flatMap(
            scenario ->
                scenario.attempts().stream()
                    .filter(attempt -> attempt.status() != ReportStatus.NOT_RUN)
                    .map(attempt -> new ScenarioResult(scenario, attempt)));
  }

  List<ScenarioResult> troubles() {
    return results().filter(result -> result.attempt.status().isTrouble()).toList();
  }

  List<ReportedDevice> venues() {
    return results()
        .flatMap(result -> result.attempt.venues().stream())
        .distinct()
        .sorted()
        .toList();
  }

  ModelUsage usage() {
    return results()
        .map(result -> result.attempt.usage())
        .reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  List<String> emulationNotes() {
    return results()
        .flatMap(result -> result.attempt.notesTitled(Attachment.EMULATED))
        .map(note -> note.replaceFirst("^the ", "The "))
        .distinct()
        .sorted()
        .toList();
  }

  List<String> errors() {
    return runs.stream().flatMap(RunMessages::errors).distinct().toList();
  }

  Instant started() {
    return runs.stream().map(RunMessages::started).min(Comparator.naturalOrder()).orElseThrow();
  }

  /** Of all runs together. */
  Duration time() {
    return runs.stream()
        .map(run -> Duration.between(run.started(), run.ended().orElseGet(run::lastStepEnded)))
        .reduce(Duration.ZERO, Duration::plus);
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

  List<MissingShard> missingShards() {
    Set<MissingShard> here =
        runs.stream()
            .map(RunMessages::info)
            .map(info -> new MissingShard(info.start(), info.shard(), info.shards()))
            .collect(toCollection(LinkedHashSet::new));
    return !needsEveryShard
        ? List.of()
        : here.stream()
            .flatMap(
                shard ->
                    IntStream.rangeClosed(1, shard.of)
                        .mapToObj(number -> new MissingShard(shard.venue, number, shard.of)))
            .distinct()
            .filter(shard -> !here.contains(shard))
            .toList();
  }

  /** Whether every run is here, and reached its end. */
  boolean isWhole() {
    return !wasCutShort() && missingShards().isEmpty();
  }

  /** Passed only if something ran, and nothing went wrong or is missing. */
  ReportStatus status() {
    ReportStatus worst = ReportStatus.worstOf(cases().map(FeatureReport.ReportedScenario::status));
    return worst == ReportStatus.FAILED || (isWhole() && errors().isEmpty())
        ? worst
        : ReportStatus.UNDECIDED;
  }
}
