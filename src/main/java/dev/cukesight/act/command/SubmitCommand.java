package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import java.util.Optional;

/** Clicks a form's submit button, or else the button that is called so. */
record SubmitCommand(ActionPerformer performer) {
  void perform(Action.Submit submit) {
    Optional<Scope> form = Optional.of(Scope.in(submit.target()));
    Target named =
        Target.of("Submit", ElementKind.BUTTON)
            .within(submit.target().isOnlyKind(ElementKind.FORM) ? Optional.empty() : form);
    ElementQuery declared =
        ElementQuery.among(
            submit.describe(),
            "it has no submit button",
            now ->
                now.elementsIn(form).stream()
                    .filter(e -> e.is(Trait.SUBMITS) && now.actionability().isActionable(e))
                    .toList());
    performer.click(declared.or(named, Locator::toClick));
  }
}
