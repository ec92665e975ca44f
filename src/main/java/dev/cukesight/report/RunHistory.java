package dev.cukesight.report;

import static java.util.stream.Collectors.toCollection;

import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the last runs ended, oldest first. */
record RunHistory(List<Entry> runs) {
  static final String FILE = "history.json";
  static final RunHistory NONE = new RunHistory(List.of());

  private static final int KEPT = 20;
  private static final VersionedJson<RunHistory> FORMAT = new VersionedJson<>(RunHistory.class, 1);

  /**
   * One run, or one merge of several.
   *
   * @param passed the {@link ScenarioAttempt#historyKey} of each scenario that passed
   */
  record Entry(
      String id,
      long epochSecond,
      StatusCounts tally,
      Set<String> passed,
      Set<String> failed,
      Set<String> undecided) {
    Instant started() {
      return Instant.ofEpochSecond(epochSecond);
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
            keysOf(latest, ReportStatus.PASSED),
            keysOf(latest, ReportStatus.FAILED),
            keysOf(latest, ReportStatus.UNDECIDED));
    List<Entry> all =
        Stream.concat(runs.stream().filter(run -> !run.id.equals(entry.id)), Stream.of(entry))
            .sorted(Comparator.comparing(Entry::epochSecond))
            .toList();
    return new RunHistory(all.subList(Math.max(0, all.size() - KEPT), all.size()));
  }

  List<ReportStatus> of(ScenarioAttempt attempt) {
    return runs.stream()
        .map(run -> run.statusOf(attempt.historyKey()))
        .filter(status -> status != ReportStatus.NOT_RUN)
        .toList();
  }

  /** Whether the same steps have gone from passing to not, or back, more than once. */
  boolean isFlaky(ScenarioAttempt attempt) {
    List<ReportStatus> past = of(attempt);
    return IntStream.range(1, past.size())
            .filter(
                at -> past.get(at).isFailedOrUndecided() != past.get(at - 1).isFailedOrUndecided())
            .count()
        > 1;
  }

  private static Set<String> keysOf(LivingDocumentation documentation, ReportStatus status) {
    return documentation
        .attempts()
        .filter(attempt -> attempt.status() == status)
        .map(ScenarioAttempt::historyKey)
        .collect(toCollection(TreeSet::new));
  }
}
