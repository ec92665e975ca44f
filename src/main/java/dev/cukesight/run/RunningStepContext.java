package dev.cukesight.run;

import dev.cukesight.agent.StepContext;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A step as the model's takeover sees it.
 *
 * @param place the step of the plan that it is, or that it is called from
 */
record RunningStepContext(
    ExpandedStep line,
    ExpandedStep place,
    Optional<PreviousTarget> mention,
    ActionRunner runner,
    LookAhead lookAhead,
    LaterCheckTracker laterChecks,
    ScenarioVariables variables)
    implements StepContext {
  private static final int MOST_EARLIER_STEPS = 4;

  @Override
  public String written() {
    return line.sentence().whole();
  }

  @Override
  public Sentence filled() {
    return variables.fill(line.sentence());
  }

  @Override
  public List<String> earlierSteps() {
    return lookAhead.before(place, MOST_EARLIER_STEPS).stream()
        .map(earlier -> earlier.sentence().text())
        .toList();
  }

  @Override
  public Optional<String> nextAction() {
    return lookAhead.allAfter(place, mention).stream()
        .findFirst()
        .filter(
            next ->
                next.line().isOurs()
                    && (next.instruction() instanceof Action
                        || next.instruction() instanceof Instruction.Goal))
        .map(next -> next.line().sentence().text());
  }

  @Override
  public String fill(String text) {
    return variables.fill(text);
  }

  @Override
  public Sentence fill(Sentence sentence) {
    return variables.fill(sentence);
  }

  @Override
  public String generalise(String text, String steps) {
    return variables.generalise(text, steps);
  }

  @Override
  public void perform(Action action, Optional<Action> next) {
    new ActionRunner(
            runner.stage(),
            runner.recorder(),
            runner.folder(),
            () -> Stream.concat(next.stream(), runner.coming().get()),
            runner.evidence())
        .run(action, Optional.empty());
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
    return runner
        .coming()
        .get()
        .dropWhile(
            next ->
                next instanceof Instruction.Assertion assertion
                    && assertion.asCheck().filter(check -> !check.needsQuiet()).isPresent())
        .findFirst()
        .filter(Action.class::isInstance)
        .isPresent();
  }

  @Override
  public boolean hasALaterCheck() {
    return lookAhead.hasACheckAfter(place);
  }

  @Override
  public Optional<LaterCheck> laterCheckThatDoesNotHold(boolean judgeClaims) {
    return laterChecks.firstThatDoesNotHold(
        ownCheck(), place, mention, runner.stage(), judgeClaims);
  }

  @Override
  public LaterCheck nextCheck() {
    return laterChecks.next();
  }

  /** A step may act and then check. */
  private Optional<LookAhead.ParsedStep> ownCheck() {
    return Optional.of(new LookAhead.ParsedStep(line, line.read(variables, mention)))
        .filter(parsedStep -> parsedStep.instruction() instanceof Instruction.ActThenCheck);
  }
}
