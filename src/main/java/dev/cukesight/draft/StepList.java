package dev.cukesight.draft;

import static dev.cukesight.replay.format.TextLists.concat;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.run.InteractiveSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/** The steps that a person has written so far, and whether they alone are what led to the page. */
@API(status = INTERNAL)
public final class StepList {
  private final List<DraftStep> passed = new ArrayList<>();

  /** Steps that a run from the start has not got through. New steps go before them. */
  private final List<DraftStep> remaining = new ArrayList<>();

  /** Why the page is not as the steps left it. That casts doubt only on steps that follow. */
  private Optional<String> offCourse = Optional.empty();

  private Optional<String> doubt = Optional.empty();

  /** How many of the first steps have passed from the start, as they now stand. */
  private int proved;

  public int proved() {
    return proved;
  }

  public StepList copy() {
    StepList copy = new StepList();
    copy.passed.addAll(passed);
    copy.remaining.addAll(remaining);
    copy.offCourse = offCourse;
    copy.doubt = doubt;
    copy.proved = proved;
    return copy;
  }

  public List<DraftStep> passed() {
    return List.copyOf(passed);
  }

  public List<DraftStep> remaining() {
    return List.copyOf(remaining);
  }

  public List<DraftStep> all() {
    return concat(passed, remaining);
  }

  /** Why a run of the steps may go otherwise than they did here. */
  public Optional<String> doubt() {
    return doubt.or(
        () -> remaining.stream().findAny().map(any -> "its last steps have not passed"));
  }

  /** A step that is the next of those remaining takes that one's place. */
  public void add(DraftStep step) {
    if (remaining.indexOf(step) == 0) {
      remaining.remove(0);
    }
    passed.add(step);
    doubt = doubt.or(() -> offCourse);
    proved = doubt.isEmpty() ? passed.size() : proved;
  }

  /** Goes past the next of the remaining steps, which stays in the scenario. */
  public void skip() {
    notePageChanged("a step was skipped");
    add(remaining.get(0));
  }

  /** The new step is not run. The first step has the number 1. */
  public void replace(int number, DraftStep step) {
    if (number > passed.size()) {
      remaining.set(number - passed.size() - 1, step);
      return;
    }
    String why = "a step was changed after it had run";
    if (!onlyLooks(passed.set(number - 1, step)) || !onlyLooks(step)) {
      notePageChanged(why);
    }
    doubt = doubt.or(() -> Optional.of(why));
    proved = Math.min(proved, number - 1);
  }

  public void addRemaining(List<DraftStep> steps) {
    remaining.addAll(steps);
  }

  /** The page keeps what the step did. The first step has the number 1. */
  public void drop(int number) {
    if (number > passed.size()) {
      remaining.remove(number - passed.size() - 1);
    } else if (onlyLooks(passed.remove(number - 1))) {
      proved -= number <= proved ? 1 : 0;
    } else {
      proved = Math.min(proved, number - 1);
      notePageChanged("a step was dropped after it had run");
      if (number <= passed.size()) {
        doubt = doubt.or(() -> offCourse);
      }
    }
  }

  private static boolean onlyLooks(DraftStep step) {
    return step.parse() instanceof Instruction.Assertion;
  }

  public boolean isOffCourse() {
    return offCourse.isPresent();
  }

  public void notePageChanged(String why) {
    offCourse = offCourse.or(() -> Optional.of(why));
  }

  public void rewrite(UnaryOperator<DraftStep> rewriting) {
    passed.replaceAll(rewriting);
    remaining.replaceAll(rewriting);
  }

  /** For a scenario that starts afresh: all steps are yet to run. */
  public void rewind() {
    remaining.addAll(0, passed);
    passed.clear();
    proved = 0;
    offCourse = Optional.empty();
    doubt = Optional.empty();
  }

  public DraftScenario asAScenario(String name, boolean mobile) {
    List<String> comments =
        doubt().map(why -> DraftScenario.IN_DOUBT + why + ".").stream().toList();
    return DraftScenario.of(name, mobile, comments, all());
  }

  public boolean checkSomething(InteractiveSteps live) {
    return all().stream()
        .flatMap(step -> live.instructionsOf(step.sentence()).stream())
        .anyMatch(Instruction::checksSomething);
  }

  /** One text for each step, as it would stand in a feature. */
  public List<String> written() {
    return asAScenario("", false).lines().stream()
        .map(line -> line.keyword() + " " + line.text())
        .toList();
  }
}
