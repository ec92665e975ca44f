package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;

/** Types into the search field, or else into the only field, and presses Enter. */
record SearchCommand(ActionPerformer performer) {
  void perform(Action.Search search) {
    Optional<Scope> scope = search.scope();
    Target field =
        Target.of(new Label("search", Label.Style.WORDS), ElementKind.FIELD).within(scope);
    boolean inANamedPlace =
        scope
            .map(where -> where.place().label())
            .filter(label -> label.isLiteral() && !label.isEmpty())
            .isPresent();
    ElementQuery query = ElementQuery.at(field, search.describe(), Locator::toTypeInto);
    if (scope.isPresent()) {
      query = query.or(scope.get().place(), Locator::toTypeInto);
    }
    if (!inANamedPlace) {
      query = query.or(field.unscoped(), Locator::toTypeInto);
    }
    ElementQuery anyField =
        query.orAmong(
            now -> inANamedPlace && now.elementsIn(scope).isEmpty() ? List.of() : fieldsOn(now));
    performer.type(anyField.findingBy(now -> preferFocused(anyField.locate(now))), search.text());
    performer.press("Enter");
  }

  private static List<Element> fieldsOn(ScreenIndex now) {
    return now.inputs().all().stream()
        .filter(input -> input.noun() == ElementKind.FIELD)
        .map(InputControl::control)
        .toList();
  }

  /** An earlier step may have put the caret into one of several search fields. */
  private static LocatorResult preferFocused(LocatorResult fields) {
    return fields.elements().stream()
        .filter(field -> field.is(Trait.FOCUSED))
        .findFirst()
        .<LocatorResult>map(LocatorResult.Found::new)
        .orElse(fields);
  }
}
