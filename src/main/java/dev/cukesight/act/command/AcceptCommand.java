package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;

/** Says yes to a dialog, the browser's or the page's. */
final class AcceptCommand extends OverlayCommand {
  private static final Predicate<String> AFFIRMS =
      Lexicon.of("buttons").pattern("accept").asMatchPredicate();

  AcceptCommand(ActionPerformer performer) {
    super(performer);
  }

  void perform(Action.Accept accept) {
    if (wasANativeAlert(accept, true)) {
      return;
    }
    if (!accept.answer().isEmpty()) {
      Target field = Target.any(ElementKind.FIELD).in(accept.target());
      performer.type(
          ElementQuery.at(field, "type into " + field.describe(), Locator::toTypeInto),
          accept.answer());
    }
    ElementQuery query = overlayOf(accept);
    ResolvedElement dialog = performer.findEvenIfDisabled(query);
    List<Element> buttons = dialog.buttons(AFFIRMS);
    if (buttons.isEmpty()) {
      buttons = dialog.buttons(label -> Words.hasLetters(label) && !CANCELS.or(CLOSES).test(label));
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
}
