package dev.cukesight.run;

import dev.cukesight.agent.StepContext;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A step as the model's takeover sees it.
 *
 * @param place where the step stands in the scenario: for a sentence from Java, the calling step
 */
record RunningStepContext(
    ScenarioState scenario, ExpandedStep step, ExpandedStep place, ActionRunner runner)
    implements StepContext {
  private static final int MOST_EARLIER_STEPS = 4;

  @Override
  public String written() {
    return step.sentence().whole();
  }

  @Override
  public Sentence filled() {
    return scenario.variables.fill(step.sentence());
  }

  @Override
  public List<String> earlierSteps() {
    return scenario.lookAhead.before(place, MOST_EARLIER_STEPS).stream()
        .map(earlier -> earlier.sentence().text())
        .toList();
  }

  @Override
  public Optional<String> nextAction() {
    return later()
        .findFirst()
        .filter(
            next ->
                next.instruction() instanceof Action
                    || next.instruction() instanceof Instruction.Goal)
        .map(LookAhead.ParsedStep::step)
        .filter(ExpandedStep::isOurs)
        .map(next -> next.sentence().text());
  }

  @Override
  public String fill(String text) {
    return scenario.variables.fill(text);
  }

  @Override
  public Sentence fill(Sentence sentence) {
    return scenario.variables.fill(sentence);
  }

  @Override
  public String generalise(String text, String steps) {
    return scenario.variables.generalise(text, steps);
  }

  @Override
  public void perform(Action action, Optional<Action> next) {
    ComingSteps coming = runner.coming().after(next.stream().toList());
    new ActionRunner(scenario, runner.session(), coming).run(action, Optional.empty());
  }

  @Override
  public void acceptAlerts(boolean accept) {
    runner.acceptAlerts(accept);
  }

  @Override
  public Path file(String name) {
    return runner.fileNamed(name);
  }

  @Override
  public boolean goesOnWithAnAction() {
    return runner.coming().goOnWithAnAction();
  }

  @Override
  public boolean hasALaterCheck() {
    return scenario.lookAhead.hasACheckAfter(place);
  }

  @Override
  public Optional<LaterCheck> laterCheckThatDoesNotHold(boolean judgeClaims) {
    // A step may act and then check.
    Stream<LookAhead.ParsedStep> ownCheck =
        Stream.of(
                new LookAhead.ParsedStep(
                    step, step.parse(scenario.variables, scenario.previousTarget)))
            .filter(parsed -> parsed.instruction() instanceof Instruction.ActThenCheck);
    return scenario.laterChecks.firstThatDoesNotHold(
        Stream.concat(ownCheck, later()).toList(), runner.session(), judgeClaims);
  }

  @Override
  public LaterCheck nextCheck() {
    return scenario.laterChecks.next();
  }

  /** Whether another person's check holds already cannot be told from this browser. */
  private Stream<LookAhead.ParsedStep> later() {
    return scenario
        .lookAhead
        .allAfter(place, scenario.previousTarget)
        .takeWhile(
            next ->
                !next.step().mayChangePerson
                    && !(next.instruction() instanceof SetupStep.UsePerson));
  }
}
