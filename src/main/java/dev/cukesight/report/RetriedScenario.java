package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.gherkin.MessageIndex;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepResultStatus;
import java.util.List;
import java.util.Map;

/**
 * The attempts of a scenario that was retried, as they stand in a run's messages.
 *
 * @param earlier oldest first. None of them passed.
 * @param isFlaky whether the last attempt passed
 */
record RetriedScenario(List<TestCaseStarted> earlier, TestCaseStarted last, boolean isFlaky) {
  static List<RetriedScenario> allIn(RunMessages run, MessageIndex index) {
    Map<String, List<TestCaseStarted>> retried =
        run.all(Envelope::getTestCaseStarted)
            .filter(start -> wasRetried(start, index))
            .collect(groupingBy(TestCaseStarted::getTestCaseId));
    return index.lastAttempts().stream()
        .filter(last -> retried.containsKey(last.getTestCaseId()))
        .map(
            last ->
                new RetriedScenario(
                    retried.getOrDefault(last.getTestCaseId(), List.of()),
                    last,
                    hasPassed(last, index)))
        .toList();
  }

  private static boolean wasRetried(TestCaseStarted start, MessageIndex index) {
    return index.endOf(start).map(TestCaseFinished::getWillBeRetried).orElse(false);
  }

  private static boolean hasPassed(TestCaseStarted start, MessageIndex index) {
    return index.endOf(start).isPresent()
        && index
            .worstResultOf(start)
            .filter(result -> result.getStatus() == TestStepResultStatus.PASSED)
            .isPresent();
  }
}
