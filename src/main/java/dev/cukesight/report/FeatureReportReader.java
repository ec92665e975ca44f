package dev.cukesight.report;

import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.settings.ReportSettings;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Tag;
import io.cucumber.messages.types.TestCaseStarted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Joins the copies of one feature, from the runs that have it, into a chapter. */
final class FeatureReportReader {
  /** A feature as one run has it. The pickles are in the order of the file. */
  record FeatureCopy(
      String path, Feature feature, List<Pickle> pickles, ScenarioAttemptReader results) {
    /** Equal for copies that differ in no more than which passwords they hide. */
    List<String> shape() {
      return Stream.concat(
              Stream.of(path),
              pickles.stream()
                  .map(
                      pickle ->
                          pickle.getLocation().map(place -> place.getLine())
                              + ":"
                              + pickle.getSteps().size()))
          .toList();
    }

    private int masks() {
      return StringUtils.countMatches(feature.toString(), KnownSecrets.MASK);
    }
  }

  private final List<FeatureCopy> copies;
  private final FeatureCopy text;
  private final ReportSettings settings;
  private final StableIds ids;
  private final Map<String, Integer> placeByNode = new HashMap<>();

  FeatureReportReader(List<FeatureCopy> copies, ReportSettings settings, StableIds ids) {
    this.copies = copies;
    this.text = Collections.max(copies, Comparator.comparing(FeatureCopy::masks));
    this.settings = settings;
    this.ids = ids;
    for (Pickle pickle : text.pickles) {
      placeByNode.put(
          pickle.getAstNodeIds().get(pickle.getAstNodeIds().size() - 1), placeByNode.size());
    }
  }

  FeatureReport read() {
    Feature feature = text.feature;
    List<FeatureChild> children = feature.getChildren();
    Stream<FeatureReport.Section> first =
        Stream.of(
            section(
                Optional.empty(),
                children.stream().map(FeatureChild::getBackground),
                children.stream().map(FeatureChild::getScenario)));
    return new FeatureReport(
        new FeatureReport.Heading(
            ids.next("f", text.path),
            feature.getKeyword(),
            feature.getName().isEmpty() ? FilenameUtils.getBaseName(text.path) : feature.getName(),
            feature.getDescription(),
            tags(feature.getTags())),
        text.path,
        feature.getLanguage(),
        Stream.concat(
                first,
                children.stream().flatMap(child -> child.getRule().stream()).map(this::section))
            .toList());
  }

  private FeatureReport.Section section(Rule rule) {
    return section(
        Optional.of(
            heading("r", rule.getKeyword(), rule.getName(), rule.getDescription(), rule.getTags())),
        rule.getChildren().stream().map(child -> child.getBackground()),
        rule.getChildren().stream().map(child -> child.getScenario()));
  }

  private FeatureReport.Section section(
      Optional<FeatureReport.Heading> rule,
      Stream<Optional<Background>> backgrounds,
      Stream<Optional<Scenario>> scenarios) {
    return new FeatureReport.Section(
        rule,
        backgrounds
            .flatMap(Optional::stream)
            .findFirst()
            .map(
                background ->
                    new FeatureReport.Background(
                        heading(
                            "b",
                            background.getKeyword(),
                            background.getName(),
                            background.getDescription(),
                            List.of()),
                        background.getSteps().stream().map(WrittenStep::of).toList())),
        scenarios.flatMap(Optional::stream).map(this::story).toList());
  }

  private FeatureReport.ScenarioDefinition story(Scenario scenario) {
    FeatureReport.Heading heading =
        heading(
            "s",
            scenario.getKeyword(),
            scenario.getName(),
            scenario.getDescription(),
            scenario.getTags());
    List<FeatureReport.ExamplesTable> tables =
        scenario.getExamples().stream()
            .map(examples -> table(scenario, heading.id(), examples))
            .toList();
    return new FeatureReport.ScenarioDefinition(
        heading,
        scenario.getSteps().stream().map(WrittenStep::of).toList(),
        tables,
        tables.isEmpty()
            ? List.of(caseOf(heading.id(), scenario, scenario.getId(), List.of()))
            : tables.stream().flatMap(table -> table.cases().stream()).toList());
  }

  private FeatureReport.ExamplesTable table(Scenario scenario, String storyId, Examples examples) {
    return new FeatureReport.ExamplesTable(
        heading(
            "e",
            examples.getKeyword(),
            examples.getName(),
            examples.getDescription(),
            examples.getTags()),
        examples.getTableHeader().map(WrittenStep::cellsOf).orElse(List.of()),
        examples.getTableBody().stream()
            .map(
                row -> {
                  List<String> values = WrittenStep.cellsOf(row);
                  return caseOf(
                      ids.next("s", storyId, values.toString()), scenario, row.getId(), values);
                })
            .toList());
  }

  private FeatureReport.ReportedScenario caseOf(
      String id, Scenario scenario, String node, List<String> values) {
    Integer place = placeByNode.get(node);
    if (place == null) {
      // A run that was stopped may have a feature and not yet its pickles.
      return new FeatureReport.ReportedScenario(
          id, scenario.getName(), text.path, List.of(), values, List.of());
    }
    Pickle pickle = text.pickles.get(place);
    int background = pickle.getSteps().size() - scenario.getSteps().size();
    List<ScenarioAttempt> attempts = new ArrayList<>();
    for (FeatureCopy copy : copies) {
      Pickle own = copy.pickles.get(place);
      for (TestCaseStarted start : copy.results.startsOf(own)) {
        attempts.add(copy.results.read(id + "r" + (attempts.size() + 1), own, start, background));
      }
    }
    attempts.sort(Comparator.comparing(ScenarioAttempt::status).reversed());
    return new FeatureReport.ReportedScenario(
        id,
        pickle.getName(),
        text.path,
        pickle.getTags().stream().map(tag -> tag.getName()).distinct().toList(),
        values,
        attempts.isEmpty()
            ? List.of(text.results.notRun(id + "r1", pickle, background))
            : attempts);
  }

  private FeatureReport.Heading heading(
      String kind, String keyword, String name, String description, List<Tag> tags) {
    return new FeatureReport.Heading(
        ids.next(kind, text.path, name), keyword, name, description, tags(tags));
  }

  private List<FeatureReport.Tag> tags(List<Tag> tags) {
    return tags.stream()
        .map(
            tag ->
                new FeatureReport.Tag(tag.getName(), settings.addressOf(tag.getName()).orElse("")))
        .toList();
  }
}
