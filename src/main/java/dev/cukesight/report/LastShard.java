package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Shard;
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
    return Optional.of(RunInfo.in(reports, "Run without --failed first."))
        .filter(run -> run.shards() > 1)
        .map(run -> new Shard(run.shard(), run.shards()));
  }
}
