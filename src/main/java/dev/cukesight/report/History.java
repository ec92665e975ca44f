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
record History(List<Entry> runs) {
  static final String FILE = "history.json";
  static final History NONE = new History(List.of());

  private static final int KEPT = 20;
  private static final VersionedJson<History> FORMAT = new VersionedJson<>(History.class, 1);

  /**
   * One run, or one merge of several.
   *
   * @param passed each scenario's {@link Attempt#sameness}, as are the other two
   */
  record Entry(
      String id,
      long epochSecond,
      Tally tally,
      Set<String> passed,
      Set<String> failed,
      Set<String> undecided) {
    Instant started() {
      return Instant.ofEpochSecond(epochSecond);
    }

    private Stream<Status> statusOf(String scenario) {
      return Stream.ofNullable(
          failed.contains(scenario)
              ? Status.FAILED
              : undecided.contains(scenario)
                  ? Status.UNDECIDED
                  : passed.contains(scenario) ? Status.PASSED : null);
    }
  }

  static History read(Path folder) throws IOException {
    return Files.exists(folder.resolve(FILE)) ? FORMAT.read(folder.resolve(FILE)) : NONE;
  }

  void write(Path folder) throws IOException {
    FORMAT.writeCompactly(folder.resolve(FILE), this);
  }

  /** A run that is reported again takes its own place. */
  History with(Documentation latest) {
    String id = Ids.of(latest.runs().stream().map(Run::id).sorted().toList());
    Function<Status, Set<String>> ended =
        status ->
            latest
                .results()
                .map(Documentation.Result::attempt)
                .filter(attempt -> attempt.status() == status)
                .map(Attempt::sameness)
                .collect(toCollection(TreeSet::new));
    List<Entry> all =
        Stream.concat(
                runs.stream().filter(run -> !run.id.equals(id)),
                Stream.of(
                    new Entry(
                        id,
                        latest.started().getEpochSecond(),
                        latest.tally(),
                        ended.apply(Status.PASSED),
                        ended.apply(Status.FAILED),
                        ended.apply(Status.UNDECIDED))))
            .sorted(Comparator.comparing(Entry::epochSecond))
            .toList();
    return new History(all.subList(Math.max(0, all.size() - KEPT), all.size()));
  }

  List<Status> of(Attempt attempt) {
    return runs.stream().flatMap(run -> run.statusOf(attempt.sameness())).toList();
  }

  /** Whether the same steps have gone from passing to not, or back, more than once. */
  boolean isFlaky(Attempt attempt) {
    List<Status> past = of(attempt);
    return IntStream.range(1, past.size())
            .filter(at -> past.get(at).isTrouble() != past.get(at - 1).isTrouble())
            .count()
        > 1;
  }
}
