package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Deletes the cached verdicts that no run has used for a time. */
@API(status = INTERNAL)
public record VerdictCachePruning(int deleted, int kept) {
  /** A partial file that is older than this was left by a run that was killed. */
  private static final Duration LONGEST_WRITE = Duration.ofMinutes(1);

  public static VerdictCachePruning of(Path cacheFolder, Duration unusedFor, boolean dryRun)
      throws IOException {
    Path root = cacheFolder.resolve(VerdictCache.FOLDER);
    int deleted = 0;
    int kept = 0;
    Instant now = Instant.now();
    for (Path state : entriesOf(root, "[0-9a-f]{24}")) {
      for (Path file : entriesOf(state, ".*[0-9a-f]{12}\\.json|\\..*\\.partial")) {
        boolean verdict = file.toString().endsWith(".json");
        boolean stale =
            Instant.ofEpochMilli(file.toFile().lastModified())
                .isBefore(now.minus(verdict ? unusedFor : LONGEST_WRITE));
        if (stale && !dryRun) {
          Files.deleteIfExists(file);
        }
        deleted += verdict && stale ? 1 : 0;
        kept += verdict && !stale ? 1 : 0;
      }
      if (!dryRun) {
        deleteIfEmpty(state);
      }
    }
    return new VerdictCachePruning(deleted, kept);
  }

  private static void deleteIfEmpty(Path folder) throws IOException {
    try {
      Files.deleteIfExists(folder);
    } catch (DirectoryNotEmptyException inUse) {
      // The folder still has verdicts, or a file that is not ours.
    }
  }

  private static List<Path> entriesOf(Path folder, String name) throws IOException {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> String.valueOf(entry.getFileName()).matches(name)).toList();
    }
  }
}
