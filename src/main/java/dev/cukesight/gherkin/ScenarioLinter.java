package dev.cukesight.gherkin;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the scenarios that are valid Gherkin, and would pass without testing what they say. */
final class ScenarioLinter {
  /** The faults that leave no scenario to report them. */
  final List<GherkinFault> faultsOfTheFile = new ArrayList<>();

  /** The first fault of each scenario, by the line of the scenario or of its row of examples. */
  final Map<Integer, GherkinFault> faultsByScenario = new TreeMap<>();

  private final GherkinDialect dialect;

  ScenarioLinter(Feature feature) {
    dialect = CucumberMessages.dialectOf(feature.getLanguage()).orElseThrow();
    List<FeatureSection> sections = FeatureSection.allOf(feature);
    for (FeatureSection section : sections) {
      List<Step> background =
          Stream.of(sections.get(0), section)
              .flatMap(each -> each.background().stream())
              .flatMap(each -> each.getSteps().stream())
              .toList();
      section.scenarios().forEach(scenario -> lint(scenario, background));
    }
  }

  private void lint(Scenario scenario, List<Step> background) {
    int line = CucumberMessages.lineOf(scenario.getLocation());
    List<GherkinFault> own = new ArrayList<>();
    if (scenario.getSteps().isEmpty()) {
      own.add(
          new GherkinFault(
              line,
              "A scenario with no steps proves nothing.",
              "add steps, check their keywords, or leave the scenario out with a tag."));
    }
    if (scenario.getExamples().isEmpty()) {
      if (dialect.getScenarioOutlineKeywords().contains(scenario.getKeyword())) {
        own.add(
            new GherkinFault(
                line,
                "This outline has no examples, so nothing fills its placeholders.",
                "add its table of examples, or make it a plain scenario."));
      }
      own.forEach(fault -> faultsByScenario.putIfAbsent(line, fault));
    }
    for (Examples examples : scenario.getExamples()) {
      if (examples.getTableBody().isEmpty()) {
        faultsOfTheFile.add(
            new GherkinFault(
                CucumberMessages.lineOf(examples.getLocation()),
                "These examples have no rows, so nothing would run for them.",
                "add a row of values under a row of column names, or start their lines with \"#\"."));
        continue;
      }
      OutlinePlaceholders placeholders =
          new OutlinePlaceholders(examples.getTableHeader().orElseThrow());
      Optional<GherkinFault> fault =
          own.stream()
              .findFirst()
              .or(() -> placeholders.firstFault(background, scenario.getSteps()));
      for (TableRow row : examples.getTableBody()) {
        fault.ifPresent(
            found -> faultsByScenario.put(CucumberMessages.lineOf(row.getLocation()), found));
      }
    }
  }
}
