package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;

/** The feature that is being written. Until it is saved, its text is kept beside it as a draft. */
final class FeatureFileDraft {
  record StepLine(String keyword, String text) {}

  private final StudioOptions options;
  private final List<DraftStep> opening;
  private final Path path;
  private List<DraftStep> steps = List.of();

  /**
   * @param opening the steps that come before the recording
   */
  FeatureFileDraft(StudioOptions options, List<DraftStep> opening) {
    this.options = options;
    this.opening = opening;
    this.path = Path.of(options.feature() + ".draft");
  }

  Path path() {
    return path;
  }

  List<DraftStep> opening() {
    return opening;
  }

  List<DraftStep> steps() {
    return steps;
  }

  /** Replaces the steps, in the file too. With no steps, there is no file. */
  void keep(List<DraftStep> others) throws IOException {
    steps = List.copyOf(others);
    if (steps.isEmpty()) {
      Files.deleteIfExists(path);
    } else {
      AtomicFile.write(path, text().getBytes(UTF_8));
    }
  }

  /** The opening, and then the steps. */
  List<StepLine> lines() {
    List<StepLine> lines = new ArrayList<>();
    opening.forEach(
        step -> lines.add(new StepLine(lines.isEmpty() ? "Given" : "And", step.text())));
    String last = "";
    for (DraftStep step : steps) {
      String keyword = step.isCheck() ? "Then" : "When";
      lines.add(new StepLine(keyword.equals(last) ? "And" : keyword, step.text()));
      last = keyword;
    }
    return lines;
  }

  /** The environment variables that a run of the feature needs. */
  List<String> secrets() {
    return lines().stream()
        .flatMap(line -> ScreenTextQuoter.SECRET.matcher(line.text()).results())
        .map(name -> name.group(1))
        .distinct()
        .toList();
  }

  private String text() {
    String title = StringUtils.capitalize(options.name());
    String other = opening.get(0).equals(DraftStep.of("use", "iOS")) ? "Android" : "iOS";
    DraftStep replay = DraftStep.of("replay", QuotedParts.quote(options.name()), other);
    StringJoiner text = new StringJoiner("\n", "Feature: " + title + "\n\n", "\n");
    text.add("  # To replay it on another device: When " + replay.text());
    secrets()
        .forEach(name -> text.add("  # Set the environment variable " + name + " before a run."));
    text.add((options.mobile() ? "  @mobile\n" : "") + "  Scenario: " + title);
    lines().forEach(line -> text.add("    " + line.keyword + " " + line.text));
    return text.toString();
  }

  /** Resumes a draft that the same command left. Any other file of that name is left alone. */
  void resume() throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    steps =
        ScenarioFileReader.read(path).stream()
            .flatMap(spec -> spec.steps().stream())
            .skip(opening.size())
            .map(ScenarioSpec.StepSpec::sentence)
            .map(step -> new DraftStep(step.text(), step.keyword() == Sentence.Keyword.THEN))
            .toList();
    if (!text().equals(Files.readString(path))) {
      throw new SettingsException(
          "%s holds unsaved work of another name, device or start. Repeat the command that began it, or move the file away."
              .formatted(path));
    }
  }

  /** Renames the draft, so the feature is never seen half written. */
  void publish(boolean replace) throws IOException {
    if (replace) {
      Files.move(path, options.feature(), StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(path, options.feature());
    }
  }
}
