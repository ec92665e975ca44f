package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.PageNameMatcher;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Role;

/** Follows the link or tab with a page's name, unless that page is open. */
record GoToPageCommand(ActionPerformer performer) {
  void perform(Action.GoToPage page) {
    Label name = page.target().label();
    ScreenIndex now = new ScreenIndex(performer.waiter().awaitQuiet());
    Device device = performer.device();
    String title = device.abilities().contains(DeviceAbility.PAGES) ? device.title() : "";
    if (new PageNameMatcher(now, title).matches(name)) {
      return;
    }
    ElementQuery query =
        ElementQuery.at(Target.of(name, ElementKind.LINK), page.describe(), Locator::toClick);
    ResolvedElement link = performer.find(query);
    if (!link.screen().isInside(link.element(), Role.LINK, Role.TAB)) {
      throw new StepUndecided(
          EscalationCause.LOOSE_READING,
          performer.couldNot(query),
          "no link leads there",
          "open its address.");
    }
    performer.click(query, link);
  }
}
