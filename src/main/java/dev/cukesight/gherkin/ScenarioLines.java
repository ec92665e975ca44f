package dev.cukesight.gherkin;

import static dev.cukesight.gherkin.CucumberMessages.lineOf;
import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Where a scenario stands in its file. The first line has the number 1.
 *
 * @param first the line of its first tag, or else of its heading
 * @param steps its own, without those of a Background
 */
@API(status = INTERNAL)
public record ScenarioLines(String name, boolean isAnOutline, int first, List<Span> steps) {
  /** The lines of a step, with its table or doc string. */
  public record Span(int first, int last) {}

  /** In the order of the file, those under a Rule too. */
  public static List<ScenarioLines> in(GherkinSource source) {
    List<String> lines = source.text().lines().toList();
    return source.messages().stream()
        .flatMap(message -> message.getGherkinDocument().stream())
        .flatMap(document -> document.getFeature().stream())
        .flatMap(feature -> feature.getChildren().stream())
        .flatMap(
            child ->
                Stream.concat(
                    child.getScenario().stream(),
                    child.getRule().stream()
                        .flatMap(rule -> rule.getChildren().stream())
                        .flatMap(inner -> inner.getScenario().stream())))
        .map(scenario -> of(scenario, lines))
        .toList();
  }

  private static ScenarioLines of(Scenario scenario, List<String> lines) {
    return new ScenarioLines(
        scenario.getName(),
        !scenario.getExamples().isEmpty(),
        lineOf(
            scenario.getTags().isEmpty()
                ? scenario.getLocation()
                : scenario.getTags().get(0).getLocation()),
        scenario.getSteps().stream().map(step -> spanOf(step, lines)).toList());
  }

  private static Span spanOf(Step step, List<String> lines) {
    Stream<Integer> rows =
        step.getDataTable().stream()
            .flatMap(table -> table.getRows().stream())
            .map(row -> lineOf(row.getLocation()));
    Stream<Integer> fence = step.getDocString().stream().map(text -> endOf(text, lines));
    int first = lineOf(step.getLocation());
    return new Span(first, Stream.concat(rows, fence).reduce(first, Math::max));
  }

  private static int endOf(DocString text, List<String> lines) {
    int line = lineOf(text.getLocation()) + 1;
    while (line < lines.size() && !lines.get(line - 1).strip().startsWith(text.getDelimiter())) {
      line++;
    }
    return line;
  }
}
