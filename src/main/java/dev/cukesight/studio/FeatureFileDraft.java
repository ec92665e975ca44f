package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The feature that is being written. Until it is saved, its text is kept beside it as a draft. */
final class FeatureFileDraft {
  record StepLine(String keyword, String text) {}

  private final StudioOptions options;
  private final List<DraftStep> opening;
  private final Path draft;

  FeatureFileDraft(StudioOptions options, List<DraftStep> opening) {
    this.options = options;
    this.opening = opening;
    this.draft = Path.of(options.feature() + ".draft");
  }

  Path draft() {
    return draft;
  }

  boolean exists() {
    return Files.exists(options.feature(), LinkOption.NOFOLLOW_LINKS);
  }

  /** The opening, and then the steps. */
  List<StepLine> lines(List<DraftStep> steps) {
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

  /** The environment variables that a run of it needs. */
  List<String> secretsIn(List<DraftStep> steps) {
    return lines(steps).stream()
        .flatMap(line -> ScreenTextQuoter.SECRET.matcher(line.text()).results())
        .map(name -> name.group(1))
        .distinct()
        .toList();
  }

  String text(List<DraftStep> steps) {
    StringBuilder text =
        new StringBuilder("Feature: " + StringUtils.capitalize(options.name()) + "\n\n");
    text.append("  # To replay it on another device: When I replay recorded script ")
        .append(QuotedParts.quote(options.name()))
        .append(opening.get(0).text().equals("I am on iOS") ? " on Android\n" : " on iOS\n");
    secretsIn(steps)
        .forEach(
            name ->
                text.append("  # Set the environment variable ")
                    .append(name)
                    .append(" before a run.\n"));
    text.append(options.mobile() ? "  @mobile\n" : "")
        .append("  Scenario: ")
        .append(StringUtils.capitalize(options.name()))
        .append('\n');
    lines(steps)
        .forEach(
            line ->
                text.append("    ")
                    .append(line.keyword())
                    .append(' ')
                    .append(line.text())
                    .append('\n'));
    return text.toString();
  }

  /** The steps of a draft that the same command left. Any other file of that name is left alone. */
  List<DraftStep> resume() throws IOException {
    if (!Files.exists(draft)) {
      return List.of();
    }
    List<DraftStep> steps =
        ScenarioFileReader.read(draft).stream()
            .flatMap(spec -> spec.steps().stream())
            .skip(opening.size())
            .map(
                step ->
                    new DraftStep(
                        step.sentence().text(), step.sentence().keyword() == Sentence.Keyword.THEN))
            .toList();
    if (!text(steps).equals(Files.readString(draft))) {
      throw new SettingsException(
          "%s holds unsaved work of another name, device or start. Repeat the command that began it, or move the file away."
              .formatted(draft));
    }
    return steps;
  }

  /** With no steps, there is no draft. */
  void keepDraft(List<DraftStep> steps) throws IOException {
    if (steps.isEmpty()) {
      Files.deleteIfExists(draft);
    } else {
      AtomicFile.write(draft, text(steps).getBytes(UTF_8));
    }
  }

  /** Renames the draft, so the feature is never seen half written. */
  void publish(boolean replace) throws IOException {
    if (replace) {
      Files.move(draft, options.feature(), StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(draft, options.feature());
    }
  }
}
