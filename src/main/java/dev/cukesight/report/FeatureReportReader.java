package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukesight.gherkin.FeatureSection;
import dev.cukesight.report.FeatureReport.Definition;
import dev.cukesight.report.FeatureReport.ExamplesTable;
import dev.cukesight.report.FeatureReport.Heading;
import dev.cukesight.report.FeatureReport.LinkedTag;
import dev.cukesight.report.FeatureReport.Section;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.settings.ReportSettings;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import io.cucumber.messages.types.TestCaseStarted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Joins the copies of a feature, from all the runs that have it, into one {@link FeatureReport}.
 */
final class FeatureReportReader {
  /** A feature as one run has it. The pickles are in the order of the file. */
  private record FeatureCopy(
      String path, Feature feature, List<Pickle> pickles, ScenarioAttemptReader attempts) {
    /** Equal for copies that differ in no more than which passwords are redacted. */
    String shape() {
      return pickles.stream()
          .map(pickle -> attempts.lineOf(pickle) + ":" + pickle.getSteps().size())
          .collect(joining(" ", path + "\n", ""));
    }

    int redactions() {
      return StringUtils.countMatches(feature.toString(), KnownSecrets.MASK);
    }
  }

  private final List<FeatureCopy> copies;
  private final FeatureCopy shown;
  private final ReportSettings settings;
  private final StableIds ids;
  private final Map<String, Integer> pickleIndexByNode = new HashMap<>();

  private FeatureReportReader(List<FeatureCopy> copies, ReportSettings settings, StableIds ids) {
    this.copies = copies;
    this.shown = Collections.max(copies, Comparator.comparing(FeatureCopy::redactions));
    this.settings = settings;
    this.ids = ids;
    for (Pickle pickle : shown.pickles) {
      List<String> nodes = pickle.getAstNodeIds();
      pickleIndexByNode.put(nodes.get(nodes.size() - 1), pickleIndexByNode.size());
    }
  }

  static List<FeatureReport> readAll(
      List<RunMessages> runs, AttachmentStore store, ReportSettings settings) {
    StableIds ids = new StableIds();
    return runs.stream()
        .flatMap(run -> copiesIn(run, store).stream())
        .collect(groupingBy(FeatureCopy::shape, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .sorted(Comparator.comparing(copies -> copies.get(0).path()))
        .map(copies -> new FeatureReportReader(copies, settings, ids).read())
        .toList();
  }

  /**
   * A merged folder has a file once for each run, so a pickle belongs to the latest copy of its
   * file.
   */
  private static List<FeatureCopy> copiesIn(RunMessages run, AttachmentStore store) {
    ScenarioAttemptReader attempts = new ScenarioAttemptReader(run, store);
    List<FeatureCopy> copies = new ArrayList<>();
    Map<String, List<Pickle>> latestByUri = new HashMap<>();
    for (Envelope message : run.messages()) {
      Optional<Feature> feature = message.getGherkinDocument().flatMap(GherkinDocument::getFeature);
      if (feature.isPresent()) {
        String uri = message.getGherkinDocument().flatMap(GherkinDocument::getUri).orElse("");
        List<Pickle> pickles = new ArrayList<>();
        latestByUri.put(uri, pickles);
        copies.add(new FeatureCopy(run.info().pathOf(uri), feature.get(), pickles, attempts));
      }
      message
          .getPickle()
          .ifPresent(each -> latestByUri.getOrDefault(each.getUri(), new ArrayList<>()).add(each));
    }
    return copies;
  }

  private FeatureReport read() {
    Feature feature = shown.feature;
    String name =
        StringUtils.defaultIfEmpty(feature.getName(), FilenameUtils.getBaseName(shown.path));
    String id = ids.next("f", shown.path);
    return new FeatureReport(
        new Heading(
            id, feature.getKeyword(), name, feature.getDescription(), linked(feature.getTags())),
        shown.path,
        feature.getLanguage(),
        FeatureSection.allOf(feature).stream().map(this::section).toList());
  }

  private Section section(FeatureSection section) {
    return new Section(
        section.rule().map(this::rule),
        section.background().map(this::background),
        section.scenarios().stream().map(this::definition).toList());
  }

  private Heading rule(Rule node) {
    return heading("r", node.getKeyword(), node.getName(), node.getDescription(), node.getTags());
  }

  private Definition background(Background node) {
    Heading heading =
        heading("b", node.getKeyword(), node.getName(), node.getDescription(), List.of());
    return new Definition(heading, written(node.getSteps()), List.of(), List.of());
  }

  private Definition definition(Scenario node) {
    Heading heading =
        heading("s", node.getKeyword(), node.getName(), node.getDescription(), node.getTags());
    List<ExamplesTable> tables =
        node.getExamples().stream().map(each -> table(each, node, heading.id())).toList();
    List<ReportedScenario> scenarios =
        tables.isEmpty()
            ? List.of(scenario(heading.id(), node, node.getId(), List.of()))
            : tables.stream().flatMap(table -> table.scenarios().stream()).toList();
    return new Definition(heading, written(node.getSteps()), tables, scenarios);
  }

  private ExamplesTable table(Examples node, Scenario outline, String outlineId) {
    Heading heading =
        heading("e", node.getKeyword(), node.getName(), node.getDescription(), node.getTags());
    List<ReportedScenario> rows = new ArrayList<>();
    for (TableRow row : node.getTableBody()) {
      List<String> values = WrittenStep.cellsOf(row);
      rows.add(scenario(ids.next("s", outlineId, values.toString()), outline, row.getId(), values));
    }
    return new ExamplesTable(
        heading, node.getTableHeader().map(WrittenStep::cellsOf).orElse(List.of()), rows);
  }

  private ReportedScenario scenario(
      String id, Scenario source, String nodeId, List<String> values) {
    Integer index = pickleIndexByNode.get(nodeId);
    if (index == null) {
      // A run that was stopped may have a feature and not yet its pickles.
      return new ReportedScenario(id, source.getName(), shown.path, List.of(), values, List.of());
    }
    Pickle pickle = shown.pickles.get(index);
    int background = pickle.getSteps().size() - source.getSteps().size();
    List<ScenarioAttempt> attempts = new ArrayList<>();
    for (FeatureCopy copy : copies) {
      Pickle own = copy.pickles.get(index);
      for (TestCaseStarted start : copy.attempts.startsOf(own)) {
        attempts.add(copy.attempts.read(id + "r" + (attempts.size() + 1), own, start, background));
      }
    }
    if (attempts.isEmpty()) {
      attempts.add(shown.attempts.notRun(id + "r1", pickle, background));
    }
    attempts.sort(Comparator.comparing(ScenarioAttempt::status).reversed());
    List<String> tags = pickle.getTags().stream().map(tag -> tag.getName()).distinct().toList();
    return new ReportedScenario(id, pickle.getName(), shown.path, tags, values, attempts);
  }

  private Heading heading(
      String kind, String keyword, String name, String description, List<Tag> tags) {
    return new Heading(ids.next(kind, shown.path, name), keyword, name, description, linked(tags));
  }

  private List<LinkedTag> linked(List<Tag> tags) {
    return tags.stream()
        .map(tag -> new LinkedTag(tag.getName(), settings.addressOf(tag.getName()).orElse("")))
        .toList();
  }

  private static List<WrittenStep> written(List<Step> steps) {
    return steps.stream().map(WrittenStep::of).toList();
  }
}
