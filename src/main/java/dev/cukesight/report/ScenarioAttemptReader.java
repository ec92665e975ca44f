package dev.cukesight.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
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
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds in one run's messages what became of each scenario. */
final class ScenarioAttemptReader {
  private static final String STOPPED =
      StepUndecided.MARK + "The run had got this far when the report was written.";
  private static final String NO_STEPS = StepUndecided.MARK + "This scenario has no steps.";

  private final RunInfo info;
  private final AttachmentStore attachmentStore;
  private final Query query;
  private final Map<String, List<TestCaseStarted>> startsByPickle = new HashMap<>();
  private final Map<String, List<Attachment>> attachmentsByStart;

  ScenarioAttemptReader(RunMessages run, AttachmentStore attachmentStore) {
    this.info = run.info();
    this.attachmentStore = attachmentStore;
    Repository repository =
        Repository.builder()
            .feature(Repository.RepositoryFeature.INCLUDE_GHERKIN_DOCUMENTS, true)
            .build();
    run.messages().forEach(repository::update);
    query = new Query(repository);
    run.all(Envelope::getTestCaseStarted)
        .forEach(
            start ->
                query
                    .findPickleBy(start)
                    .ifPresent(
                        pickle ->
                            startsByPickle
                                .computeIfAbsent(pickle.getId(), id -> new ArrayList<>())
                                .add(start)));
    attachmentsByStart =
        run.all(Envelope::getAttachment)
            .collect(groupingBy(each -> each.getTestCaseStartedId().orElse("")));
  }

  /** None for a scenario that was left out, and several for one that was run again. */
  List<TestCaseStarted> startsOf(Pickle pickle) {
    return startsByPickle.getOrDefault(pickle.getId(), List.of());
  }

  ScenarioAttempt notRun(String id, Pickle pickle, int backgroundSteps) {
    List<ReportedStep> steps =
        IntStream.range(0, pickle.getSteps().size())
            .mapToObj(
                at ->
                    new ReportedStep(
                        id + "-" + (at + 1),
                        Optional.of(written(pickle.getSteps().get(at))),
                        ReportStatus.NOT_RUN,
                        Duration.ZERO,
                        "",
                        "",
                        StepEvidence.NONE))
            .toList();
    return new ScenarioAttempt(id, List.of(), "", StepGrouper.of(steps, backgroundSteps));
  }

  ScenarioAttempt read(String id, Pickle pickle, TestCaseStarted start, int backgroundSteps) {
    List<ReportedStep> all = stepsOf(id, start);
    List<ReportedStep> shown =
        new ArrayList<>(
            all.stream()
                .filter(
                    step ->
                        step.written().isPresent()
                            || step.status().isTrouble()
                            || !step.proof().showsNothing())
                .toList());
    boolean finished = query.findTestCaseFinishedBy(start).isPresent();
    if (shown.stream().noneMatch(step -> step.status().isTrouble())
        && (!finished || pickle.getSteps().isEmpty())) {
      shown.add(
          new ReportedStep(
              id + "-end",
              Optional.empty(),
              ReportStatus.UNDECIDED,
              Duration.ZERO,
              finished ? NO_STEPS : STOPPED,
              "",
              StepEvidence.NONE));
    }
    List<ReportedDevice> visited =
        all.stream()
            .flatMap(step -> step.proof().factsOf(ReportMetadata.OnDevice.class))
            .map(ReportedDevice::of)
            .toList();
    List<ReportedDevice> venues =
        visited.isEmpty()
            ? List.of(info.start())
            : shown.stream().anyMatch(step -> step.status().isTrouble())
                ? List.of(visited.get(visited.size() - 1))
                : visited.stream().distinct().toList();
    return new ScenarioAttempt(
        id, venues, samenessOf(pickle), StepGrouper.of(shown, backgroundSteps));
  }

  private List<ReportedStep> stepsOf(String id, TestCaseStarted start) {
    Map<String, TestStepResult> results =
        query.findTestStepsFinishedBy(start).stream()
            .collect(toMap(TestStepFinished::getTestStepId, TestStepFinished::getTestStepResult));
    Map<String, List<Attachment>> attachments =
        attachmentsByStart.getOrDefault(start.getId(), List.of()).stream()
            .collect(groupingBy(each -> each.getTestStepId().orElse("")));
    List<ReportedStep> steps = new ArrayList<>();
    int number = 0;
    boolean stopped = false;
    for (TestStep step :
        query.findTestCaseBy(start).map(TestCase::getTestSteps).orElse(List.of())) {
      Optional<WrittenStep> written = query.findPickleStepBy(step).map(this::written);
      number += written.isPresent() ? 1 : 0;
      Optional<TestStepResult> result = Optional.ofNullable(results.get(step.getId()));
      boolean passed =
          result.filter(ended -> ended.getStatus() == TestStepResultStatus.PASSED).isPresent();
      boolean passedOver =
          result.filter(ended -> ended.getStatus() != TestStepResultStatus.SKIPPED).isEmpty();
      String message =
          passed || (stopped && passedOver)
              ? ""
              : result.map(ScenarioAttemptReader::messageOf).orElse(STOPPED);
      ReportStatus status =
          !passed && message.isEmpty()
              ? ReportStatus.NOT_RUN
              : result.map(ScenarioAttemptReader::statusOf).orElse(ReportStatus.UNDECIDED);
      stopped |= !passed;
      steps.add(
          new ReportedStep(
              id + (written.isPresent() ? "-" + number : "-hook" + steps.size()),
              written,
              status,
              result.map(ended -> Convertor.toDuration(ended.getDuration())).orElse(Duration.ZERO),
              message,
              result.flatMap(ScenarioAttemptReader::stackTraceOf).orElse(""),
              StepEvidenceReader.read(
                  attachments.getOrDefault(step.getId(), List.of()), attachmentStore)));
    }
    return steps;
  }

  static ReportStatus statusOf(TestStepResult result) {
    return result.getStatus() == TestStepResultStatus.PASSED
        ? ReportStatus.PASSED
        : messageOf(result).startsWith(StepUndecided.MARK)
            ? ReportStatus.UNDECIDED
            : ReportStatus.FAILED;
  }

  private static String messageOf(TestStepResult result) {
    Optional<String> error =
        result
            .getException()
            .map(
                thrown ->
                    thrown.getMessage().filter(StringUtils::isNotBlank).orElse(thrown.getType()))
            .or(result::getMessage);
    return switch (result.getStatus()) {
      case FAILED -> error.filter(StringUtils::isNotBlank).orElse("The step failed.");
      case UNDEFINED ->
          StepUndecided.MARK
              + new Problem(
                  "This step is not in the vocabulary, and cukesight.steps is strict.",
                  "",
                  "reword it, add Java glue for it, or set cukesight.steps=free.");
      default ->
          StepUndecided.MARK
              + error.orElse(
                  "The step is " + result.getStatus().name().toLowerCase(Locale.ROOT) + ".");
    };
  }

  private static Optional<String> stackTraceOf(TestStepResult result) {
    return result
        .getException()
        .filter(
            error ->
                !List.of(StepFailed.class.getName(), StepUndecided.class.getName())
                    .contains(error.getType()))
        .flatMap(error -> error.getStackTrace());
  }

  private WrittenStep written(PickleStep step) {
    Optional<Step> source = query.findStepBy(step);
    return WrittenStep.of(
        step,
        source.map(Step::getKeyword).orElse(""),
        source.map(each -> (long) each.getLocation().getLine()).orElse(0L));
  }

  private String samenessOf(Pickle pickle) {
    return StableIds.of(
        Stream.concat(
                Stream.of(info.pathOf(pickle.getUri()), info.start().key(), pickle.getName()),
                pickle.getSteps().stream().map(step -> written(step).sentence().whole()))
            .toList());
  }
}
