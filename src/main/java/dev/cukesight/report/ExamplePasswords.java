package dev.cukesight.report;

import dev.cukesight.secrets.StepPasswordFinder;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Scenario;
import java.util.List;
import java.util.stream.Stream;

/** The values that only the heading of their Examples column calls passwords. */
final class ExamplePasswords {
  private ExamplePasswords() {}

  static Stream<String> in(GherkinDocument document) {
    return document.getFeature().stream()
        .flatMap(feature -> feature.getChildren().stream())
        .flatMap(ExamplePasswords::scenariosOf)
        .flatMap(scenario -> scenario.getExamples().stream())
        .flatMap(examples -> StepPasswordFinder.inColumns(rowsOf(examples)).stream());
  }

  private static Stream<Scenario> scenariosOf(FeatureChild child) {
    return Stream.concat(
        child.getScenario().stream(),
        child.getRule().stream()
            .flatMap(rule -> rule.getChildren().stream())
            .flatMap(inner -> inner.getScenario().stream()));
  }

  private static List<List<String>> rowsOf(Examples examples) {
    return Stream.concat(examples.getTableHeader().stream(), examples.getTableBody().stream())
        .map(WrittenStep::cellsOf)
        .toList();
  }
}
