package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.find.Locator;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;

/** Clicks a form's submit button, or else the button that is called so. */
record SubmitCommand(ActionPerformer performer) {
  private static final List<String> LABELS = Lexicon.of("buttons").words("submit");

  void perform(Action.Submit submit) {
    Optional<Scope> form = Optional.of(Scope.in(submit.target()));
    Optional<Scope> place = submit.target().isOnlyKind(ElementKind.FORM) ? Optional.empty() : form;
    ElementQuery query =
        ElementQuery.among(
            submit.describe(),
            "it has no submit button",
            now ->
                now.elementsIn(form).stream()
                    .filter(e -> e.is(Trait.SUBMITS) && now.actionability().isActionable(e))
                    .toList());
    for (String label : LABELS) {
      query = query.or(Target.of(label, ElementKind.BUTTON).within(place), Locator::toClick);
    }
    performer.click(query);
  }
}
