package dev.cukesight.report;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the last runs ended, oldest first. */
record RunHistory(List<Entry> runs) {
  static final String FILE = "history.json";
  static final RunHistory NONE = new RunHistory(List.of());

  private static final int KEPT = 20;
  private static final VersionedJson<RunHistory> FORMAT =
      new VersionedJson<>(RunHistory.class, 2, List.of(RunHistory::addFlaky));

  /**
   * One run, or one merge of several.
   *
   * @param passed the {@link ScenarioAttempt#historyKey} of each scenario that passed. One on
   *     several devices also has a key for each device where it counts.
   * @param flaky those of them that passed only on a retry
   */
  record Entry(
      String id,
      long epochSecond,
      StatusCounts tally,
      Set<String> passed,
      Set<String> failed,
      Set<String> undecided,
      Set<String> flaky) {
    Instant started() {
      return Instant.ofEpochSecond(epochSecond);
    }

    int flakyCount() {
      return flaky.size();
    }

    /** Not run for a scenario that the run did not have. */
    private ReportStatus statusOf(String key) {
      if (failed.contains(key)) {
        return ReportStatus.FAILED;
      }
      if (undecided.contains(key)) {
        return ReportStatus.UNDECIDED;
      }
      return passed.contains(key) ? ReportStatus.PASSED : ReportStatus.NOT_RUN;
    }
  }

  /** How a scenario ended in one run. */
  record PastResult(ReportStatus status, boolean isFlaky) {
    /** The name in styles and the report's words. */
    String key() {
      return isFlaky ? "flaky" : status.key();
    }
  }

  static RunHistory read(Path folder) throws IOException {
    return Files.exists(folder.resolve(FILE)) ? FORMAT.read(folder.resolve(FILE)) : NONE;
  }

  void write(Path folder) throws IOException {
    FORMAT.writeCompactly(folder.resolve(FILE), this);
  }

  /** A run that is reported again replaces its earlier entry. */
  RunHistory with(LivingDocumentation latest) {
    Entry entry =
        new Entry(
            latest.id(),
            latest.started().getEpochSecond(),
            latest.tally(),
            keysOf(latest, attempt -> attempt.status() == ReportStatus.PASSED),
            keysOf(latest, attempt -> attempt.status() == ReportStatus.FAILED),
            keysOf(latest, attempt -> attempt.status() == ReportStatus.UNDECIDED),
            latest.passedOnARetry().stream()
                .map(result -> result.attempt().historyKey())
                .collect(toCollection(TreeSet::new)));
    List<Entry> all =
        Stream.concat(runs.stream().filter(run -> !run.id.equals(entry.id)), Stream.of(entry))
            .sorted(Comparator.comparing(Entry::epochSecond))
            .toList();
    return new RunHistory(all.subList(Math.max(0, all.size() - KEPT), all.size()));
  }

  List<PastResult> of(ScenarioAttempt attempt) {
    return of(attempt.historyKey());
  }

  /** Those of a scenario's several devices on which its result keeps changing. */
  List<ReportedDevice> flakyDevicesOf(ScenarioAttempt attempt) {
    return attempt.allDevices().stream().filter(device -> isFlaky(keyOn(device, attempt))).toList();
  }

  private List<PastResult> of(String key) {
    return runs.stream()
        .map(run -> new PastResult(run.statusOf(key), run.flaky.contains(key)))
        .filter(past -> past.status != ReportStatus.NOT_RUN)
        .toList();
  }

  /**
   * Whether the same steps have passed only on a retry, or gone from passing to not, or back, more
   * than once.
   */
  boolean isFlaky(ScenarioAttempt attempt) {
    return isFlaky(attempt.historyKey());
  }

  private boolean isFlaky(String key) {
    List<ReportStatus> past = of(key).stream().map(PastResult::status).toList();
    return of(key).stream().anyMatch(PastResult::isFlaky)
        || IntStream.range(1, past.size())
                .filter(
                    at ->
                        past.get(at).isFailedOrUndecided()
                            != past.get(at - 1).isFailedOrUndecided())
                .count()
            > 1;
  }

  private static void addFlaky(ObjectNode version1) {
    for (JsonNode run : version1.path("runs")) {
      if (run instanceof ObjectNode entry) {
        entry.putArray("flaky");
      }
    }
  }

  private static Set<String> keysOf(
      LivingDocumentation documentation, Predicate<ScenarioAttempt> wanted) {
    return documentation
        .attempts()
        .filter(wanted)
        .flatMap(
            attempt ->
                Stream.concat(
                    Stream.of(attempt.historyKey()),
                    attempt.devices().stream()
                        .filter(device -> attempt.allDevices().size() > 1)
                        .map(device -> keyOn(device, attempt))))
        .collect(toCollection(TreeSet::new));
  }

  private static String keyOn(ReportedDevice device, ScenarioAttempt attempt) {
    return StableIds.of(List.of(attempt.historyKey(), device.key()));
  }
}
