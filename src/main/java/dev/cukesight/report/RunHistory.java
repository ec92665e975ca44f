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
import java.util.function.Function;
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
   * @param passed each scenario's {@link ScenarioAttempt#sameness}, as are the other two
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

    private Stream<ReportStatus> statusOf(String scenario) {
      return Stream.ofNullable(
          failed.contains(scenario)
              ? ReportStatus.FAILED
              : undecided.contains(scenario)
                  ? ReportStatus.UNDECIDED
                  : passed.contains(scenario) ? ReportStatus.PASSED : null);
    }
  }

  static RunHistory read(Path folder) throws IOException {
    return Files.exists(folder.resolve(FILE)) ? FORMAT.read(folder.resolve(FILE)) : NONE;
  }

  void write(Path folder) throws IOException {
    FORMAT.writeCompactly(folder.resolve(FILE), this);
  }

  /** A run that is reported again takes its own place. */
  RunHistory with(LivingDocumentation latest) {
    String id = StableIds.of(latest.runs().stream().map(RunMessages::id).sorted().toList());
    Function<ReportStatus, Set<String>> ended =
        status ->
            latest
                .results()
                .map(LivingDocumentation.ScenarioResult::attempt)
                .filter(attempt -> attempt.status() == status)
                .map(ScenarioAttempt::sameness)
                .collect(toCollection(TreeSet::new));
    List<Entry> all =
        Stream.concat(
                runs.stream().filter(run -> !run.id.equals(id)),
                Stream.of(
                    new Entry(
                        id,
                        latest.started().getEpochSecond(),
                        latest.tally(),
                        ended.apply(ReportStatus.PASSED),
                        ended.apply(ReportStatus.FAILED),
                        ended.apply(ReportStatus.UNDECIDED))))
            .sorted(Comparator.comparing(Entry::epochSecond))
            .toList();
    return new RunHistory(all.subList(Math.max(0, all.size() - KEPT), all.size()));
  }

  List<ReportStatus> of(ScenarioAttempt attempt) {
    return runs.stream().flatMap(run -> run.statusOf(attempt.sameness())).toList();
  }

  /** Whether the same steps have gone from passing to not, or back, more than once. */
  boolean isFlaky(ScenarioAttempt attempt) {
    List<ReportStatus> past = of(attempt);
    return IntStream.range(1, past.size())
            .filter(at -> past.get(at).isTrouble() != past.get(at - 1).isTrouble())
            .count()
        > 1;
  }
}
