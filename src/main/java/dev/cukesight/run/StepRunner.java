package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import dev.cukesight.agent.StepTranslator;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Takes a step through its stages: expand, translate, parse, execute, and explain a failure. */
final class StepRunner {
  private final ScenarioState scenario;
  private final List<ExpandedStep> steps;
  private final StepTranslations translations;

  /** The step of the user's own glue that is running, which may call for sentences from Java. */
  private Optional<ExpandedStep> javaStep = Optional.empty();

  private Optional<ExpandedStep> lastAction = Optional.empty();
  private boolean driverLent;

  StepRunner(ScenarioState scenario, List<ExpandedStep> steps) {
    this.scenario = scenario;
    this.steps = steps;
    this.translations =
        new StepTranslations(
            steps, new StepTranslator(scenario.model, scenario.store), scenario.evidence);
  }

  void advanceTo(ExpandedStep step) {
    javaStep = step.isOurs() ? Optional.empty() : Optional.of(step);
    if (javaStep.isPresent()) {
      scenario.people.takeTurnForJava(step);
      scenario.previousTarget = Optional.empty();
      scenario.sessions.all().forEach(DeviceSession::beforeUserStep);
    }
  }

  /** From now on a hook may change the page between any two steps. */
  void noteDriverLent() {
    driverLent = true;
  }

  void run(ExpandedStep step) {
    try {
      runRewordingProblems(step, javaStep.isPresent(), problem -> forTheReport(problem, step));
    } catch (StepUndecided redacted) {
      throw redacted;
    } catch (RuntimeException unforeseen) {
      throw scenario.redactor.error(unforeseen);
    }
  }

  private void runRewordingProblems(
      ExpandedStep step, boolean isInner, UnaryOperator<Problem> reword) {
    try {
      scenario.people.takeTurn(step, isInner);
      runWithInnerSteps(step);
    } catch (StepFailed failed) {
      throw new StepFailed(reword.apply(failed.problem()));
    } catch (StepUndecided undecided) {
      throw new StepUndecided(reword.apply(undecided.problem()));
    }
  }

  private void runWithInnerSteps(ExpandedStep step) {
    if (step.isASession()) {
      scenario.recordings.refuseWhileRecording("A session cannot be taken up");
      scenario.people.whileSigningIn(
          () -> scenario.services.sessions().enter(step, scenario, this::runInner));
    } else if (step.inner().isEmpty()) {
      execute(step, parse(step));
    } else {
      step.inner().forEach(this::runInner);
    }
  }

  private void runInner(ExpandedStep step) {
    String text = step.sentence().text();
    scenario.evidence.note("Inner step", text);
    runRewordingProblems(step, true, problem -> problem.alsoSeen("It is the inner step: " + text));
  }

  private Instruction parse(ExpandedStep step) {
    if (translations.translateOnce()) {
      scenario.lookAhead.forgetInstructions();
      StepSecretScanner.scan(steps, scenario.secrets);
    }
    translations.attachNote(step);
    Optional<Problem> refusal = scenario.variables.refusalOf(step.sentence());
    if (refusal.isPresent()) {
      throw new StepUndecided(refusal.get());
    }
    Instruction instruction = step.parse(scenario.variables, scenario.previousTarget);
    scenario.previousTarget = PreviousTarget.after(instruction, scenario.previousTarget);
    // Only now do the step's variables have their values.
    StepPasswordFinder.in(scenario.variables.fill(step.sentence()), instruction, false)
        .forEach(scenario.secrets::addPassword);
    return instruction;
  }

  private void execute(ExpandedStep step, Instruction instruction) {
    boolean followsAnAction =
        !driverLent
            && instruction.selectors().findAny().isEmpty()
            && lastAction.filter(earlier -> scenario.lookAhead.isNext(earlier, step)).isPresent()
            && (instruction instanceof Action || instruction instanceof Instruction.Assertion);
    scenario.sessions.all().forEach(session -> session.observer.beginStep(followsAnAction));
    try {
      scenario.sessions.requireOwnScreen(instruction);
      new InstructionExecutor(scenario, step, javaStep.orElse(step)).execute(instruction);
      translations.noteDecided(step);
      scenario.laterChecks.notePassed(step, instruction);
      lastAction = instruction instanceof Action ? Optional.of(step) : Optional.empty();
    } catch (StepFailed | StepUndecided e) {
      scenario.lookAhead.forgetResults();
      if (e instanceof StepFailed) {
        translations.noteDecided(step);
      }
      // An assertion attaches the screenshot that it was judged on.
      if (!(instruction instanceof Instruction.Assertion)) {
        scenario
            .sessions
            .currentIfOpen()
            .filter(session -> !session.address().isEmpty())
            .ifPresent(this::attachScreenshot);
      }
      throw e;
    }
  }

  private void attachScreenshot(DeviceSession session) {
    try {
      Screenshot screenshot = session.observer.frame().screenshot();
      scenario.evidence.attach(new Attachment.Image("Screenshot", screenshot, List.of()));
    } catch (StepFailed | StepUndecided noScreen) {
      // The step's own message is the one to report.
    }
  }

  /** Adds what happened beside the screen, which often explains a failure, and redacts secrets. */
  private Problem forTheReport(Problem problem, ExpandedStep step) {
    String events =
        scenario.sessions.currentIfOpen().stream()
            .flatMap(session -> session.device().events().stream())
            .map(DeviceEvent::describe)
            .collect(joining("\n"));
    return new Problem(
        scenario.redact(problem.wanted(), step),
        scenario.redact(problem.alsoSeen(events).seen(), step),
        scenario.redact(problem.advice(), step));
  }
}
