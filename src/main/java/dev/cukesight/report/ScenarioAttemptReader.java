package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import dev.cukesight.run.ScenarioFileReader;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds in one run's messages what became of each scenario. */
final class ScenarioAttemptReader {
  private static final TestStepResult UNFINISHED =
      ReportedStep.skipped("The run had got this far when the report was written.");
  private static final TestStepResult NO_STEPS =
      ReportedStep.skipped("This scenario has no steps.");

  private final RunInfo info;
  private final AttachmentStore store;
  private final MessageIndex index;
  private final Map<Optional<String>, List<TestCaseStarted>> startsByPickle;
  private final Map<TestCaseStarted, List<TestCaseStarted>> retriedByLastStart;
  private final Map<String, List<Attachment>> attachmentsByStart;

  ScenarioAttemptReader(RunMessages run, AttachmentStore store) {
    this.info = run.info();
    this.store = store;
    index = MessageIndex.of(run.messages());
    retriedByLastStart =
        RetriedScenario.allIn(run, index).stream()
            .collect(toMap(RetriedScenario::last, RetriedScenario::earlier));
    startsByPickle =
        index.lastAttempts().stream()
            .collect(groupingBy(start -> index.pickleOf(start).map(Pickle::getId)));
    attachmentsByStart =
        run.all(Envelope::getAttachment)
            .collect(groupingBy(each -> each.getTestCaseStartedId().orElse("")));
  }

  /**
   * Without those that were retried. None for a scenario that was left out, and several for one
   * that was run again.
   */
  List<TestCaseStarted> startsOf(Pickle pickle) {
    return startsByPickle.getOrDefault(Optional.of(pickle.getId()), List.of());
  }

  Optional<Integer> lineOf(Pickle pickle) {
    return index.lineOf(pickle);
  }

  ScenarioAttempt notRun(String id, Pickle pickle, int backgroundSteps) {
    List<ReportedStep> steps = new ArrayList<>();
    for (PickleStep step : pickle.getSteps()) {
      String stepId = id + "-" + (steps.size() + 1);
      steps.add(
          new ReportedStep(
              stepId, Optional.of(written(step)), UNFINISHED, false, new StepEvidence()));
    }
    return new ScenarioAttempt(
        id, List.of(), "", StepGroup.split(steps, backgroundSteps), 1, List.of());
  }

  ScenarioAttempt read(String id, Pickle pickle, TestCaseStarted start, int backgroundSteps) {
    List<ScenarioAttempt> earlier = new ArrayList<>();
    for (TestCaseStarted retried : retriedByLastStart.getOrDefault(start, List.of())) {
      earlier.add(read(id + "a" + (earlier.size() + 1), pickle, retried, backgroundSteps));
    }
    List<ReportedStep> steps = stepsOf(id, start);
    boolean finished = index.endOf(start).isPresent();
    if (steps.stream().noneMatch(ReportedStep::isFailedOrUndecided)
        && (!finished || pickle.getSteps().isEmpty())) {
      TestStepResult why = finished ? NO_STEPS : UNFINISHED;
      steps.add(new ReportedStep(id + "-end", Optional.empty(), why, true, new StepEvidence()));
    }
    List<ReportedDevice> devices = devicesOf(steps);
    steps.removeIf(
        step ->
            step.written().isEmpty()
                && !step.isFailedOrUndecided()
                && step.evidence().showsNothing());
    return new ScenarioAttempt(
        id,
        devices,
        historyKeyOf(pickle),
        StepGroup.split(steps, backgroundSteps),
        start.getAttempt().intValue() + 1,
        earlier);
  }

  private List<ReportedDevice> devicesOf(List<ReportedStep> steps) {
    List<ReportedDevice> used =
        steps.stream()
            .flatMap(step -> step.evidence().metadataOf(ReportMetadata.OnDevice.class))
            .map(ReportedDevice::of)
            .toList();
    if (used.isEmpty()) {
      return List.of(info.firstDevice());
    }
    return steps.stream().anyMatch(ReportedStep::isFailedOrUndecided)
        ? List.of(used.get(used.size() - 1))
        : used.stream().distinct().toList();
  }

  private List<ReportedStep> stepsOf(String id, TestCaseStarted start) {
    Map<String, TestStepResult> results =
        index.stepEndsOf(start).stream()
            .collect(toMap(TestStepFinished::getTestStepId, TestStepFinished::getTestStepResult));
    Map<String, List<Attachment>> attachments =
        attachmentsByStart.getOrDefault(start.getId(), List.of()).stream()
            .collect(groupingBy(each -> each.getTestStepId().orElse("")));
    List<ReportedStep> steps = new ArrayList<>();
    int number = 0;
    boolean stopped = false;
    for (TestStep step : index.testCaseOf(start).map(TestCase::getTestSteps).orElse(List.of())) {
      Optional<WrittenStep> written = index.pickleStepOf(step).map(this::written);
      String stepId = id + (written.isPresent() ? "-" + ++number : "-hook" + steps.size());
      TestStepResult result = results.getOrDefault(step.getId(), UNFINISHED);
      boolean wasRun = !stopped || result.getStatus() != TestStepResultStatus.SKIPPED;
      List<Attachment> own = attachments.getOrDefault(step.getId(), List.of());
      steps.add(new ReportedStep(stepId, written, result, wasRun, new StepEvidence(own, store)));
      stopped |= result.getStatus() != TestStepResultStatus.PASSED;
    }
    return steps;
  }

  /** With an outline's values filled in. */
  private WrittenStep written(PickleStep step) {
    Optional<Step> source = index.sourceOf(step);
    return new WrittenStep(
        source.map(Step::getKeyword).orElse(""),
        ScenarioFileReader.sentenceOf(step),
        source.map(each -> CucumberMessages.lineOf(each.getLocation())).orElse(0));
  }

  private String historyKeyOf(Pickle pickle) {
    List<String> parts =
        new ArrayList<>(
            List.of(info.pathOf(pickle.getUri()), info.firstDevice().key(), pickle.getName()));
    pickle.getSteps().forEach(step -> parts.add(ScenarioFileReader.sentenceOf(step).whole()));
    return StableIds.of(parts);
  }
}
