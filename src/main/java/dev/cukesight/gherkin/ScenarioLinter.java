package dev.cukesight.gherkin;

import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableCell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the scenarios that are valid Gherkin, and would pass without testing what they say. */
final class ScenarioLinter {
  private final List<String> outlineKeywords;
  private final List<GherkinFault> ofTheFile = new ArrayList<>();
  private final Map<Integer, GherkinFault> byScenario = new TreeMap<>();

  ScenarioLinter(Feature feature) {
    outlineKeywords =
        GherkinDialects.getDialect(feature.getLanguage())
            .orElseThrow()
            .getScenarioOutlineKeywords();
    List<Background> shared =
        feature.getChildren().stream().flatMap(child -> child.getBackground().stream()).toList();
    feature.getChildren().stream()
        .flatMap(child -> child.getScenario().stream())
        .forEach(scenario -> check(scenario, shared));
    feature.getChildren().stream()
        .flatMap(child -> child.getRule().stream())
        .forEach(rule -> checkRule(rule.getChildren(), shared));
  }

  /** Those that leave no scenario to report them. */
  List<GherkinFault> faultsOfTheFile() {
    return ofTheFile;
  }

  /** By the line of the scenario, or of its row of examples. */
  Map<Integer, GherkinFault> faultsByScenario() {
    return byScenario;
  }

  private void checkRule(List<RuleChild> children, List<Background> shared) {
    List<Background> backgrounds =
        Stream.concat(
                shared.stream(), children.stream().flatMap(child -> child.getBackground().stream()))
            .toList();
    children.stream()
        .flatMap(child -> child.getScenario().stream())
        .forEach(scenario -> check(scenario, backgrounds));
  }

  private void check(Scenario scenario, List<Background> backgrounds) {
    int line = scenario.getLocation().getLine();
    Optional<GherkinFault> empty =
        scenario.getSteps().isEmpty()
            ? Optional.of(
                new GherkinFault(
                    line,
                    "A scenario with no steps proves nothing.",
                    "add steps, check their keywords, or leave the scenario out with a tag."))
            : Optional.empty();
    if (scenario.getExamples().isEmpty()) {
      empty.or(() -> lackOfExamples(scenario)).ifPresent(fault -> byScenario.put(line, fault));
    }
    for (Examples examples : scenario.getExamples()) {
      if (examples.getTableBody().isEmpty()) {
        ofTheFile.add(
            new GherkinFault(
                examples.getLocation().getLine(),
                "These examples have no rows, so nothing would run for them.",
                "add a row of values under a row of column names, or start their lines with"
                    + " \"#\"."));
        continue;
      }
      List<String> columns =
          examples.getTableHeader().orElseThrow().getCells().stream()
              .map(TableCell::getValue)
              .toList();
      empty
          .or(() -> repeatedColumn(examples, columns))
          .or(() -> unfilledInABackground(backgrounds, columns))
          .or(
              () ->
                  scenario.getSteps().stream()
                      .flatMap(step -> unfilledIn(step, columns).stream())
                      .findFirst())
          .ifPresent(
              fault ->
                  examples
                      .getTableBody()
                      .forEach(row -> byScenario.put(row.getLocation().getLine(), fault)));
    }
  }

  private Optional<GherkinFault> lackOfExamples(Scenario scenario) {
    return outlineKeywords.contains(scenario.getKeyword())
        ? Optional.of(
            new GherkinFault(
                scenario.getLocation().getLine(),
                "This outline has no examples, so nothing fills its placeholders.",
                "add its table of examples, or make it a plain scenario."))
        : Optional.empty();
  }

  private static Optional<GherkinFault> repeatedColumn(Examples examples, List<String> columns) {
    return columns.stream()
        .filter(column -> !column.isEmpty() && Collections.frequency(columns, column) > 1)
        .findFirst()
        .map(
            column ->
                new GherkinFault(
                    examples.getTableHeader().orElseThrow().getLocation().getLine(),
                    "Two columns are called \"%s\", so the values of the second would be lost."
                        .formatted(column),
                    "give each column its own name."));
  }

  private static Optional<GherkinFault> unfilledInABackground(
      List<Background> backgrounds, List<String> columns) {
    return backgrounds.stream()
        .flatMap(background -> background.getSteps().stream())
        .flatMap(
            step ->
                OutlinePlaceholders.namesIn(OutlinePlaceholders.textOf(step)).stream()
                    .filter(columns::contains)
                    .map(
                        name ->
                            new GherkinFault(
                                step.getLocation().getLine(),
                                "Nothing fills <%s>, as examples do not reach a Background."
                                    .formatted(name),
                                "move the step into the outline.")))
        .findFirst();
  }

  private static Optional<GherkinFault> unfilledIn(Step step, List<String> columns) {
    String text = OutlinePlaceholders.textOf(step);
    int line = step.getLocation().getLine();
    Stream<GherkinFault> unknown =
        OutlinePlaceholders.namesIn(text).stream()
            .filter(name -> !columns.contains(name))
            .map(
                name ->
                    new GherkinFault(
                        line,
                        "Nothing fills <%s>, as the examples have only the columns %s."
                            .formatted(name, columns),
                        "correct the name. If it is meant as text, put that text into a column."));
    Stream<GherkinFault> mistyped =
        columns.stream()
            .filter(column -> OutlinePlaceholders.hasMistypedBrackets(column, text))
            .map(
                column ->
                    new GherkinFault(
                        line,
                        "The column \"%s\" is not filled in here, as its brackets have a slip."
                            .formatted(column),
                        "write <%s>.".formatted(column)));
    return Stream.concat(unknown, mistyped).findFirst();
  }
}
