package dev.cukesight.act;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A choice in a dialog that takes it only with "OK" is not made until a step says so. What a goal
 * or Java will do is not known ahead, so each such choice is kept until its dialog has been
 * answered.
 */
final class UnconfirmedSelections {
  private static final Pattern TAKES_IT =
      Pattern.compile("ok|okay|done|apply|save|set|select|choose|confirm|submit|确定|确认|完成|保存|应用");

  /**
   * @param oldDialogs the ids of those that were open before the dropdown was
   */
  private record Choice(String couldNot, Set<String> oldDialogs, String option) {
    Optional<ResolvedElement> dialogOn(Screen now) {
      ScreenIndex screenIndex = new ScreenIndex(now);
      return now.byId(option).stream()
          .flatMap(picked -> dialogsOn(screenIndex).filter(dialog -> now.holds(dialog, picked)))
          .filter(dialog -> !oldDialogs.contains(dialog.id()))
          .map(dialog -> new ResolvedElement(screenIndex, dialog))
          .filter(dialog -> !Overlays.buttons(dialog, TAKES_IT).isEmpty())
          .findFirst();
    }

    /** "Apply" may leave its dialog open. */
    boolean isTakenByATapOn(Element tapped, Screen screen) {
      return dialogOn(screen).stream()
          .flatMap(dialog -> Overlays.buttons(dialog, TAKES_IT).stream())
          .anyMatch(button -> screen.holds(button, tapped));
    }
  }

  private final ScreenObserver observer;
  private final List<Choice> waiting = new ArrayList<>();

  UnconfirmedSelections(ScreenObserver observer) {
    this.observer = observer;
  }

  /**
   * @param dropdown as it was before it was opened
   */
  void add(String couldNot, ResolvedElement dropdown, Element option, Screen now) {
    Choice choice =
        new Choice(
            couldNot,
            dialogsOn(dropdown.screenIndex()).map(Element::id).collect(toSet()),
            option.id());
    if (choice.dialogOn(now).isPresent()) {
      waiting.add(choice);
    }
  }

  void after(Interaction tap) {
    waiting.removeIf(
        choice ->
            choice.isTakenByATapOn(tap.element(), tap.before())
                || choice.dialogOn(tap.after()).isEmpty());
  }

  /**
   * @throws StepUndecided if a dialog still waits, and none of the coming steps may answer it
   */
  void requireAnAnswer(Supplier<Stream<Instruction>> coming) {
    for (Choice choice : List.copyOf(waiting)) {
      Predicate<ResolvedElement> hopeful = dialog -> mayAnswer(coming.get(), dialog);
      Optional<ResolvedElement> open =
          observer.retry(
              () -> choice.dialogOn(observer.look()), dialog -> dialog.stream().allMatch(hopeful));
      if (open.isEmpty()) {
        waiting.remove(choice);
      } else if (!hopeful.test(open.get())) {
        String button =
            Words.quote(open.get().screen().labelOf(Overlays.buttons(open.get(), TAKES_IT).get(0)));
        throw new StepUndecided(
            choice.couldNot(),
            "the option is picked, but its dialog still waits for " + button,
            "add the step: I tap " + button + ".");
      }
    }
  }

  private static Stream<Element> dialogsOn(ScreenIndex screenIndex) {
    return new Locator(Target.any(ElementKind.DIALOG), screenIndex).all().stream();
  }

  /** "Cancel" is an answer too: the scenario then means the choice to come to nothing. */
  private static boolean mayAnswer(Stream<Instruction> coming, ResolvedElement dialog) {
    return coming
        .map(next -> next instanceof Instruction.ActThenCheck both ? both.action() : next)
        .flatMap(next -> next instanceof Action action ? action.parts().stream() : Stream.of(next))
        .takeWhile(next -> !leavesThePage(next))
        .anyMatch(next -> mayAnswer(next, dialog));
  }

  private static boolean leavesThePage(Instruction step) {
    return step instanceof Action.Open
        || step instanceof Instruction.UseDevice
        || step == Action.Browse.RELOAD_THE_PAGE
        || step == Action.App.RESTART_THE_APP
        || step == Action.App.RESET_THE_APP
        || step == Action.App.CLOSE_THE_APP;
  }

  private static boolean mayAnswer(Instruction step, ResolvedElement dialog) {
    if (step instanceof Action.Click || step instanceof Action.Choose) {
      Target target = ((Action.Targeted) step).target();
      return !target.description().isEmpty()
          || new Locator(target, dialog.screenIndex())
              .toClick().elements().stream()
                  .anyMatch(
                      control ->
                          dialog.screen().holds(dialog.element(), control)
                              && dialog.screenIndex().inputs().at(control).isEmpty());
    }
    return step instanceof Instruction.Goal
        || step instanceof Action.Accept
        || step instanceof Action.Close
        || step instanceof Action.Submit
        || step instanceof Action.PressKey
        || step == Action.Browse.GO_BACK;
  }
}
