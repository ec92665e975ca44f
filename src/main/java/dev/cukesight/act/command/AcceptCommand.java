package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ButtonLabel;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import java.util.List;

/** Says yes to a dialog, the browser's or the page's. */
final class AcceptCommand extends OverlayCommand {

  AcceptCommand(ActionPerformer performer) {
    super(performer);
  }

  void perform(Action.Accept accept) {
    if (wasANativeAlert(accept, true)) {
      return;
    }
    if (!accept.answer().isEmpty()) {
      performer.type(Target.any(ElementKind.FIELD).in(accept.target()), accept.answer());
    }
    ElementQuery query = overlayOf(accept);
    ResolvedElement dialog = performer.findEvenIfDisabled(query);
    List<Element> buttons = dialog.buttons(ButtonLabel.ACCEPT);
    if (buttons.isEmpty()) {
      buttons =
          dialog.buttons().stream()
              .filter(button -> mayAccept(dialog.screen().labelOf(button)))
              .toList();
    }
    if (buttons.size() != 1) {
      throw new StepUndecided(
          EscalationCause.AMBIGUOUS,
          performer.couldNot(query),
          "it has no one button that says yes",
          "click it by its label: I click \"OK\" in the dialog.");
    }
    performer.click(query.description(), buttons.get(0));
  }

  private static boolean mayAccept(String label) {
    return Words.hasLetters(label)
        && !ButtonLabel.CANCEL.matches(label)
        && !ButtonLabel.CLOSE.matches(label);
  }
}
