package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ContradictoryClaims;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.store.Digests;
import dev.cukesight.store.FileNames;
import dev.cukesight.store.VersionedJson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The verdict cache of one run, for all its threads. Each screen has a folder and each claim a
 * file, which is never changed in place: so runs need no lock, and branches merge without conflict.
 */
@API(status = INTERNAL)
public final class VerdictCache {
  static final String FOLDER = "verdicts";

  private static final VersionedJson<StoredVerdict> FORMAT =
      new VersionedJson<>(StoredVerdict.class, 1);

  /** The state is a digest of all that the model was shown and told, and of which model it was. */
  record Key(String state, String claim) {}

  private final CacheSettings cache;
  private final Map<String, Set<String>> passedOnState = new HashMap<>();
  private final List<Path> written = new ArrayList<>();
  private boolean distrusted;

  public VerdictCache(CacheSettings cache) {
    this.cache = cache;
  }

  boolean isReadable() {
    return cache.reads();
  }

  Path fileOf(Key key) {
    String digest = StringUtils.left(Digests.of(List.of(key.claim())), 12);
    return folderOf(key).resolve(FileNames.prefixFor(key.claim()) + digest + ".json");
  }

  private Path folderOf(Key key) {
    return cache.folder().resolve(FOLDER).resolve(StringUtils.left(key.state(), 24));
  }

  Optional<StoredVerdict> read(Key key) throws IOException {
    Path file = fileOf(key);
    if (!cache.reads() || !Files.exists(file)) {
      return Optional.empty();
    }
    try {
      StoredVerdict stored = FORMAT.read(file);
      if (!stored.claim().equals(key.claim())) {
        throw new IOException("it is about another claim");
      }
      if (cache.writes()) {
        markAsUsed(file);
      }
      return Optional.of(stored);
    } catch (NoSuchFileException justPruned) {
      return Optional.empty();
    }
  }

  /** Returns why the verdict could not be written, if it should have been. */
  synchronized Optional<String> write(Key key, StoredVerdict verdict) {
    Path file = fileOf(key);
    if (!cache.writes() || distrusted || FORMAT.isNewer(file)) {
      return Optional.empty();
    }
    try {
      FORMAT.write(file, verdict);
      written.add(file);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(
          "The next run will ask the model again, as %s cannot be written to: %s"
              .formatted(cache.folder(), e));
    }
  }

  /** Drops all of this run's verdicts, as its model has passed a control claim. */
  synchronized void distrust() {
    distrusted = true;
    written.forEach(file -> FileUtils.deleteQuietly(file.toFile()));
    written.clear();
  }

  /** Notes a pass, or returns an opposite claim that has passed on that state, in any run. */
  synchronized Optional<String> passUnlessOpposed(Key key) {
    Set<String> passed = passedOnState.computeIfAbsent(key.state(), state -> storedPasses(key));
    Optional<String> opposite =
        passed.stream().filter(other -> ContradictoryClaims.are(key.claim(), other)).findFirst();
    if (opposite.isEmpty()) {
      passed.add(key.claim());
    }
    return opposite;
  }

  private Set<String> storedPasses(Key key) {
    Set<String> claims = new TreeSet<>();
    File[] files = folderOf(key).toFile().listFiles((folder, name) -> name.endsWith(".json"));
    for (File file : files == null || !cache.reads() ? new File[0] : files) {
      try {
        Optional.of(FORMAT.read(file.toPath()))
            .filter(StoredVerdict::passed)
            .ifPresent(stored -> claims.add(stored.claim()));
      } catch (IOException unreadable) {
        // Such a file can pass nothing, and is reported when its own claim is asked.
      }
    }
    return claims;
  }

  private static void markAsUsed(Path file) {
    try {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
    } catch (IOException notOurs) {
      // The verdict still holds. At worst it is pruned, and asked again.
    }
  }
}
