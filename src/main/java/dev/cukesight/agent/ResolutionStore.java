package dev.cukesight.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.store.FileNames;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.apiguardian.api.API;

/** The files that keep what a model has worked out. */
@API(status = INTERNAL)
public record ResolutionStore(CacheSettings cache, Evidence evidence) {
  static final Kind<Resolution> ACTIONS = new Kind<>("actions", Resolution.class);
  static final Kind<SavedSubject> SUBJECTS = new Kind<>("subjects", SavedSubject.class);
  static final Kind<Translator.Translation> TRANSLATIONS =
      new Kind<>("translations", Translator.Translation.class);
  static final Kind<SavedPlan> PLANS = new Kind<>("plans", SavedPlan.class);
  static final Kind<SavedChoices.Choice> CHOICES = new Kind<>("choices", SavedChoices.Choice.class);

  record Kind<T>(String folder, VersionedJson<T> format) {
    Kind(String folder, Class<T> type) {
      this(folder, new VersionedJson<>(type, 1));
    }
  }

  /** A page's path, without the parts that differ with the data. */
  static String pageOf(Observer observer) {
    Device device = observer.device();
    return observer
        .secrets()
        .redact(device.info().relativise(device.address()))
        .replaceFirst("\\?[^#]*", "")
        .replaceAll("[^/#]*\\d[^/#]*", "*");
  }

  /** Spares working out a key where nothing of the kind is kept. */
  boolean has(Kind<?> kind) {
    return cache.reads() && Files.isDirectory(cache.folder().resolve(kind.folder()));
  }

  boolean has(Kind<?> kind, String words, String context) {
    return cache.reads() && Files.exists(file(kind, words, context));
  }

  <T> Optional<T> read(Kind<T> kind, String words, String context) {
    Path file = file(kind, words, context);
    try {
      return has(kind, words, context) ? Optional.of(kind.format().read(file)) : Optional.empty();
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read " + file + ".",
          String.valueOf(e.getMessage()),
          "mend it, or delete it to have the model work it out again.");
    }
  }

  <T> void write(Kind<T> kind, String words, String context, T value) {
    try {
      if (cache.writes()) {
        kind.format().writeByLines(file(kind, words, context), value);
      }
    } catch (IOException e) {
      evidence.note(
          "Not saved",
          "The next run will ask the model again, as %s cannot be written to: %s"
              .formatted(cache.folder(), e));
    }
  }

  private Path file(Kind<?> kind, String words, String context) {
    String normal = Words.normalise(words);
    String key =
        UUID.nameUUIDFromBytes((normal + "\n" + context).getBytes(UTF_8))
            .toString()
            .replace("-", "");
    return cache
        .folder()
        .resolve(kind.folder())
        .resolve(FileNames.prefixFor(normal) + key + ".json");
  }
}
