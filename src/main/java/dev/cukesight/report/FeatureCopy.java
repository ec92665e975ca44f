package dev.cukesight.report;

import dev.cukesight.gherkin.FeatureSection;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.secrets.KnownSecrets;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseStarted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A feature file as one run had it. */
final class FeatureCopy {
  /** A scenario, or a row of an outline, in this copy. */
  record ScenarioCopy(FeatureCopy feature, Pickle pickle, ScenarioIdentity identity) {
    List<TestCaseStarted> starts() {
      return feature.attempts.startsOf(pickle);
    }
  }

  final String path;
  final Feature feature;
  final ScenarioAttemptReader attempts;

  /** In the order of the file. */
  final List<ScenarioCopy> scenarios = new ArrayList<>();

  /** Where the report has each picture of the descriptions, by the path that they give. */
  final Map<String, String> pictureUrls = new HashMap<>();

  private final Instant runStart;
  private final Map<String, List<String>> valuesByRow = new HashMap<>();

  private FeatureCopy(
      String path, Feature feature, ScenarioAttemptReader attempts, Instant runStart) {
    this.path = path;
    this.feature = feature;
    this.attempts = attempts;
    this.runStart = runStart;
    FeatureSection.allOf(feature).stream()
        .flatMap(section -> section.scenarios().stream())
        .flatMap(scenario -> scenario.getExamples().stream())
        .flatMap(table -> table.getTableBody().stream())
        .forEach(row -> valuesByRow.put(row.getId(), WrittenStep.cellsOf(row)));
  }

  /**
   * A merged folder has a file once for each run, so a pickle belongs to the latest copy of its
   * file.
   */
  static List<FeatureCopy> allIn(RunMessages run, AttachmentStore store) {
    ScenarioAttemptReader attempts = new ScenarioAttemptReader(run, store);
    Instant start = run.started();
    List<FeatureCopy> copies = new ArrayList<>();
    Map<String, FeatureCopy> latestByUri = new HashMap<>();
    for (Envelope message : run.messages()) {
      Optional<Feature> feature = message.getGherkinDocument().flatMap(GherkinDocument::getFeature);
      if (feature.isPresent()) {
        String uri = message.getGherkinDocument().flatMap(GherkinDocument::getUri).orElse("");
        FeatureCopy copy = new FeatureCopy(run.info().pathOf(uri), feature.get(), attempts, start);
        latestByUri.put(uri, copy);
        copies.add(copy);
      }
      if (!copies.isEmpty()) {
        message
            .getAttachment()
            .filter(DescriptionPictures::isOne)
            .ifPresent(copies.get(copies.size() - 1)::addPicture);
      }
      message
          .getPickle()
          .ifPresent(
              pickle ->
                  Optional.ofNullable(latestByUri.get(pickle.getUri()))
                      .ifPresent(copy -> copy.add(pickle)));
    }
    return copies;
  }

  /** The id of the scenario, or of the row, that a pickle was made from. */
  static String nodeOf(Pickle pickle) {
    List<String> nodes = pickle.getAstNodeIds();
    return nodes.get(nodes.size() - 1);
  }

  /** When its first scenario began. The copies in a merged folder share the run's own start. */
  Instant started() {
    return scenarios.stream()
        .flatMap(scenario -> scenario.starts().stream())
        .map(start -> Convertor.toInstant(start.getTimestamp()))
        .min(Comparator.naturalOrder())
        .orElse(runStart);
  }

  int redactions() {
    return StringUtils.countMatches(feature.toString(), KnownSecrets.MASK);
  }

  boolean hasTheScenariosOf(FeatureCopy other) {
    return scenarios.size() == other.scenarios.size()
        && IntStream.range(0, scenarios.size())
            .allMatch(at -> scenarios.get(at).identity.matches(other.scenarios.get(at).identity));
  }

  private void addPicture(Attachment picture) {
    AttachmentStore.urlOf(picture)
        .ifPresent(url -> pictureUrls.put(picture.getFileName().orElse(""), url));
  }

  private void add(Pickle pickle) {
    List<String> texts = new ArrayList<>(List.of(pickle.getName()));
    texts.addAll(valuesByRow.getOrDefault(nodeOf(pickle), List.of()));
    pickle.getSteps().forEach(step -> texts.add(ScenarioFileReader.sentenceOf(step).whole()));
    scenarios.add(new ScenarioCopy(this, pickle, new ScenarioIdentity(texts)));
  }
}
