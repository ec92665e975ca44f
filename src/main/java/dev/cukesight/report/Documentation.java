package dev.cukesight.report;

import static java.util.stream.Collectors.toCollection;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.model.Usage;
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
record Documentation(List<Run> runs, List<Chapter> chapters, boolean needsEveryShard) {
  /** A scenario in one run. */
  record Result(Chapter.Case scenario, Attempt attempt) {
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
          + attempt.stop().flatMap(StepResult::written).map(step -> ":" + step.line()).orElse("");
    }
  }

  /** A part of a run that has no report here. */
  record MissingShard(Venue venue, int number, int of) {}

  /** A shard's own report does not need the others, as a merge does. */
  static Documentation of(
      List<Run> runs, boolean needsEveryShard, Gallery gallery, ReportSettings settings) {
    Map<List<String>, List<ChapterReader.Copy>> byShape = new LinkedHashMap<>();
    for (Run run : runs) {
      AttemptReader results = new AttemptReader(run, gallery);
      // A folder that was merged has a file once for each run, so the URI cannot tell whose a
      // pickle is.

      List<ChapterReader.Copy> copies = new ArrayList<>();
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
                      new ChapterReader.Copy(
                          run.info().pathOf(uri),
                          document.getFeature().orElseThrow(),
                          own,
                          results));
                });
      }
      copies.forEach(
          copy -> byShape.computeIfAbsent(copy.shape(), shape -> new ArrayList<>()).add(copy));
    }
    Ids ids = new Ids();
    return new Documentation(
        runs,
        byShape.values().stream()
            .sorted(Comparator.comparing(copies -> copies.get(0).path()))
            .map(copies -> new ChapterReader(copies, settings, ids).read())
            .toList(),
        needsEveryShard);
  }

  Stream<Chapter.Case> cases() {
    return chapters.stream().flatMap(Chapter::cases);
  }

  Tally tally() {
    return Tally.of(cases().map(Chapter.Case::status));
  }

  Stream<Result> results() {
    return cases()
        .flatMap(
            scenario ->
                scenario.attempts().stream()
                    .filter(attempt -> attempt.status() != Status.NOT_RUN)
                    .map(attempt -> new Result(scenario, attempt)));
  }

  List<Result> troubles() {
    return results().filter(result -> result.attempt.status().isTrouble()).toList();
  }

  List<Venue> venues() {
    return results()
        .flatMap(result -> result.attempt.venues().stream())
        .distinct()
        .sorted()
        .toList();
  }

  Usage usage() {
    return results().map(result -> result.attempt.usage()).reduce(Usage.NONE, Usage::plus);
  }

  List<String> emulationNotes() {
    return results()
        .flatMap(result -> result.attempt.notesTitled(Exhibit.EMULATED))
        .map(note -> note.replaceFirst("^the ", "The "))
        .distinct()
        .sorted()
        .toList();
  }

  List<String> errors() {
    return runs.stream().flatMap(Run::errors).distinct().toList();
  }

  Instant started() {
    return runs.stream().map(Run::started).min(Comparator.naturalOrder()).orElseThrow();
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
        .map(Run::info)
        .filter(info -> !needsEveryShard && info.shards() > 1)
        .findFirst();
  }

  boolean wasCutShort() {
    return runs.stream().anyMatch(run -> run.ended().isEmpty());
  }

  List<MissingShard> missingShards() {
    Set<MissingShard> here =
        runs.stream()
            .map(Run::info)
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
  Status status() {
    Status worst = Status.worstOf(cases().map(Chapter.Case::status));
    return worst == Status.FAILED || (isWhole() && errors().isEmpty()) ? worst : Status.UNDECIDED;
  }
}
