package dev.cukesight.run;

import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.agent.StepContext;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.InstructionVisitor;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Carries out one parsed step, by the rules or with the model taking over.
 *
 * @param place where the step stands in the scenario: for a sentence from Java, the calling step
 */
record InstructionExecutor(ScenarioState scenario, ExpandedStep step, ExpandedStep place)
    implements InstructionVisitor {
  private static final String ARTICLE = Lexicon.of("device-steps").regex("article");

  void execute(Instruction instruction) {
    scenario
        .sessions
        .currentIfOpen()
        .ifPresent(session -> session.requireAnswersFrom(coming().after(List.of(instruction))));
    instruction.dispatch(this);
  }

  @Override
  public void action(Action action) {
    if (action instanceof Action.PhoneAction
        && scenario.model.isPresent()
        && !session().device().info().isAPhone()) {
      // On a desktop, "the app" or "the keyboard" is something that the page manages.
      reachGoal();
      return;
    }
    // After "Then", a step that only acts would be green without having looked at anything.
    if (step.sentence().keyword() == Sentence.Keyword.THEN
        && !(action instanceof Action.Pause)
        && !scenario.lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(
          "This step stands after \"Then\", but it is an action: " + action.describe() + ".",
          "no later step checks anything",
          "say what should be seen, or add a check after it. If it only tidies up, begin it with \"When\".");
    }
    perform(action, coming());
  }

  @Override
  public void assertion(Instruction.Assertion assertion) {
    boolean isOfAResponse =
        (assertion instanceof Check.StatusIs || assertion instanceof Check.ResponseHas)
            && session().device().web().lastResponse().isPresent();
    DeviceSession session = isOfAResponse ? session() : session().started();
    scenario
        .lookAhead
        .resultOf(step, assertion, scenario.previousTarget, session)
        .deliver(scenario.evidence);
    scenario
        .recordings
        .recorder()
        .ifPresent(recorder -> recorder.checked(scenario.variables.fill(step.sentence())));
  }

  @Override
  public void actThenCheck(Instruction.ActThenCheck both) {
    scenario.recordings.refuseWhileRecording("An action and a check cannot share a step");
    perform(both.action(), coming().after(List.of(both.check())));
    session().judge.decide(List.of(both.check()), "").get(0).deliver(scenario.evidence);
  }

  @Override
  public void setup(SetupStep setup) {
    scenario.recordings.refuseWhileRecording("This cannot be arranged");
    setup.accept(new SetupRunner(scenario, session(), coming()));
  }

  @Override
  public void goal(Instruction.Goal goal) {
    reachGoal();
  }

  @Override
  public void useDevice(Instruction.UseDevice use) {
    if (namesAPage(use)) {
      Label name = new Label(use.name(), Label.Style.WORDS);
      perform(new Action.GoToPage(Target.of(name, ElementKind.PAGE)), coming());
    } else {
      scenario.recordings.refuseWhileRecording("The device cannot change");
      scenario.sessions.moveTo(use.name());
    }
  }

  @Override
  public void startRecording(Instruction.StartRecording start) {
    String name =
        start.name().isBlank() ? scenario.secrets.redact(scenario.spec.name()) : start.name();
    scenario.recordings.start(name, session());
  }

  @Override
  public void stopRecording(Instruction.StopRecording stop) {
    scenario.recordings.stop();
  }

  @Override
  public void replay(Instruction.Replay replay) {
    scenario.recordings.replay(replay);
  }

  @Override
  public void breakpoint(Instruction.Breakpoint breakpoint) {
    perform(new Action.Pause(Duration.ZERO), coming());
    if (scenario.recordings.recorder().isPresent()) {
      scenario.evidence.note(
          Attachment.NOT_PAUSED, "A recording is running, and would miss what is done by hand.");
    } else {
      scenario.onBreakpoint.run();
    }
  }

  @Override
  public void unreadable(Instruction.Unreadable unreadable) {
    throw new StepUndecided(unreadable.problem());
  }

  private void perform(Action action, ComingSteps coming) {
    // The takeover notes the page that the step starts from.
    boolean opens = action.parts().get(0) instanceof Action.Open;
    ActionRunner runner =
        new ActionRunner(scenario, opens ? session() : session().started(), coming);
    // A model sees no markup, and so could not know which element a selector means.
    boolean hasASelector =
        action.parts().stream()
            .flatMap(part -> part.targets().stream())
            .flatMap(Target::withEnclosingTargets)
            .anyMatch(target -> target.label().isASelector());
    runner.run(action, Optional.of(takeoverFor(runner)).filter(any -> !hasASelector));
  }

  private void reachGoal() {
    if (!scenario.lookAhead.hasACheckAfter(place)) {
      throw new StepUndecided(ModelTakeover.uncheckedGoal(step.sentence().whole()));
    }
    ActionRunner runner = new ActionRunner(scenario, session().started(), coming());
    runner.reachGoal(takeoverFor(runner));
  }

  private ModelTakeover takeoverFor(ActionRunner runner) {
    StepContext context = new RunningStepContext(scenario, step, place, runner);
    return new ModelTakeover(session().performer, scenario.model, scenario.store, context);
  }

  /**
   * "I am on the dashboard" reads as "I am on the web" does. Only the settings know the devices.
   */
  private boolean namesAPage(Instruction.UseDevice use) {
    return step.sentence().keyword() == Sentence.Keyword.GIVEN_OR_WHEN
        && Words.normalise(step.sentence().text())
            .matches(".*" + ARTICLE + " " + Pattern.quote(use.name()))
        && !scenario.services.settings().hasDevice(use.name());
  }

  private ComingSteps coming() {
    return new ComingSteps(() -> scenario.lookAhead.after(place, scenario.previousTarget));
  }

  private DeviceSession session() {
    return scenario.sessions.current();
  }
}
