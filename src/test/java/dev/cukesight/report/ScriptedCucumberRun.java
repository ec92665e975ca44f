package dev.cukesight.report;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.support.Rig;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Exception;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.messages.types.TestStepStarted;
import io.cucumber.messages.types.Timestamp;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A run's messages with no browser behind them. A step fails if its text has "wrong", and is
 * undecided if it has "unsure".
 */
final class ScriptedCucumberRun {
  private static final AtomicInteger CLOCK = new AtomicInteger(1_800_000_000);

  final List<Envelope> messages = new ArrayList<>();
  private final Timestamp now = new Timestamp((long) CLOCK.addAndGet(60), 0);
  private Predicate<Pickle> runs = pickle -> true;
  private Function<String, Outcome> outcomes =
      text ->
          text.contains("wrong")
              ? Outcome.FAILED
              : text.contains("unsure") ? Outcome.UNDECIDED : Outcome.PASSED;
  private Function<String, List<Attachment>> attachments = text -> List.of();
  private RunInfo info = new RunInfo("file:///shop/", "web", false, 1, 1, false);

  ScriptedCucumberRun() {
    messages.add(Envelope.of(new TestRunStarted(now, id())));
  }

  ScriptedCucumberRun only(Predicate<Pickle> wanted) {
    runs = wanted;
    return this;
  }

  ScriptedCucumberRun ending(Outcome outcome) {
    outcomes = text -> outcome;
    return this;
  }

  /** The steps with this word fail too. */
  ScriptedCucumberRun failing(String word) {
    Function<String, Outcome> others = outcomes;
    outcomes = text -> text.contains(word) ? Outcome.FAILED : others.apply(text);
    return this;
  }

  ScriptedCucumberRun showing(Function<String, List<Attachment>> ofAStep) {
    attachments = ofAStep;
    return this;
  }

  ScriptedCucumberRun as(RunInfo other) {
    info = other;
    return this;
  }

  ScriptedCucumberRun feature(String path, String gherkin) {
    List<Envelope> parsed =
        GherkinParser.builder()
            .build()
            .parse(
                Envelope.of(
                    new Source(
                        info.workingFolder() + path,
                        gherkin,
                        SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN)))
            .toList();
    messages.addAll(parsed);
    parsed.stream()
        .flatMap(message -> message.getPickle().stream())
        .filter(runs)
        .forEach(this::play);
    return this;
  }

  ScriptedCucumberRun finished() {
    messages.add(Envelope.of(new TestRunFinished(null, true, now, null, null)));
    return this;
  }

  RunMessages asStored() {
    return new RunMessages(info, messages);
  }

  /** Writes its reports, as the end of a run does. */
  ReportOverview into(Path folder, Rig settings) throws IOException {
    ReportFolder reports = new ReportFolder(folder, settings.settings().report());
    reports.clear();
    List<Envelope> light = new ArrayList<>();
    for (Envelope message : messages) {
      light.add(reports.attachmentStore().take(message));
    }
    RunMessages run = new RunMessages(info, light);
    ReportOverview overview = reports.overviewOf(List.of(run), false);
    reports.write(overview, run, List.of());
    return overview;
  }

  ReportOverview into(Path folder) throws IOException {
    return into(folder, new Rig());
  }

  private void play(Pickle pickle) {
    List<TestStep> steps =
        pickle.getSteps().stream()
            .map(step -> new TestStep(null, id(), step.getId(), List.of(), List.of()))
            .toList();
    TestCase scenario = new TestCase(id(), pickle.getId(), steps, null);
    String start = id();
    messages.add(Envelope.of(scenario));
    messages.add(Envelope.of(new TestCaseStarted(0L, start, scenario.getId(), null, now)));
    boolean stopped = false;
    for (int at = 0; at < steps.size(); at++) {
      String text = pickle.getSteps().get(at).getText();
      String step = steps.get(at).getId();
      messages.add(Envelope.of(new TestStepStarted(start, step, now)));
      Outcome outcome = stopped ? Outcome.PASSED : outcomes.apply(text);
      if (!stopped) {
        attachments.apply(text).forEach(attachment -> attach(attachment, start, step));
      }
      Throwable error =
          outcome == Outcome.FAILED
              ? new StepFailed("Expected " + text, "something else", "look")
              : new StepUndecided("Could not tell " + text, "", "");
      messages.add(
          Envelope.of(
              new TestStepFinished(
                  start,
                  step,
                  new TestStepResult(
                      Convertor.toMessage(Duration.ofMillis(120)),
                      null,
                      stopped
                          ? TestStepResultStatus.SKIPPED
                          : outcome == Outcome.PASSED
                              ? TestStepResultStatus.PASSED
                              : TestStepResultStatus.FAILED,
                      outcome == Outcome.PASSED
                          ? null
                          : new Exception(error.getClass().getName(), error.getMessage(), null)),
                  now)));
      stopped |= outcome != Outcome.PASSED;
    }
    messages.add(Envelope.of(new TestCaseFinished(start, now, false)));
  }

  private void attach(Attachment attachment, String start, String step) {
    EncodedAttachment.of(attachment)
        .forEach(
            encoded ->
                messages.add(
                    Envelope.of(
                        new io.cucumber.messages.types.Attachment(
                            encoded instanceof EncodedAttachment.Text text
                                ? text.body()
                                : Base64.getEncoder()
                                    .encodeToString(
                                        ((EncodedAttachment.Bytes) encoded).body().array()),
                            encoded instanceof EncodedAttachment.Text
                                ? AttachmentContentEncoding.IDENTITY
                                : AttachmentContentEncoding.BASE64,
                            encoded.name(),
                            encoded.mediaType(),
                            null,
                            start,
                            step,
                            null,
                            null,
                            null,
                            now))));
  }

  private static String id() {
    return UUID.randomUUID().toString();
  }
}
