package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import dev.cukesight.run.ScenarioFileReader;
import io.cucumber.messages.Convertor;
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
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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
  private final Map<String, ReportedDevice> openedByName = new HashMap<>();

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
    devicesIn(run.all(Envelope::getAttachment))
        .forEach(each -> openedByName.put(each.name(), each));
  }

  /**
   * Without those that were retried. None for a scenario that was left out, and several for one
   * that was run again.
   */
  List<TestCaseStarted> startsOf(Pickle pickle) {
    return startsByPickle.getOrDefault(Optional.of(pickle.getId()), List.of());
  }

  ReportedDevice firstDeviceOf(TestCaseStarted start) {
    return devicesIn(attachmentsByStart.getOrDefault(start.getId(), List.of()).stream())
        .findFirst()
        .orElseGet(info::firstDevice);
  }

  ScenarioAttempt notRun(String id, Pickle pickle, int backgroundSteps) {
    List<ReportedStep> steps = new ArrayList<>();
    StableIds ids = new StableIds();
    for (PickleStep step : pickle.getSteps()) {
      String stepId = ids.nextPartOf(id, written(step).sentence().whole());
      steps.add(
          new ReportedStep(
              stepId, Optional.of(written(step)), UNFINISHED, false, new StepEvidence()));
    }
    return new ScenarioAttempt(
        id,
        List.of(),
        List.of(),
        Instant.EPOCH,
        "",
        StepGroup.split(steps, backgroundSteps),
        1,
        List.of());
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
    List<ReportedDevice> unproved = unprovedOf(steps, devices);
    steps.removeIf(
        step ->
            step.written().isEmpty()
                && !step.isFailedOrUndecided()
                && step.evidence().showsNothing());
    return new ScenarioAttempt(
        id,
        devices,
        unproved,
        Convertor.toInstant(start.getTimestamp()),
        historyKeyOf(pickle),
        StepGroup.split(steps, backgroundSteps),
        start.getAttempt().intValue() + 1,
        earlier);
  }

  private List<ReportedDevice> devicesOf(List<ReportedStep> steps) {
    List<ReportedDevice> used = usedBy(steps).toList();
    if (used.isEmpty()) {
      return List.of(info.firstDevice());
    }
    return steps.stream().anyMatch(ReportedStep::isFailedOrUndecided)
        ? List.of(used.get(used.size() - 1))
        : used.stream().distinct().toList();
  }

  /** An emulator is known for one only once it is open, so a planned device goes by its name. */
  private List<ReportedDevice> unprovedOf(List<ReportedStep> steps, List<ReportedDevice> counted) {
    if (steps.stream().noneMatch(ReportedStep::isFailedOrUndecided)) {
      return List.of();
    }
    Stream<ReportedDevice> planned =
        steps.stream()
            .flatMap(step -> step.evidence().metadataOf(ReportMetadata.PlannedDevice.class))
            .map(
                each ->
                    ReportedDevice.of(new ReportMetadata.OnDevice(each.name(), each.emulated())))
            .map(device -> openedByName.getOrDefault(device.name(), device));
    return Stream.concat(usedBy(steps), planned)
        .distinct()
        .filter(device -> !counted.contains(device))
        .toList();
  }

  private static Stream<ReportedDevice> usedBy(List<ReportedStep> steps) {
    return steps.stream()
        .flatMap(step -> step.evidence().metadataOf(ReportMetadata.OnDevice.class))
        .map(ReportedDevice::of);
  }

  private static Stream<ReportedDevice> devicesIn(Stream<Attachment> attachments) {
    return attachments
        .filter(CucumberAttachments::isMetadata)
        .flatMap(attachment -> CucumberAttachments.metadataIn(attachment).stream())
        .filter(ReportMetadata.OnDevice.class::isInstance)
        .map(device -> ReportedDevice.of((ReportMetadata.OnDevice) device));
  }

  private List<ReportedStep> stepsOf(String id, TestCaseStarted start) {
    Map<String, TestStepResult> results =
        index.stepEndsOf(start).stream()
            .collect(toMap(TestStepFinished::getTestStepId, TestStepFinished::getTestStepResult));
    Map<String, List<Attachment>> attachments =
        attachmentsByStart.getOrDefault(start.getId(), List.of()).stream()
            .collect(groupingBy(each -> each.getTestStepId().orElse("")));
    List<ReportedStep> steps = new ArrayList<>();
    StableIds ids = new StableIds();
    boolean stopped = false;
    for (TestStep step : index.testCaseOf(start).map(TestCase::getTestSteps).orElse(List.of())) {
      Optional<WrittenStep> written = index.pickleStepOf(step).map(this::written);
      String stepId = ids.nextPartOf(id, written.map(each -> each.sentence().whole()).orElse(""));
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
