package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Follows the ids in Cucumber's messages. Cucumber's own {@code Query} differs from one release of
 * Cucumber 7 to the next.
 */
@API(status = INTERNAL)
public final class MessageIndex {
  private final Map<String, Location> scenariosAndRows = new HashMap<>();
  private final Map<String, Step> steps = new HashMap<>();
  private final Map<String, Pickle> pickles = new HashMap<>();
  private final Map<String, PickleStep> pickleSteps = new HashMap<>();
  private final Map<String, TestCase> testCases = new HashMap<>();
  private final Map<String, TestStep> testSteps = new HashMap<>();
  private final Map<String, TestCaseStarted> starts = new LinkedHashMap<>();
  private final Map<String, TestCaseFinished> endsByStart = new HashMap<>();
  private final Map<String, List<TestStepFinished>> stepEndsByStart = new HashMap<>();

  public static MessageIndex of(List<Envelope> messages) {
    MessageIndex index = new MessageIndex();
    messages.forEach(index::add);
    return index;
  }

  public void add(Envelope message) {
    message.getGherkinDocument().flatMap(GherkinDocument::getFeature).ifPresent(this::addFeature);
    message
        .getPickle()
        .ifPresent(
            pickle -> {
              pickles.put(pickle.getId(), pickle);
              pickle.getSteps().forEach(step -> pickleSteps.put(step.getId(), step));
            });
    message
        .getTestCase()
        .ifPresent(
            testCase -> {
              testCases.put(testCase.getId(), testCase);
              testCase.getTestSteps().forEach(step -> testSteps.put(step.getId(), step));
            });
    message.getTestCaseStarted().ifPresent(start -> starts.put(start.getId(), start));
    message
        .getTestCaseFinished()
        .ifPresent(end -> endsByStart.put(end.getTestCaseStartedId(), end));
    message
        .getTestStepFinished()
        .ifPresent(
            end ->
                stepEndsByStart
                    .computeIfAbsent(end.getTestCaseStartedId(), id -> new ArrayList<>())
                    .add(end));
  }

  private void addFeature(Feature feature) {
    for (FeatureSection section : FeatureSection.allOf(feature)) {
      section.background().ifPresent(background -> addSteps(background.getSteps()));
      for (Scenario scenario : section.scenarios()) {
        addSteps(scenario.getSteps());
        scenariosAndRows.put(scenario.getId(), scenario.getLocation());
        scenario.getExamples().stream()
            .flatMap(examples -> examples.getTableBody().stream())
            .forEach(row -> scenariosAndRows.put(row.getId(), row.getLocation()));
      }
    }
  }

  private void addSteps(List<Step> written) {
    written.forEach(step -> steps.put(step.getId(), step));
  }

  /** The line of the scenario, or of its row of examples. */
  public Optional<Integer> lineOf(Pickle pickle) {
    List<String> nodes = pickle.getAstNodeIds();
    return Optional.ofNullable(scenariosAndRows.get(nodes.get(nodes.size() - 1)))
        .map(CucumberMessages::lineOf);
  }

  public Optional<Step> sourceOf(PickleStep step) {
    return Optional.ofNullable(steps.get(step.getAstNodeIds().get(0)));
  }

  /** Empty for a hook. */
  public Optional<PickleStep> pickleStepOf(TestStep step) {
    return step.getPickleStepId().map(pickleSteps::get);
  }

  public Optional<TestStep> testStepOf(TestStepFinished end) {
    return Optional.ofNullable(testSteps.get(end.getTestStepId()));
  }

  /** The starts of all scenarios, but for the attempts that were followed by another. */
  public List<TestCaseStarted> lastAttempts() {
    return starts.values().stream()
        .filter(start -> endOf(start).filter(TestCaseFinished::getWillBeRetried).isEmpty())
        .toList();
  }

  public Optional<TestCaseStarted> startOf(TestCaseFinished end) {
    return Optional.ofNullable(starts.get(end.getTestCaseStartedId()));
  }

  public Optional<TestCaseFinished> endOf(TestCaseStarted start) {
    return Optional.ofNullable(endsByStart.get(start.getId()));
  }

  public Optional<TestCase> testCaseOf(TestCaseStarted start) {
    return Optional.ofNullable(testCases.get(start.getTestCaseId()));
  }

  public Optional<Pickle> pickleOf(TestCaseStarted start) {
    return testCaseOf(start).map(TestCase::getPickleId).map(pickles::get);
  }

  public List<TestStepFinished> stepEndsOf(TestCaseStarted start) {
    return List.copyOf(stepEndsByStart.getOrDefault(start.getId(), List.of()));
  }

  public Optional<TestStepResult> worstResultOf(TestCaseStarted start) {
    return stepEndsOf(start).stream()
        .map(TestStepFinished::getTestStepResult)
        .max(Comparator.comparing(TestStepResult::getStatus));
  }

  public Optional<Duration> durationOf(TestCaseStarted start) {
    return endOf(start)
        .map(
            end ->
                Duration.between(
                    Convertor.toInstant(start.getTimestamp()),
                    Convertor.toInstant(end.getTimestamp())));
  }
}
