package dev.cukesight.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukesight.gherkin.FeatureSection;
import dev.cukesight.report.FeatureCopy.ScenarioCopy;
import dev.cukesight.report.FeatureReport.Definition;
import dev.cukesight.report.FeatureReport.ExamplesTable;
import dev.cukesight.report.FeatureReport.Heading;
import dev.cukesight.report.FeatureReport.LinkedTag;
import dev.cukesight.report.FeatureReport.Section;
import dev.cukesight.settings.ReportSettings;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import io.cucumber.messages.types.TestCaseStarted;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Joins the copies of a feature, from all the runs that have it, into one {@link FeatureReport}.
 * The newest copy is shown. A scenario that ran only in another version of the file follows it.
 */
final class FeatureReportReader {
  /** A scenario's place in one copy. The ids of nodes need not differ between runs. */
  private record Node(FeatureCopy copy, String id) {}

  private record Start(ScenarioCopy scenario, TestCaseStarted message) {}

  /** The shown copy, and then the others from the newest on. */
  private final List<FeatureCopy> copies;

  private final FeatureCopy shown;
  private final ReportSettings settings;
  private final StableIds ids;
  private final Map<String, Long> scenariosByName;

  /** All copies of each scenario, under the first of them. */
  private final Map<Node, List<ScenarioCopy>> joined = new HashMap<>();

  private FeatureReportReader(List<FeatureCopy> all, ReportSettings settings, StableIds ids) {
    this.settings = settings;
    this.ids = ids;
    copies = new ArrayList<>(all);
    copies.sort(
        Comparator.comparing((FeatureCopy copy) -> !copy.scenarios.isEmpty())
            .thenComparing(FeatureCopy::started)
            .reversed());
    FeatureCopy newest = copies.get(0);
    shown =
        Collections.max(
            copies.stream().filter(newest::hasTheScenariosOf).toList(),
            Comparator.comparing(FeatureCopy::redactions));
    copies.remove(shown);
    copies.add(0, shown);
    scenariosByName = scenariosOf(shown).collect(groupingBy(Scenario::getName, counting()));
    List<List<ScenarioCopy>> known = new ArrayList<>();
    copies.forEach(copy -> join(copy, known));
  }

  static List<FeatureReport> readAll(
      List<RunMessages> runs, AttachmentStore store, ReportSettings settings) {
    StableIds ids = new StableIds();
    return runs.stream()
        .flatMap(run -> FeatureCopy.allIn(run, store).stream())
        .collect(groupingBy(copy -> copy.path, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(copies -> new FeatureReportReader(copies, settings, ids).read())
        .toList();
  }

  /** Scenarios that are alike in one file are paired in their order. */
  private void join(FeatureCopy copy, List<List<ScenarioCopy>> known) {
    Deque<List<ScenarioCopy>> unpaired = new ArrayDeque<>(known);
    for (ScenarioCopy scenario : copy.scenarios) {
      Optional<List<ScenarioCopy>> same = takeMatch(unpaired.iterator(), scenario);
      List<ScenarioCopy> all = same.orElseGet(ArrayList::new);
      all.add(scenario);
      if (same.isEmpty()) {
        known.add(all);
        joined.put(new Node(copy, FeatureCopy.nodeOf(scenario.pickle())), all);
      }
    }
  }

  private static Optional<List<ScenarioCopy>> takeMatch(
      Iterator<List<ScenarioCopy>> unpaired, ScenarioCopy scenario) {
    while (unpaired.hasNext()) {
      List<ScenarioCopy> next = unpaired.next();
      if (next.get(0).identity().matches(scenario.identity())) {
        unpaired.remove();
        return Optional.of(next);
      }
    }
    return Optional.empty();
  }

  private FeatureReport read() {
    Feature feature = shown.feature;
    String name =
        StringUtils.defaultIfEmpty(feature.getName(), FilenameUtils.getBaseName(shown.path));
    String id = ids.next("f", shown.path);
    List<Section> sections = new ArrayList<>();
    FeatureSection.allOf(feature).forEach(section -> sections.add(section(section)));
    copies.stream().skip(1).flatMap(copy -> otherVersion(copy).stream()).forEach(sections::add);
    return new FeatureReport(
        new Heading(
            id,
            feature.getKeyword(),
            name,
            html(feature.getDescription()),
            linked(feature.getTags())),
        shown.path,
        feature.getLanguage(),
        sections);
  }

  private Section section(FeatureSection section) {
    return new Section(
        section.rule().map(this::rule),
        section.background().map(this::background),
        section.scenarios().stream().map(node -> definition(shown, node)).toList(),
        Optional.empty());
  }

  private Optional<Section> otherVersion(FeatureCopy copy) {
    List<Definition> own =
        scenariosOf(copy)
            .filter(
                node ->
                    isListed(copy, node.getId())
                        || node.getExamples().stream().anyMatch(table -> isListed(copy, table)))
            .map(node -> definition(copy, node))
            .toList();
    return own.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section(Optional.empty(), Optional.empty(), own, Optional.of(copy.started())));
  }

  private boolean isListed(FeatureCopy copy, Examples table) {
    return copy.equals(shown)
        || table.getTableBody().stream().anyMatch(row -> isListed(copy, row.getId()));
  }

  /** Of another version, only what has a result and is in no newer version is listed. */
  private boolean isListed(FeatureCopy copy, String node) {
    return copy.equals(shown)
        || joined.getOrDefault(new Node(copy, node), List.of()).stream()
            .anyMatch(scenario -> !scenario.starts().isEmpty());
  }

  private Heading rule(Rule node) {
    String id = ids.next("r", shown.path, node.getName());
    return new Heading(
        id, node.getKeyword(), node.getName(), html(node.getDescription()), linked(node.getTags()));
  }

  private Definition background(Background node) {
    String id = ids.next("b", shown.path, node.getName());
    Heading heading =
        new Heading(id, node.getKeyword(), node.getName(), html(node.getDescription()), List.of());
    return new Definition(heading, written(node.getSteps()), List.of(), List.of());
  }

  private Definition definition(FeatureCopy copy, Scenario node) {
    List<WrittenStep> steps = written(node.getSteps());
    // The steps tell namesakes apart, so that a link does not depend on their order.
    String id =
        copy.equals(shown) && scenariosByName.getOrDefault(node.getName(), 0L) == 1
            ? ids.next("s", shown.path, node.getName())
            : ids.next(
                "s",
                shown.path,
                node.getName(),
                steps.stream().map(step -> step.sentence().whole()).collect(joining("\n")));
    Heading heading =
        new Heading(
            id,
            node.getKeyword(),
            node.getName(),
            html(node.getDescription()),
            linked(node.getTags()));
    List<ExamplesTable> tables =
        node.getExamples().stream()
            .filter(each -> isListed(copy, each))
            .map(each -> table(copy, each, node, id))
            .toList();
    List<ReportedScenario> scenarios =
        tables.isEmpty()
            ? List.of(scenario(id, node, new Node(copy, node.getId()), List.of()))
            : tables.stream().flatMap(table -> table.scenarios().stream()).toList();
    return new Definition(heading, steps, tables, scenarios);
  }

  private ExamplesTable table(FeatureCopy copy, Examples node, Scenario outline, String outlineId) {
    Heading heading =
        new Heading(
            ids.next("e", shown.path, node.getName()),
            node.getKeyword(),
            node.getName(),
            html(node.getDescription()),
            linked(node.getTags()));
    List<ReportedScenario> rows = new ArrayList<>();
    for (TableRow row : node.getTableBody()) {
      if (isListed(copy, row.getId())) {
        List<String> values = WrittenStep.cellsOf(row);
        String id = ids.next("s", outlineId, values.toString());
        rows.add(scenario(id, outline, new Node(copy, row.getId()), values));
      }
    }
    return new ExamplesTable(
        heading, node.getTableHeader().map(WrittenStep::cellsOf).orElse(List.of()), rows);
  }

  private ReportedScenario scenario(String id, Scenario source, Node node, List<String> values) {
    List<ScenarioCopy> all = joined.get(node);
    if (all == null) {
      // A run that was stopped may have a feature and not yet its pickles.
      return new ReportedScenario(id, source.getName(), shown.path, List.of(), values, List.of());
    }
    Pickle pickle = all.get(0).pickle();
    int background = pickle.getSteps().size() - source.getSteps().size();
    List<ScenarioAttempt> attempts = attempts(id, all, background);
    if (attempts.isEmpty()) {
      attempts.add(node.copy.attempts.notRun(id + "-none", pickle, background));
    }
    List<String> tags = pickle.getTags().stream().map(tag -> tag.getName()).distinct().toList();
    return new ReportedScenario(id, pickle.getName(), shown.path, tags, values, attempts);
  }

  /** An attempt's id names the device that it began on. The newest attempt there has no suffix. */
  private static List<ScenarioAttempt> attempts(String id, List<ScenarioCopy> all, int background) {
    List<Start> starts =
        all.stream()
            .flatMap(copy -> copy.starts().stream().map(start -> new Start(copy, start)))
            .sorted(
                Comparator.comparing(
                        (Start start) -> Convertor.toInstant(start.message.getTimestamp()))
                    .reversed())
            .toList();
    StableIds ids = new StableIds();
    List<ScenarioAttempt> attempts = new ArrayList<>();
    for (Start start : starts) {
      ScenarioAttemptReader reader = start.scenario.feature().attempts;
      String own = ids.nextPartOf(id, reader.firstDeviceOf(start.message).key());
      attempts.add(reader.read(own, start.scenario.pickle(), start.message, background));
    }
    attempts.sort(
        Comparator.comparing(ScenarioAttempt::status)
            .reversed()
            .thenComparing(attempt -> attempt.devices().get(0)));
    return attempts;
  }

  private String html(String description) {
    return MarkdownRenderer.html(description, shown.pictureUrls);
  }

  private List<LinkedTag> linked(List<Tag> tags) {
    return tags.stream()
        .map(tag -> new LinkedTag(tag.getName(), settings.addressOf(tag.getName()).orElse("")))
        .toList();
  }

  private static Stream<Scenario> scenariosOf(FeatureCopy copy) {
    return FeatureSection.allOf(copy.feature).stream()
        .flatMap(section -> section.scenarios().stream());
  }

  private static List<WrittenStep> written(List<Step> steps) {
    return steps.stream().map(WrittenStep::of).toList();
  }
}
