package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * One running scenario, as a test runner drives it. It lives on one thread, and owns its devices.
 */
@API(status = INTERNAL)
public final class ScenarioRun implements AutoCloseable {
  private final ScenarioState scenario;
  private final DeviceSessions sessions;
  private final StepRunner runner;
  private int position = -1;

  public ScenarioRun(ScenarioSpec spec, ScenarioServices services, AttachmentSink report) {
    scenario = new ScenarioState(spec, services, report);
    sessions = scenario.sessions;
    runner = new StepRunner(scenario, scenario.steps);
  }

  /** Called before the first step, so that each scenario redacts what any other has typed. */
  public void shareSecrets(KnownSecrets ofTheRun) {
    scenario.secrets.shareWith(ofTheRun);
  }

  /** Called before the first step, by a caller that will ask for {@link #attachTraces}. */
  public void trace() {
    scenario.tracer.start(scenario.services.settings());
  }

  /** For a scenario that did not pass. */
  public void attachTraces() {
    scenario.tracer.finish(scenario.evidence);
  }

  /** Called before each step of the scenario, those of the user's own glue too. */
  public void advanceTo(int step) {
    if (position < 0) {
      sessions.announcePlanned();
    }
    position = step;
    scenario.tracer.nextStep(redactedStepText());
    runner.advanceTo(currentStep());
  }

  /** The current step's words, less what is or may be a password. */
  public String redactedStepText() {
    return redact(currentStep().sentence().text());
  }

  /** The same for any text about the current step. */
  public String redact(String text) {
    return scenario.redact(text, currentStep());
  }

  /**
   * Carries out the current step.
   *
   * @throws StepFailed when the app is wrong
   * @throws StepUndecided when we cannot tell
   */
  public void perform() {
    runner.run(currentStep());
  }

  /** The same, reworded, for a step with no table. A team's own step still comes first. */
  public void performAs(String text) {
    currentStep().replace(Sentence.of(text).after(currentStep().sentence().keyword()));
    perform();
  }

  /** Carries out a sentence from a user's own step or hook, which is in no batch. */
  public void performFromJava(Sentence sentence) {
    scenario.lookAhead.forgetResults();
    ExpandedStep step = scenario.services.teamSteps().expand(sentence, scenario.spec.folder());
    StepSecretScanner.scan(List.of(step), scenario.secrets);
    scenario.tracer.nextStep(scenario.redact(sentence.text(), step));
    runner.run(step);
  }

  /** Says what "I pause" does. The work runs on the scenario's thread, within that step. */
  public void onBreakpoint(Runnable work) {
    scenario.onBreakpoint = work;
  }

  /** Lends the scenario to a prompt until that is closed. The sink gets the typed steps' notes. */
  public InteractiveSteps interact(AttachmentSink ofTypedSteps) {
    return new InteractiveSteps(scenario, scenario.steps.subList(0, position + 1), ofTypedSteps);
  }

  /** Keeps the sessions of its devices from ending while it waits for a prompt. */
  public void keepAlive() {
    InteractiveSteps.eachDevice(scenario, Device::keepAlive);
  }

  /** Adds a note to the report, with its secrets redacted. */
  public void note(String title, String text) {
    scenario.evidence.note(title, text);
  }

  /** Decides assertions about the screen as it stands, whatever the outcome of each. */
  public List<StepResult> judgeTogether(List<Instruction.Assertion> assertions) {
    return sessions.current().judge.decideAll(assertions, sessions.current().lastAction);
  }

  /** The observer of the current device, which is started if need be. */
  public ScreenObserver observer() {
    return sessions.current().started().observer;
  }

  public <T> T driver(Class<T> type) {
    scenario.recordings.refuseWhileRecording("Java glue cannot drive the device itself");
    scenario.tracer.refuse("Java glue drove the browser, and may have typed a secret");
    runner.noteDriverLent();
    if (sessions.currentIfOpen().isEmpty()) {
      sessions.current().observer.beforeUserStep();
    }
    Device device = sessions.current().device();
    Optional<T> driver = device.driver(type);
    if (driver.isEmpty()) {
      throw new StepUndecided(
          "The device %s has no %s.".formatted(device.info().title(), type.getName()),
          "",
          "ask for Playwright's Page or BrowserContext or, on Appium, for its AppiumDriver.");
    }
    return driver.get();
  }

  /**
   * For a scenario whose steps have all passed: saves its recordings and what a model worked out.
   */
  public void finish() {
    sessions.all().forEach(session -> session.requireAnswersFrom(new ComingSteps(Stream::empty)));
    scenario.recordings.finish();
    scenario.laterChecks.finish();
    for (DeviceSession session : sessions.all()) {
      for (SetupStep.StubResponse stub : session.device().web().unusedStubs()) {
        scenario.evidence.note(
            "Unused stub", "The app never sent a request to " + Words.quote(stub.path()) + ".");
      }
    }
  }

  @Override
  public void close() {
    sessions.close();
  }

  private ExpandedStep currentStep() {
    return scenario.steps.get(position);
  }
}
