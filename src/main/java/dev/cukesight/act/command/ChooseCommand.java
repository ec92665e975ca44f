package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import java.util.Optional;
import java.util.function.Predicate;

/** Picks the menu entry, radio button, checkbox, control or native option with a label. */
record ChooseCommand(ActionPerformer performer) {
  void perform(Action.Choose choose) {
    for (Target target : TickCommand.listedIn(choose.target(), Locator::toClick, performer)) {
      ElementQuery anywhere =
          ElementQuery.at(target, choose.describe(), Locator::toTick)
              .or(target, Locator::toClick)
              .orAmong(now -> SelectCommand.nativeListsWith(target.label(), now));
      ElementQuery query =
          anywhere.findingBy(
              now -> inAnOpenMenu(target, now).orElseGet(() -> anywhere.locate(now)));
      ResolvedElement found = performer.find(query);
      Predicate<InputControl> holdsTheOption =
          input ->
              input.control().is(Trait.NATIVE_LIST)
                  && !input.label().equalsIgnoreCase(target.label().text());
      if (found.isToggle()) {
        new Widgets(performer).turn(query, found, true, target);
      } else if (found.input().filter(holdsTheOption).isPresent()) {
        new Widgets(performer).select(query, found, target.label());
      } else {
        performer.click(query, found);
      }
    }
  }

  private static Optional<LocatorResult> inAnOpenMenu(Target target, ScreenIndex now) {
    Target inAMenu = target.in(Target.any(ElementKind.MENU));
    return now.overlayFinder().openMenus().isEmpty()
        ? Optional.empty()
        : Optional.of(new Locator(inAMenu, now).toClick())
            .filter(LocatorResult.Found.class::isInstance);
  }
}
