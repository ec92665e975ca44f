package dev.cukesight.run;

import dev.cukesight.act.NextSteps;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tells an action what the steps after it ask for. */
record ComingSteps(Supplier<Stream<Instruction>> steps) implements NextSteps {
  ComingSteps after(List<? extends Instruction> first) {
    return new ComingSteps(() -> Stream.concat(first.stream(), steps.get()));
  }

  @Override
  public boolean isEmpty() {
    return steps.get().findAny().isEmpty();
  }

  @Override
  public boolean mayStartWithACheck() {
    return steps
        .get()
        .limit(1)
        .anyMatch(
            next -> next instanceof Instruction.Assertion || next.equals(Instruction.Goal.UNKNOWN));
  }

  @Override
  public boolean checksTheValueOf(ResolvedElement field) {
    if (!(steps.get().findFirst().orElse(null) instanceof Instruction.Assertion next)) {
      return false;
    }
    Optional<String> label = field.input().map(InputControl::label).map(Words::label);
    return next.asCheck().filter(check -> isAbout(check, field)).isPresent()
        || next.asClaims().stream()
            .anyMatch(claim -> label.isPresent() && Words.contains(claim.text(), label.get()));
  }

  private static boolean isAbout(Check check, ResolvedElement field) {
    ScreenIndex index = field.screenIndex();
    if (check instanceof Check.AllOf all) {
      return all.checks().stream().anyMatch(each -> isAbout(each, field));
    } else if (check instanceof Check.Within timed) {
      return isAbout(timed.check(), field);
    } else if (check instanceof Check.Text text) {
      return text.scope().isPresent() && index.elementsIn(text.scope()).contains(field.element());
    }
    return check instanceof Check.OfElement about
        && index.values().of(about.target()).stream()
            .anyMatch(value -> value.element().equals(field.element()));
  }

  /** "Cancel" is an answer too: the scenario then means to discard the selection. */
  @Override
  public boolean mayAnswer(ResolvedElement dialog) {
    return steps
        .get()
        .flatMap(ComingSteps::singleActionsOf)
        .takeWhile(next -> !leavesThePage(next))
        .anyMatch(next -> mayAnswer(next, dialog));
  }

  private static boolean mayAnswer(Instruction step, ResolvedElement dialog) {
    if (step instanceof Action.Click || step instanceof Action.Choose) {
      Target target = ((Action.Targeted) step).target();
      return !target.description().isEmpty()
          || new Locator(target, dialog.screenIndex())
              .toClick().elements().stream()
                  .filter(control -> dialog.screen().holds(dialog.element(), control))
                  .anyMatch(control -> dialog.withElement(control).input().isEmpty());
    }
    return step instanceof Instruction.Goal
        || step instanceof Action.Accept
        || step instanceof Action.Close
        || step instanceof Action.Submit
        || step instanceof Action.PressKey
        || step == Action.Browse.GO_BACK;
  }

  /**
   * The text with which the next action accepts a native alert; empty if the alert is to be
   * dismissed.
   */
  Optional<String> alertAnswer() {
    return steps
        .get()
        .dropWhile(Instruction.Assertion.class::isInstance)
        .flatMap(ComingSteps::singleActionsOf)
        .findFirst()
        .filter(Action.Accept.class::isInstance)
        .map(accept -> ((Action.Accept) accept).answer());
  }

  /** Whether the next steps at most look for something that is there, and then act. */
  boolean goOnWithAnAction() {
    return steps
        .get()
        .dropWhile(ComingSteps::checksAPresence)
        .limit(1)
        .anyMatch(Action.class::isInstance);
  }

  private static boolean checksAPresence(Instruction step) {
    return step instanceof Instruction.Assertion assertion
        && assertion.asCheck().filter(check -> !check.needsQuiet()).isPresent();
  }

  private static Stream<? extends Instruction> singleActionsOf(Instruction step) {
    return step.asAction().isPresent() ? step.asAction().get().parts().stream() : Stream.of(step);
  }

  private static boolean leavesThePage(Instruction step) {
    return step instanceof Action.Open
        || step instanceof Instruction.UseDevice
        || step instanceof SetupStep.UsePerson
        || step == Action.Browse.RELOAD_THE_PAGE
        || step == Action.App.RESTART_THE_APP
        || step == Action.App.RESET_THE_APP
        || step == Action.App.CLOSE_THE_APP;
  }
}
