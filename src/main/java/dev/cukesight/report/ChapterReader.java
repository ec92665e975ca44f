package dev.cukesight.report;

import dev.cukesight.observe.KnownSecrets;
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
final class ChapterReader {
  /** A feature as one run has it. The pickles are in the order of the file. */
  record Copy(String path, Feature feature, List<Pickle> pickles, AttemptReader results) {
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

  private final List<Copy> copies;
  private final Copy text;
  private final ReportSettings settings;
  private final Ids ids;
  private final Map<String, Integer> placeByNode = new HashMap<>();

  ChapterReader(List<Copy> copies, ReportSettings settings, Ids ids) {
    this.copies = copies;
    this.text = Collections.max(copies, Comparator.comparing(Copy::masks));
    this.settings = settings;
    this.ids = ids;
    for (Pickle pickle : text.pickles) {
      placeByNode.put(
          pickle.getAstNodeIds().get(pickle.getAstNodeIds().size() - 1), placeByNode.size());
    }
  }

  Chapter read() {
    Feature feature = text.feature;
    List<FeatureChild> children = feature.getChildren();
    Stream<Chapter.Section> first =
        Stream.of(
            section(
                Optional.empty(),
                children.stream().map(FeatureChild::getBackground),
                children.stream().map(FeatureChild::getScenario)));
    return new Chapter(
        new Chapter.Heading(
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

  private Chapter.Section section(Rule rule) {
    return section(
        Optional.of(
            heading("r", rule.getKeyword(), rule.getName(), rule.getDescription(), rule.getTags())),
        rule.getChildren().stream().map(child -> child.getBackground()),
        rule.getChildren().stream().map(child -> child.getScenario()));
  }

  private Chapter.Section section(
      Optional<Chapter.Heading> rule,
      Stream<Optional<Background>> backgrounds,
      Stream<Optional<Scenario>> scenarios) {
    return new Chapter.Section(
        rule,
        backgrounds
            .flatMap(Optional::stream)
            .findFirst()
            .map(
                background ->
                    new Chapter.Background(
                        heading(
                            "b",
                            background.getKeyword(),
                            background.getName(),
                            background.getDescription(),
                            List.of()),
                        background.getSteps().stream().map(WrittenStep::of).toList())),
        scenarios.flatMap(Optional::stream).map(this::story).toList());
  }

  private Chapter.Story story(Scenario scenario) {
    Chapter.Heading heading =
        heading(
            "s",
            scenario.getKeyword(),
            scenario.getName(),
            scenario.getDescription(),
            scenario.getTags());
    List<Chapter.Table> tables =
        scenario.getExamples().stream()
            .map(examples -> table(scenario, heading.id(), examples))
            .toList();
    return new Chapter.Story(
        heading,
        scenario.getSteps().stream().map(WrittenStep::of).toList(),
        tables,
        tables.isEmpty()
            ? List.of(caseOf(heading.id(), scenario, scenario.getId(), List.of()))
            : tables.stream().flatMap(table -> table.cases().stream()).toList());
  }

  private Chapter.Table table(Scenario scenario, String storyId, Examples examples) {
    return new Chapter.Table(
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

  private Chapter.Case caseOf(String id, Scenario scenario, String node, List<String> values) {
    Integer place = placeByNode.get(node);
    if (place == null) {
      // A run that was stopped may have a feature and not yet its pickles.
      return new Chapter.Case(id, scenario.getName(), text.path, List.of(), values, List.of());
    }
    Pickle pickle = text.pickles.get(place);
    int background = pickle.getSteps().size() - scenario.getSteps().size();
    List<Attempt> attempts = new ArrayList<>();
    for (Copy copy : copies) {
      Pickle own = copy.pickles.get(place);
      for (TestCaseStarted start : copy.results.startsOf(own)) {
        attempts.add(copy.results.read(id + "r" + (attempts.size() + 1), own, start, background));
      }
    }
    attempts.sort(Comparator.comparing(Attempt::status).reversed());
    return new Chapter.Case(
        id,
        pickle.getName(),
        text.path,
        pickle.getTags().stream().map(tag -> tag.getName()).distinct().toList(),
        values,
        attempts.isEmpty()
            ? List.of(text.results.notRun(id + "r1", pickle, background))
            : attempts);
  }

  private Chapter.Heading heading(
      String kind, String keyword, String name, String description, List<Tag> tags) {
    return new Chapter.Heading(
        ids.next(kind, text.path, name), keyword, name, description, tags(tags));
  }

  private List<Chapter.Tag> tags(List<Tag> tags) {
    return tags.stream()
        .map(tag -> new Chapter.Tag(tag.getName(), settings.addressOf(tag.getName()).orElse("")))
        .toList();
  }
}
