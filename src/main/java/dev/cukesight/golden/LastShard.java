package dev.cukesight.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Shard;
import dev.cukesight.store.AtomicFile;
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
public record LastShard(Path reports) {
  public void keep(Optional<Shard> shard) {
    try {
      if (shard.isPresent()) {
        AtomicFile.write(file(), (shard.get() + "\n").getBytes(UTF_8));
      } else {
        Files.deleteIfExists(file());
      }
    } catch (IOException e) {
      throw new SettingsException(
          "Could not write to %s (%s). Set cukesight.reports to a folder that can be written to."
              .formatted(reports, e.getMessage()));
    }
  }

  /** As the setting is written; empty for a run of the whole suite. */
  public Optional<String> read() throws IOException {
    return Files.exists(file()) ? Optional.of(Files.readString(file()).strip()) : Optional.empty();
  }

  private Path file() {
    return reports.resolve("shard.txt");
  }
}
