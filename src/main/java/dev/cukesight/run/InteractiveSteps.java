package dev.cukesight.run;

import static dev.cukesight.replay.format.TextLists.concat;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Runs steps that a person types on a running scenario's devices, with its variables and secrets.
 * One thread at a time may use it. Closing it gives the scenario its own steps and person back.
 */
@API(status = INTERNAL)
public final class InteractiveSteps implements AutoCloseable {
  private static final Duration FOR_WAITING_REQUESTS = Duration.ofMillis(20);

  private final ScenarioState scenario;
  private final List<ExpandedStep> done;
  private final AttachmentSink report;
  private final Runnable onBreakpoint;
  private final Optional<PreviousTarget> previousTarget;

  private final Runnable restorePerson;

  InteractiveSteps(ScenarioState scenario, List<ExpandedStep> earlier, AttachmentSink sink) {
    this.scenario = scenario;
    this.done = new ArrayList<>(earlier);
    this.report = scenario.report;
    this.onBreakpoint = scenario.onBreakpoint;
    this.previousTarget = scenario.previousTarget;
    this.restorePerson = scenario.people.bookmark();
    scenario.onBreakpoint = () -> {};
    scenario.report =
        attachment ->
            (attachment instanceof ReportMetadata.OnDevice ? report : sink).attach(attachment);
    scenario.recordings.abandon();
    scenario.tracer.refuse("the scenario was paused, and a person may have typed a secret");
  }

  /** One typed step, among those that were typed with it. */
  public final class PlannedStep {
    private final ExpandedStep step;
    private final StepRunner runner;

    private PlannedStep(ExpandedStep step, StepRunner runner) {
      this.step = step;
      this.runner = runner;
    }

    /** How it is understood at this moment, with no secret. */
    public String meaning() {
      if (!step.inner().isEmpty()) {
        return "Your own step";
      }
      Instruction instruction = step.parse(scenario.variables, scenario.previousTarget);
      InstructionSummary summary = new InstructionSummary(instruction);
      return instruction instanceof Instruction.Unreadable
          ? "Not understood"
          : redact(summary.text + summary.exactness);
    }

    /** Also hides the values that the step would type, unless they are known to be harmless. */
    public String redact(String text) {
      KnownSecrets named = new KnownSecrets();
      StepPasswordFinder.namedIn(step.sentence()).forEach(named::addPassword);
      // A sentence that was taken for a claim may have been meant to sign in.
      boolean isAClaim =
          step.inner().isEmpty()
              && instructionsOf(step).allMatch(Instruction.Claims.class::isInstance);
      Sentence asAnAction = step.sentence().after(Sentence.Keyword.GIVEN_OR_WHEN);
      return named.redact(scenario.redact(text, isAClaim ? new ExpandedStep(asAnAction) : step));
    }

    public boolean onlyLooks() {
      return instructionsOf(step).allMatch(Instruction.Assertion.class::isInstance);
    }

    /** Whether it may stand in a recording, which is one person's gestures on one device. */
    public boolean canBeRecorded() {
      return step.withInner().noneMatch(part -> part.isASession() || part.mayChangePerson)
          && instructionsOf(step).allMatch(InteractiveSteps::canBeRecorded);
    }

    /**
     * Carries it out.
     *
     * @throws StepFailed when the app is wrong
     * @throws StepUndecided when we cannot tell
     */
    public void perform() {
      runner.run(step);
      done.add(step);
    }
  }

  /**
   * Takes up the steps that are to run next. Each can look ahead to the others, as in a feature.
   *
   * @param openEnded whether more steps may be typed after them
   */
  public List<PlannedStep> plan(List<Sentence> sentences, boolean openEnded) {
    List<ExpandedStep> steps = sentences.stream().map(this::expand).toList();
    StepSecretScanner.scan(steps, scenario.secrets);
    scenario.people.expect(concat(done, steps));
    scenario.lookAhead.replaceSteps(concat(done, steps), openEnded);
    StepRunner runner = new StepRunner(scenario, steps);
    return steps.stream().map(step -> new PlannedStep(step, runner)).toList();
  }

  /** What a sentence asks for: several instructions for a step of the team's own. */
  public List<Instruction> instructionsOf(Sentence sentence) {
    return instructionsOf(expand(sentence)).toList();
  }

  private Stream<Instruction> instructionsOf(ExpandedStep step) {
    return step.leaves().map(leaf -> leaf.parse(scenario.variables, scenario.previousTarget));
  }

  /** Learns what the words of a sentence, or of its inner steps, call a password. */
  public void learnSecretsOf(Sentence sentence) {
    StepSecretScanner.scan(List.of(expand(sentence)), scenario.secrets);
  }

  public boolean isDefinedByTheTeam(String text) {
    return scenario.services.teamSteps().defines(text, scenario.spec.folder());
  }

  public List<String> teamWordings() {
    return scenario.services.teamSteps().wordingsFor(scenario.spec.folder());
  }

  public boolean hasAModel() {
    return scenario.model.isPresent();
  }

  public ScenarioSecrets secrets() {
    return scenario.secrets;
  }

  /** Of the current device, unless no step has opened that yet. */
  public Optional<ScreenObserver> observer() {
    return scenario.sessions.currentIfOpen().map(session -> session.observer);
  }

  /** Ends a running recording, and stores nothing of it. */
  public void abandonRecording() {
    scenario.recordings.abandon();
  }

  private static boolean canBeRecorded(Instruction instruction) {
    return instruction instanceof Action action
        ? action.parts().stream()
            .noneMatch(part -> part instanceof Action.Upload || part instanceof Action.ClickHolding)
        : instruction instanceof Instruction.Assertion;
  }

  /** From now on, nothing that a model or a replay works out is saved. */
  public void stopSaving() {
    scenario.isUnaided = false;
    scenario.sessions.all().forEach(session -> session.lastAction = "");
  }

  /** Keeps the sessions of all devices from ending for want of commands. */
  public void keepAlive() {
    eachDevice(scenario, Device::keepAlive);
  }

  /** A browser asks us about each stubbed request, and is answered only while we listen to it. */
  public void answerStubbedRequests() {
    if (Stream.concat(done.stream(), scenario.steps.stream())
        .flatMap(this::instructionsOf)
        .anyMatch(SetupStep.StubResponse.class::isInstance)) {
      eachDevice(scenario, device -> device.idle(FOR_WAITING_REQUESTS));
    }
  }

  static void eachDevice(ScenarioState scenario, Consumer<Device> work) {
    for (DeviceSession session : scenario.sessions.all()) {
      try {
        work.accept(session.device());
      } catch (StepFailed | StepUndecided reportedByTheNextStep) {
        // The other devices may still be there.
      }
    }
  }

  private ExpandedStep expand(Sentence sentence) {
    return scenario.services.teamSteps().expand(sentence, scenario.spec.folder());
  }

  @Override
  public void close() {
    try {
      restorePerson.run();
    } catch (StepFailed | StepUndecided reportedByTheNextStep) {
      // The scenario must get its own steps back all the same.
    }
    scenario.lookAhead.replaceSteps(scenario.steps, false);
    scenario.report = report;
    scenario.onBreakpoint = onBreakpoint;
    scenario.previousTarget = previousTarget;
  }
}
