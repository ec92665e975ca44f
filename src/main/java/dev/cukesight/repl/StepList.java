package dev.cukesight.repl;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SetupStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The steps that have passed at a prompt, and whether they alone are what led to the page. */
final class StepList {
  private final List<DraftStep> passed = new ArrayList<>();

  /** Steps that a run from the start has not got through. New steps go before them. */
  private final List<DraftStep> remaining = new ArrayList<>();

  /** Why the page is not as the steps left it. That casts doubt only on steps that follow. */
  private Optional<String> offCourse = Optional.empty();

  private Optional<String> doubt = Optional.empty();

  List<DraftStep> passed() {
    return List.copyOf(passed);
  }

  List<DraftStep> remaining() {
    return List.copyOf(remaining);
  }

  List<DraftStep> all() {
    return concat(passed, remaining);
  }

  /** Why a run of the steps may go otherwise than they did here. */
  Optional<String> doubt() {
    return doubt.or(
        () -> remaining.stream().findAny().map(any -> "its last steps have not passed"));
  }

  /** A step that is the next of those remaining takes that one's place. */
  void add(DraftStep step) {
    if (remaining.indexOf(step) == 0) {
      remaining.remove(0);
    }
    passed.add(step);
    doubt = doubt.or(() -> offCourse);
  }

  void addRemaining(List<DraftStep> steps) {
    remaining.addAll(steps);
  }

  /** The page keeps what the step did. The first step has the number 1. */
  void drop(int number) {
    if (number > passed.size()) {
      remaining.remove(number - passed.size() - 1);
    } else if (!(passed.remove(number - 1).parse() instanceof Instruction.Assertion)) {
      notePageChanged("a step was dropped after it had run");
      if (number <= passed.size()) {
        doubt = doubt.or(() -> offCourse);
      }
    }
  }

  boolean isOffCourse() {
    return offCourse.isPresent();
  }

  void notePageChanged(String why) {
    offCourse = offCourse.or(() -> Optional.of(why));
  }

  void rewrite(UnaryOperator<DraftStep> rewriting) {
    passed.replaceAll(rewriting);
    remaining.replaceAll(rewriting);
  }

  /** For a scenario that starts afresh: all steps are yet to run. */
  void rewind() {
    remaining.addAll(0, passed);
    passed.clear();
    offCourse = Optional.empty();
    doubt = Optional.empty();
  }

  /** The steps that choose a device, open a page or set something up come after "Given". */
  DraftScenario asAScenario(String name, boolean mobile) {
    int opening = (int) all().stream().takeWhile(StepList::arranges).count();
    List<String> comments =
        doubt().map(why -> "Not yet run as it stands here: " + why + ".").stream().toList();
    return new DraftScenario(
        name, mobile, comments, all().subList(0, opening), all().subList(opening, all().size()));
  }

  private static boolean arranges(DraftStep step) {
    Instruction read = step.parse();
    return !step.isCheck()
        && (read instanceof Instruction.UseDevice
            || read instanceof SetupStep
            || read instanceof Action.Open
            || read == Action.App.OPEN_THE_APP);
  }

  /** One text for each step, as it would stand in a feature. */
  List<String> written() {
    return asAScenario("", false).lines().stream()
        .map(line -> line.keyword() + " " + line.text())
        .toList();
  }
}
