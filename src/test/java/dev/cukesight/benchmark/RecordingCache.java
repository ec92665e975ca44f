package dev.cukesight.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;

/**
 * Keeps each journey's recording between runs, until its steps change. Nothing is replayed from
 * here, so it has no routes.
 */
final class RecordingCache {
  private static final Path ROOT = Path.of("target/replay-benchmark/recordings");

  private final JourneyRunner runner;
  private final boolean afresh;
  private final Map<Path, Object> locks = new ConcurrentHashMap<>();
  private final Map<Path, JourneyResult> made = new ConcurrentHashMap<>();

  RecordingCache(JourneyRunner runner, boolean afresh) {
    this.runner = runner;
    this.afresh = afresh;
  }

  /** Copies the recording into the folder, or returns the run that failed to make one. */
  Optional<JourneyResult> copyTo(ReplayTrial trial, Path folder)
      throws IOException, InterruptedException {
    Path place = ROOT.resolve(trial.slugOf(trial.journey()));
    Path stamp = place.resolve("steps.txt");
    String steps = trial.from() + "\n" + String.join("\n", trial.sentencesOn(trial.from()));
    synchronized (locks.computeIfAbsent(place, key -> new Object())) {
      if (!made.containsKey(place)
          && (afresh || !Files.exists(stamp) || !Files.readString(stamp).equals(steps))) {
        FileUtils.deleteDirectory(place.toFile());
        JourneyResult run = runner.record(trial, place.resolve("recordings"));
        run.writeTo(place.resolve("run"));
        made.put(place, run);
        if (run.succeeded()) {
          Files.writeString(stamp, steps);
        }
      }
      if (!Files.exists(stamp)) {
        return Optional.of(made.get(place));
      }
      FileUtils.copyDirectory(place.resolve("recordings").toFile(), folder.toFile());
      return Optional.empty();
    }
  }
}
