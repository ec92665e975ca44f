package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Which shard the run in a reports folder was. Its list of failures is that shard's already, and
 * must not be split again.
 */
@API(status = INTERNAL)
public final class LastShard {
  private LastShard() {}

  /** Empty for a run of the whole suite. */
  public static Optional<Shard> in(Path reports) {
    Path file = reports.resolve(RunInfo.FILE);
    try {
      return Files.exists(file)
          ? Optional.of(RunInfo.FORMAT.read(file))
              .filter(run -> run.shards() > 1)
              .map(run -> new Shard(run.shard(), run.shards()))
          : Optional.empty();
    } catch (IOException e) {
      throw new SettingsException(
          "Could not read %s: %s. Run without --failed first.".formatted(file, e.getMessage()));
    }
  }
}
