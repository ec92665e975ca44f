package dev.cukesight.act;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.Survey;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A choice in a dialog that takes it only with "OK" is not made until a step says so. */
record WaitingChoice(Actor actor) {
  private static final Pattern TAKES_IT =
      Pattern.compile("ok|okay|done|apply|save|set|select|choose|confirm|submit|确定|确认|完成|保存|应用");

  /**
   * @param dropdown as it was before it was opened
   * @throws StepUndecided if the dialog that it opened still waits, and no later step answers it
   */
  void refuse(Aim aim, Spotted dropdown, Acted pick) {
    Optional<Spotted> dialog = waiting(dropdown, pick, pick.after());
    if (dialog.isEmpty() || isAnsweredLater(dialog.get())) {
      return;
    }
    Observer observer = actor.observer();
    observer
        .retry(() -> waiting(dropdown, pick, observer.look()), Optional::isEmpty)
        .ifPresent(
            open -> {
              String button =
                  Words.quote(open.screen().labelOf(Overlays.buttons(open, TAKES_IT).get(0)));
              throw new StepUndecided(
                  actor.couldNot(aim),
                  "the option is picked, but its dialog still waits for " + button,
                  "add the step: I tap " + button + ".");
            });
  }

  private static Optional<Spotted> waiting(Spotted dropdown, Acted pick, Screen now) {
    Survey survey = new Survey(now);
    Set<String> old = new HashSet<>();
    dialogsOn(dropdown.survey()).forEach(dialog -> old.add(dialog.id()));
    return now.byId(pick.element().id()).stream()
        .flatMap(option -> dialogsOn(survey).stream().filter(dialog -> now.holds(dialog, option)))
        .filter(dialog -> !old.contains(dialog.id()))
        .map(dialog -> new Spotted(survey, dialog, false))
        .filter(dialog -> !Overlays.buttons(dialog, TAKES_IT).isEmpty())
        .findFirst();
  }

  private static List<Element> dialogsOn(Survey survey) {
    return new Locator(Target.any(Noun.DIALOG), survey).all();
  }

  /** "Cancel" is an answer too: the scenario then means the choice to come to nothing. */
  private boolean isAnsweredLater(Spotted dialog) {
    return actor
        .coming()
        .takeWhile(next -> !(next instanceof Action.Open || next instanceof Instruction.UseDevice))
        .map(next -> next instanceof Instruction.ActThenCheck both ? both.action() : next)
        .flatMap(next -> next instanceof Action action ? action.parts().stream() : Stream.of(next))
        .anyMatch(next -> answers(next, dialog));
  }

  private static boolean answers(Instruction step, Spotted dialog) {
    if (step instanceof Action.Click || step instanceof Action.Choose) {
      Target target = ((Action.Aimed) step).target();
      return !target.description().isEmpty()
          || new Locator(target, dialog.survey())
              .toClick().elements().stream()
                  .anyMatch(
                      control ->
                          dialog.screen().holds(dialog.element(), control)
                              && dialog.survey().inputs().at(control).isEmpty());
    }
    return step instanceof Instruction.Goal
        || step instanceof Action.Accept
        || step instanceof Action.Close
        || step instanceof Action.Submit
        || step instanceof Action.PressKey
        || step == Action.Browse.GO_BACK;
  }
}
