package dev.cukesight.act;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Options that were picked in a dialog that applies them only on "OK". What a goal or Java code
 * will do is not known ahead, so each selection is kept until its dialog has been answered.
 */
@API(status = INTERNAL)
public final class UnconfirmedSelections {

  /** The old dialogs are the ids of the dialogs that were open before the dropdown was. */
  private record Selection(String couldNot, Set<String> oldDialogs, String optionId) {
    Optional<ResolvedElement> dialogOn(Screen now) {
      ScreenIndex index = new ScreenIndex(now);
      return now.byId(optionId).stream()
          .flatMap(option -> dialogsOn(index).filter(dialog -> now.holds(dialog, option)))
          .filter(dialog -> !oldDialogs.contains(dialog.id()))
          .map(dialog -> new ResolvedElement(index, dialog))
          .filter(dialog -> !dialog.buttons(ButtonLabel.APPLY).isEmpty())
          .findFirst();
    }

    /** "Apply" may leave its dialog open. */
    boolean isAppliedBy(Interaction click) {
      return dialogOn(click.before()).stream()
          .flatMap(dialog -> dialog.buttons(ButtonLabel.APPLY).stream())
          .anyMatch(button -> click.before().holds(button, click.element()));
    }
  }

  private final ScreenObserver observer;
  private final List<Selection> waiting = new ArrayList<>();

  UnconfirmedSelections(ScreenObserver observer) {
    this.observer = observer;
  }

  /** Keeps the selection if the option is still in a dialog that the dropdown opened. */
  public void add(String couldNot, ScreenIndex beforeOpening, Element option, Screen now) {
    Set<String> oldDialogs = dialogsOn(beforeOpening).map(Element::id).collect(toSet());
    Selection selection = new Selection(couldNot, oldDialogs, option.id());
    if (selection.dialogOn(now).isPresent()) {
      waiting.add(selection);
    }
  }

  void noteClick(Interaction click) {
    waiting.removeIf(each -> each.isAppliedBy(click) || each.dialogOn(click.after()).isEmpty());
  }

  /** Ends the step as undecided if a dialog still waits, and none of those steps may answer it. */
  public void requireAnAnswerFrom(NextSteps steps) {
    for (Selection selection : List.copyOf(waiting)) {
      Optional<ResolvedElement> open =
          observer
              .waiter()
              .until(
                  () -> selection.dialogOn(observer.look()),
                  dialog -> dialog.stream().allMatch(steps::mayAnswer));
      if (open.isEmpty()) {
        waiting.remove(selection);
      } else if (!steps.mayAnswer(open.get())) {
        String button =
            Words.quote(open.get().screen().labelOf(open.get().buttons(ButtonLabel.APPLY).get(0)));
        throw new StepUndecided(
            selection.couldNot(),
            "the option is picked, but its dialog still waits for " + button,
            "add the step: I tap " + button + ".");
      }
    }
  }

  private static Stream<Element> dialogsOn(ScreenIndex index) {
    return index.locateAll(Target.any(ElementKind.DIALOG)).stream();
  }
}
