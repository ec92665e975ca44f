package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.RadioGroupFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;

/** Picks an option from a dropdown, a menu, a radio group or any other part of the page. */
record SelectCommand(ActionPerformer performer) {
  void perform(Action.Select select) {
    Target option = Target.of(select.option(), ElementKind.ANY).in(select.target());
    ElementQuery query = queryFor(select, option);
    ResolvedElement found = performer.find(query);
    Locator ofTheOption = new Locator(option, found.screenIndex());
    Widgets widgets = new Widgets(performer);
    if (found.isToggle()
        && ofTheOption.toTick().elements().contains(found.input().orElseThrow().control())) {
      widgets.turn(query, found, true, option);
    } else if (found.isToggle()) {
      widgets.set(query, found, select.option());
    } else if (found.input().isEmpty()
        && ofTheOption.toClick().equals(new LocatorResult.Found(found.element()))) {
      performer.click(query, found);
    } else {
      widgets.select(query, found, select.option());
    }
  }

  private static ElementQuery queryFor(Action.Select select, Target option) {
    Target holder = select.target();
    boolean isAnUnnamedRegion = holder.noun().isRegion() && holder.label().isEmpty();
    LocatorResult none = new LocatorResult.Missing("there is none");
    ElementQuery input = ElementQuery.at(select, it -> isAnUnnamedRegion ? none : it.toFill());
    // A checkbox with the holder's label comes late: the options may be in the group that it heads.
    ElementQuery query =
        input
            .findingBy(now -> unlessAToggle(input.locate(now), now))
            .orAmong(now -> radioButtons(select.option(), holder, now))
            .or(option, Locator::toTick)
            .or(option, Locator::toClick)
            .or(input::locate);
    return holder.label().isEmpty()
        ? query.orAmong(now -> nativeListsWith(select.option(), now))
        : query.or(holder, Locator::toClick);
  }

  private static LocatorResult unlessAToggle(LocatorResult result, ScreenIndex now) {
    return result instanceof LocatorResult.Found found
            && new ResolvedElement(now, found.element()).isToggle()
        ? new LocatorResult.Missing("")
        : result;
  }

  static List<Element> radioButtons(Label option, Target group, ScreenIndex now) {
    return new RadioGroupFinder(now)
        .radiosOf(group).stream()
            .filter(radio -> radio.hasLabel(option))
            .map(InputControl::control)
            .toList();
  }

  static List<Element> nativeListsWith(Label option, ScreenIndex now) {
    return now.actionability().actionableAmong(now.screen().where(e -> e.offers(option.text())));
  }
}
