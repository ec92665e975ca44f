package dev.cukesight.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The feature that is being written. Until it is saved, its text is kept beside it as a draft. */
@API(status = INTERNAL)
public final class FeatureFileDraft {
  public static final String EXTENSION = ".draft";

  private final Path path;

  public FeatureFileDraft(Path feature) {
    this.path = Path.of(feature + EXTENSION);
  }

  /** In the folder "features" if there is one, and otherwise in the working folder. */
  public static Path usualFileFor(String name) {
    String stem =
        StringUtils.strip(
            StringUtils.left(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-"), 60),
            "-");
    return Path.of(
        Files.isDirectory(Path.of("features")) ? "features" : "",
        (stem.isEmpty() ? "recording" : stem) + ".feature");
  }

  public static void requireAFeatureName(Path file) {
    if (!file.toString().endsWith(".feature")) {
      throw new SettingsException(
          "The output file %s must end in .feature, or Cucumber would pass over it."
              .formatted(file));
    }
  }

  public Path path() {
    return path;
  }

  public void keep(DraftScenario scenario) throws IOException {
    AtomicFile.write(path, scenario.asAFeature().getBytes(UTF_8));
  }

  public void delete() throws IOException {
    Files.deleteIfExists(path);
  }

  /**
   * The scenario in the draft, if there is a draft.
   *
   * @throws SettingsException when the file holds anything but one scenario of that name
   */
  public Optional<ScenarioSpec> read(String name) {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    List<ScenarioSpec> all = ScenarioFileReader.read(path);
    if (all.size() != 1 || !all.get(0).name().equalsIgnoreCase(name)) {
      throw new SettingsException(
          "%s holds unsaved work of another name. Repeat the command that began it, or move the file away."
              .formatted(path));
    }
    return Optional.of(all.get(0));
  }
}
