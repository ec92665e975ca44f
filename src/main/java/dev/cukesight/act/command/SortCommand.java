package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.SortOrderChecker;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.SortOrder;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Clicks a column's heading until the rows are in order. */
record SortCommand(ActionPerformer performer) {
  /** Ascending, descending and unsorted. */
  private static final int SORT_STATES = 3;

  private static final Pattern SORTER = Pattern.compile("\\bsort\\w*");

  void perform(Action.Sort sort) {
    ElementQuery query = ElementQuery.at(sort, Locator::toClick);
    Function<ScreenIndex, Truth> isSorted =
        now -> SortOrderChecker.isSorted(now.values().of(sort.target()), sort.order());
    for (int clicks = 0; clicks < (sort.order() == SortOrder.EITHER ? 1 : SORT_STATES); clicks++) {
      performer.perform(query, controlIn(performer.find(query), clicks), Gesture.Tap::new);
      performer.waiter().awaitQuiet();
      if (isSorted.apply(performer.look()) == Truth.TRUE) {
        return;
      }
    }
    performer.confirm(query, "the rows did not come into that order", isSorted);
  }

  /** A heading may have an arrow for each direction, and each is tried in turn. */
  private static ResolvedElement controlIn(ResolvedElement heading, int clicks) {
    List<Element> arrows =
        heading.screen().innermost(heading.subtree(), e -> e.isClickable() && e.hintsAt(SORTER));
    if (!arrows.isEmpty()) {
      return heading.withElement(arrows.get(clicks % arrows.size()));
    }
    return heading.subtree().stream()
        .filter(e -> e.isClickable() && e.role() != Role.TOGGLE)
        .findFirst()
        .map(heading::withElement)
        .orElse(heading);
  }
}
