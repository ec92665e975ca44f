package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.find.Literals;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.GherkinFile;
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
final class FeatureFile {
  record Line(String keyword, String text) {}

  private final Brief brief;
  private final List<Step> opening;
  private final Path draft;

  FeatureFile(Brief brief, List<Step> opening) {
    this.brief = brief;
    this.opening = opening;
    this.draft = Path.of(brief.feature() + ".draft");
  }

  Path draft() {
    return draft;
  }

  boolean exists() {
    return Files.exists(brief.feature(), LinkOption.NOFOLLOW_LINKS);
  }

  /** The opening, and then the steps. */
  List<Line> lines(List<Step> steps) {
    List<Line> lines = new ArrayList<>();
    opening.forEach(step -> lines.add(new Line(lines.isEmpty() ? "Given" : "And", step.text())));
    String last = "";
    for (Step step : steps) {
      String keyword = step.isCheck() ? "Then" : "When";
      lines.add(new Line(keyword.equals(last) ? "And" : keyword, step.text()));
      last = keyword;
    }
    return lines;
  }

  /** The environment variables that a run of it needs. */
  List<String> secretsIn(List<Step> steps) {
    return lines(steps).stream()
        .flatMap(line -> Literals.SECRET.matcher(line.text()).results())
        .map(name -> name.group(1))
        .distinct()
        .toList();
  }

  String text(List<Step> steps) {
    StringBuilder text =
        new StringBuilder("Feature: " + StringUtils.capitalize(brief.name()) + "\n\n");
    text.append("  # To replay it on another device: When I replay recorded script ")
        .append(Quotes.quote(brief.name()))
        .append(opening.get(0).text().equals("I am on iOS") ? " on Android\n" : " on iOS\n");
    secretsIn(steps)
        .forEach(
            name ->
                text.append("  # Set the environment variable ")
                    .append(name)
                    .append(" before a run.\n"));
    text.append(brief.mobile() ? "  @mobile\n" : "")
        .append("  Scenario: ")
        .append(StringUtils.capitalize(brief.name()))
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
  List<Step> resume() throws IOException {
    if (!Files.exists(draft)) {
      return List.of();
    }
    List<Step> steps =
        GherkinFile.read(draft).stream()
            .flatMap(plan -> plan.steps().stream())
            .skip(opening.size())
            .map(
                step ->
                    new Step(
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
  void keepDraft(List<Step> steps) throws IOException {
    if (steps.isEmpty()) {
      Files.deleteIfExists(draft);
    } else {
      AtomicFile.write(draft, text(steps).getBytes(UTF_8));
    }
  }

  /** Renames the draft, so the feature is never seen half written. */
  void publish(boolean replace) throws IOException {
    if (replace) {
      Files.move(draft, brief.feature(), StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(draft, brief.feature());
    }
  }
}
