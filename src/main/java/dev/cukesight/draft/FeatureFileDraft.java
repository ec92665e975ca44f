package dev.cukesight.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The feature that is being written. Until it is saved, its text is kept beside it as a draft. */
@API(status = INTERNAL)
public final class FeatureFileDraft {
  public static final String EXTENSION = ".draft";

  private final Path feature;
  private final Path path;
  private DraftScenario scenario;

  public FeatureFileDraft(Path feature, DraftScenario empty) {
    this.feature = feature;
    this.path = Path.of(feature + EXTENSION);
    this.scenario = empty;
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

  public DraftScenario scenario() {
    return scenario;
  }

  public List<DraftStep> steps() {
    return scenario.steps();
  }

  /** Replaces the steps after the opening, in the file too. With none, there is no file. */
  public void keep(List<DraftStep> others) throws IOException {
    if (others.isEmpty()) {
      scenario = scenario.withSteps(others);
      Files.deleteIfExists(path);
    } else {
      keep(scenario.withSteps(others));
    }
  }

  /** Replaces the whole scenario, in the file too. */
  public void keep(DraftScenario other) throws IOException {
    scenario = other;
    AtomicFile.write(path, scenario.asAFeature().getBytes(UTF_8));
  }

  /** Resumes a draft that the same command left. Any other file of that name is left alone. */
  public void resume() throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    scenario =
        scenario.withSteps(
            ScenarioFileReader.read(path).stream()
                .flatMap(spec -> spec.steps().stream())
                .skip(scenario.opening().size())
                .map(step -> new DraftStep(step.sentence()))
                .toList());
    if (!scenario.asAFeature().equals(Files.readString(path))) {
      throw new SettingsException(
          "%s holds unsaved work of another name, device or start. Repeat the command that began it, or move the file away."
              .formatted(path));
    }
  }

  /** Renames the draft, so the feature is never seen half written. */
  public void publish(boolean replace) throws IOException {
    if (replace) {
      Files.move(path, feature, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(path, feature);
    }
  }
}
