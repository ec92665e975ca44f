package dev.cukesight.draft;

import static dev.cukesight.replay.format.TextLists.concat;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.gherkin.GherkinWords;
import dev.cukesight.phrase.Sentence;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A scenario as it will be written.
 *
 * @param comments one line each, for above its heading
 * @param opening the steps that are written after "Given"
 */
@API(status = INTERNAL)
public record DraftScenario(
    String name,
    boolean mobile,
    List<String> comments,
    List<DraftStep> opening,
    List<DraftStep> steps) {
  /** A step with its keyword. The text has further lines for a table or a doc string. */
  public record StepLine(String keyword, String text) {}

  DraftScenario withSteps(List<DraftStep> others) {
    return new DraftScenario(name, mobile, comments, opening, List.copyOf(others));
  }

  /** Without its first steps. */
  DraftScenario skipping(int count) {
    int ofTheOpening = Math.min(count, opening.size());
    return new DraftScenario(
        name,
        mobile,
        comments,
        opening.subList(ofTheOpening, opening.size()),
        steps.subList(count - ofTheOpening, steps.size()));
  }

  List<Sentence> sentences() {
    return concat(opening, steps).stream().map(DraftStep::sentence).toList();
  }

  /** The opening, and then the steps. */
  public List<StepLine> lines() {
    return lines(GherkinWords.DEFAULT);
  }

  private List<StepLine> lines(GherkinWords words) {
    List<StepLine> lines = new ArrayList<>();
    String last = "";
    for (DraftStep step : concat(opening, steps)) {
      String keyword =
          lines.size() < opening.size()
              ? words.given()
              : step.isCheck() ? words.then() : words.when();
      lines.add(
          new StepLine((keyword.equals(last) ? words.and() : keyword).strip(), step.written()));
      last = keyword;
    }
    return lines;
  }

  /** The environment variables that a run of the scenario needs. */
  public List<String> secrets() {
    return sentences().stream()
        .flatMap(step -> ScreenTextQuoter.SECRET.matcher(step.whole()).results())
        .map(variable -> variable.group(1))
        .distinct()
        .toList();
  }

  String title() {
    return StringUtils.capitalize(name);
  }

  /** A whole file that has only this scenario. */
  String asAFeature() {
    return "Feature: " + title() + "\n\n" + text(GherkinWords.DEFAULT);
  }

  String text(GherkinWords words) {
    StringBuilder text = new StringBuilder();
    comments.forEach(comment -> text.append("  # " + comment + "\n"));
    secrets()
        .forEach(
            variable ->
                text.append("  # Set the environment variable " + variable + " before a run.\n"));
    text.append((mobile ? "  @mobile\n  " : "  ") + words.scenario() + " " + title() + "\n");
    lines(words).forEach(line -> text.append((line.keyword + " " + line.text).indent(4)));
    return text.toString();
  }
}
