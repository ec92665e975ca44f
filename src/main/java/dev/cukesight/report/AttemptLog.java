package dev.cukesight.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.messages.types.TestStepStarted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run's messages, with retries in the form that Cucumber's protocol gives them: one test case
 * that starts several times, with {@code attempt} and {@code willBeRetried}.
 *
 * <p>Cucumber for Java knows no retries. It reports each attempt as a new test case, and each rerun
 * by Surefire as a new run. Here a scenario that starts again after it did not pass is a retry, and
 * a later run continues the first.
 */
final class AttemptLog {
  /** A rerun parses its files again, so the ids of its pickles are new. */
  private record Place(String uri, int pickleIndex) {}

  private record Attempt(TestCase testCase, TestCaseStarted start, TestCaseFinished end) {}

  private final List<Envelope> messages = new ArrayList<>();
  private final MessageIndex index = new MessageIndex();
  private final Map<String, Integer> picklesByUri = new HashMap<>();
  private final Map<String, Place> placeByPickle = new HashMap<>();
  private final Map<Place, Attempt> notPassed = new HashMap<>();
  private final Map<String, Attempt> previousByTestCase = new HashMap<>();
  private final Map<String, String> firstStepIds = new HashMap<>();
  private Optional<TestRunFinished> earlierEnd = Optional.empty();
  private boolean hasRepeats;

  /** Returns the message as it was logged, or nothing for one that would repeat an earlier one. */
  synchronized Optional<Envelope> add(Envelope message) {
    message
        .getGherkinDocument()
        .flatMap(GherkinDocument::getUri)
        .ifPresent(uri -> picklesByUri.put(uri, 0));
    message.getPickle().ifPresent(this::notePlace);
    if (continuesTheRun(message) || message.getTestCase().filter(this::linkIfRetry).isPresent()) {
      hasRepeats = true;
      return Optional.empty();
    }
    Envelope logged = rewritten(message);
    append(logged);
    logged.getTestCaseFinished().ifPresent(this::noteEnd);
    earlierEnd = logged.getTestRunFinished().or(() -> earlierEnd);
    return Optional.of(logged);
  }

  synchronized List<Envelope> messages() {
    return List.copyOf(messages);
  }

  synchronized int size() {
    return messages.size();
  }

  private void append(Envelope message) {
    messages.add(message);
    index.add(message);
  }

  private void notePlace(Pickle pickle) {
    int index = picklesByUri.merge(pickle.getUri(), 1, Integer::sum);
    placeByPickle.put(pickle.getId(), new Place(pickle.getUri(), index));
  }

  private boolean continuesTheRun(Envelope message) {
    boolean starts = message.getMeta().isPresent() || message.getTestRunStarted().isPresent();
    if (!starts || earlierEnd.isEmpty()) {
      return false;
    }
    messages.removeIf(each -> each.getTestRunFinished().isPresent());
    return true;
  }

  private boolean linkIfRetry(TestCase testCase) {
    Attempt previous = notPassed.get(placeByPickle.get(testCase.getPickleId()));
    if (previous == null
        || previous.testCase.getTestSteps().size() != testCase.getTestSteps().size()) {
      return false;
    }
    previousByTestCase.put(testCase.getId(), previous);
    for (int at = 0; at < testCase.getTestSteps().size(); at++) {
      firstStepIds.put(
          testCase.getTestSteps().get(at).getId(),
          previous.testCase.getTestSteps().get(at).getId());
    }
    return true;
  }

  private void noteEnd(TestCaseFinished end) {
    TestCaseStarted start = index.startOf(end).orElseThrow();
    TestCase testCase = index.testCaseOf(start).orElseThrow();
    Place place = requireNonNull(placeByPickle.get(testCase.getPickleId()));
    if (index.worstResultOf(start).filter(AttemptLog::failsTheRun).isPresent()) {
      notPassed.put(place, new Attempt(testCase, start, end));
    } else {
      notPassed.remove(place);
    }
  }

  private Envelope rewritten(Envelope message) {
    return message
        .getTestCaseStarted()
        .flatMap(this::asRetry)
        .or(() -> message.getTestStepStarted().map(this::withFirstStepId))
        .or(() -> message.getTestStepFinished().map(this::withFirstStepId))
        .or(() -> message.getAttachment().map(this::withFirstStepId))
        .or(() -> message.getTestRunFinished().filter(end -> hasRepeats).map(this::byLastAttempts))
        .orElse(message);
  }

  private Optional<Envelope> asRetry(TestCaseStarted start) {
    Attempt previous = previousByTestCase.remove(start.getTestCaseId());
    if (previous == null) {
      return Optional.empty();
    }
    Envelope retried =
        Envelope.of(
            new TestCaseFinished(previous.start.getId(), previous.end.getTimestamp(), true));
    messages.set(messages.lastIndexOf(Envelope.of(previous.end)), retried);
    index.add(retried);
    ObjectNode retry = CucumberMessages.JSON.valueToTree(start);
    retry
        .put("attempt", previous.start.getAttempt() + 1)
        .put("testCaseId", previous.testCase.getId());
    return Optional.of(
        Envelope.of(CucumberMessages.JSON.convertValue(retry, TestCaseStarted.class)));
  }

  private Envelope withFirstStepId(TestStepStarted step) {
    return Envelope.of(
        new TestStepStarted(
            step.getTestCaseStartedId(), firstIdOf(step.getTestStepId()), step.getTimestamp()));
  }

  private Envelope withFirstStepId(TestStepFinished step) {
    return Envelope.of(
        new TestStepFinished(
            step.getTestCaseStartedId(),
            firstIdOf(step.getTestStepId()),
            step.getTestStepResult(),
            step.getTimestamp()));
  }

  private Envelope withFirstStepId(Attachment attachment) {
    return Envelope.of(
        attachment
            .getTestStepId()
            .map(firstStepIds::get)
            .map(
                step ->
                    CucumberAttachments.moved(
                        attachment, attachment.getTestCaseStartedId().orElseThrow(), step))
            .orElse(attachment));
  }

  private String firstIdOf(String stepId) {
    return firstStepIds.getOrDefault(stepId, stepId);
  }

  /** Cucumber's own verdict counts the attempts that were retried, and no earlier run. */
  private Envelope byLastAttempts(TestRunFinished end) {
    TestRunFinished withError =
        earlierEnd.filter(earlier -> earlier.getException().isPresent()).orElse(end);
    RunMessages run = new RunMessages(RunInfo.plain(false), messages);
    ObjectNode copy = CucumberMessages.JSON.valueToTree(withError);
    copy.put(
            "success",
            notPassed.isEmpty()
                && withError.getException().isEmpty()
                && run.errors().findAny().isEmpty())
        .put("testRunStartedId", run.id())
        .set("timestamp", CucumberMessages.JSON.valueToTree(end.getTimestamp()));
    return Envelope.of(CucumberMessages.JSON.convertValue(copy, TestRunFinished.class));
  }

  private static boolean failsTheRun(TestStepResult result) {
    return result.getStatus() != TestStepResultStatus.PASSED
        && result.getStatus() != TestStepResultStatus.SKIPPED;
  }
}
