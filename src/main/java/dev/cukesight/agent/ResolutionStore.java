package dev.cukesight.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.store.FileNames;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.apiguardian.api.API;

/**
 * The files that keep what a model has worked out.
 *
 * @param maySave asked before each writing
 */
@API(status = INTERNAL)
public record ResolutionStore(
    CacheSettings cache, AttachmentSink evidence, BooleanSupplier maySave) {
  static final FileKind<SavedResolution> ACTIONS = new FileKind<>("actions", SavedResolution.class);
  static final FileKind<SavedCheckSubject> SUBJECTS =
      new FileKind<>("subjects", SavedCheckSubject.class);
  static final FileKind<StepTranslator.Translation> TRANSLATIONS =
      new FileKind<>("translations", StepTranslator.Translation.class);
  static final FileKind<SavedPlan> PLANS = new FileKind<>("plans", SavedPlan.class);
  static final FileKind<SavedChoiceReader.Choice> CHOICES =
      new FileKind<>("choices", SavedChoiceReader.Choice.class);

  record FileKind<T>(String folder, VersionedJson<T> format) {
    FileKind(String folder, Class<T> type) {
      this(folder, new VersionedJson<>(type, 1));
    }
  }

  /** A page's path, without the parts that differ with the data. */
  static String pageOf(ScreenObserver observer) {
    Device device = observer.device();
    String address = observer.secrets().redact(device.info().relativise(device.address()));
    return address.replaceFirst("\\?[^#]*", "").replaceAll("[^/#]*\\d[^/#]*", "*");
  }

  /** Whether any file of the kind is kept, which spares working out a key. */
  boolean has(FileKind<?> kind) {
    return cache.reads() && Files.isDirectory(cache.folder().resolve(kind.folder()));
  }

  boolean has(FileKind<?> kind, String words, String context) {
    return cache.reads() && Files.exists(file(kind, words, context));
  }

  <T> Optional<T> read(FileKind<T> kind, String words, String context) {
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

  <T> void write(FileKind<T> kind, String words, String context, T value) {
    try {
      if (cache.writes() && maySave.getAsBoolean()) {
        kind.format().writeByLines(file(kind, words, context), value);
      }
    } catch (IOException e) {
      evidence.note(
          "Not saved",
          "The next run will ask the model again, as %s cannot be written to: %s"
              .formatted(cache.folder(), e));
    }
  }

  private Path file(FileKind<?> kind, String words, String context) {
    String normal = Words.normalise(words);
    UUID key = UUID.nameUUIDFromBytes((normal + "\n" + context).getBytes(UTF_8));
    String name = FileNames.prefixFor(normal) + key.toString().replace("-", "") + ".json";
    return cache.folder().resolve(kind.folder()).resolve(name);
  }
}
