package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Leaves a checkbox, a switch or a button that stays pressed on or off. */
record TickCommand(ActionPerformer performer) {
  void perform(Action.Tick tick) {
    for (Target target : listedIn(tick.target(), Locator::toTick, performer)) {
      ElementQuery query =
          ElementQuery.at(new Action.Tick(target, tick.on()), Locator::toTick)
              .or(target, TickCommand::toggleButton);
      new Widgets(performer).turn(query, tick.on());
    }
  }

  private static LocatorResult toggleButton(Locator locator) {
    return locator.toClick() instanceof LocatorResult.Found found
            && found.element().isAny(Trait.SELECTED, Trait.UNSELECTED)
        ? found
        : new LocatorResult.Missing("");
  }

  /** "Email and SMS" is two targets, unless the screen has it as one label. */
  static List<Target> listedIn(
      Target target, Function<Locator, LocatorResult> purpose, ActionPerformer performer) {
    List<Target> parts = target.label().asAList().stream().map(target::with).toList();
    if (parts.size() == 1) {
      return List.of(target);
    }
    ScreenIndex now = performer.settle();
    Predicate<Target> isThere = each -> !purpose.apply(new Locator(each, now)).elements().isEmpty();
    return !isThere.test(target) && parts.stream().allMatch(isThere) ? parts : List.of(target);
  }
}
