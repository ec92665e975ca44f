package dev.cukesight.glue;

import dev.cukesight.run.RecordingDependencies;
import io.cucumber.core.gherkin.Pickle;
import java.io.File;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;

/** Deals scenarios out to shards, the same way on every machine. */
final class ShardSplitter {
  /** A file's folder decides last, as it differs from one checkout to the next. */
  private static final Comparator<Pickle> ORDER =
      Comparator.comparing((Pickle pickle) -> FilenameUtils.getName(pathOf(pickle)))
          .thenComparingInt(pickle -> pickle.getLocation().getLine())
          .thenComparing(Pickle::getName)
          .thenComparing(ShardSplitter::pathOf);

  private record Load(int shard, int scenarios, int steps) {}

  private ShardSplitter() {}

  /**
   * Each scenario's shard. Their numbers of scenarios are as even as can be, and then their steps.
   */
  static Map<Pickle, Integer> of(Collection<Pickle> scenarios, int shards) {
    List<Pickle> ordered = scenarios.stream().sorted(ORDER).toList();
    List<List<Pickle>> largestFirst =
        RecordingDependencies.among(ordered.stream().map(KnownScenarios::specOf).toList()).stream()
            .map(group -> group.stream().map(ordered::get).toList())
            .sorted(
                Comparator.<List<Pickle>>comparingInt(List::size)
                    .thenComparingInt(ShardSplitter::stepsIn)
                    .reversed())
            .toList();
    Queue<Load> lightestFirst =
        new PriorityQueue<>(
            Comparator.comparingInt(Load::scenarios)
                .thenComparingInt(Load::steps)
                .thenComparingInt(Load::shard));
    IntStream.rangeClosed(1, shards).forEach(shard -> lightestFirst.add(new Load(shard, 0, 0)));
    Map<Pickle, Integer> dealt = new HashMap<>();
    for (List<Pickle> group : largestFirst) {
      Load load = lightestFirst.remove();
      group.forEach(scenario -> dealt.put(scenario, load.shard()));
      lightestFirst.add(
          new Load(load.shard(), load.scenarios() + group.size(), load.steps() + stepsIn(group)));
    }
    return dealt;
  }

  private static int stepsIn(List<Pickle> group) {
    return group.stream().mapToInt(pickle -> pickle.getSteps().size()).sum();
  }

  /**
   * Cucumber names a file under the working folder by a relative path, and macOS may part accents
   * from letters.
   */
  private static String pathOf(Pickle pickle) {
    String path = pickle.getUri().getSchemeSpecificPart();
    return Normalizer.normalize(
        FilenameUtils.separatorsToUnix(
            pickle.getUri().getScheme().equals("file") ? new File(path).getAbsolutePath() : path),
        Normalizer.Form.NFC);
  }
}
