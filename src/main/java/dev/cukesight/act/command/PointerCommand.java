package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.stream.Stream;

/** Double-clicks, right-clicks, long-presses, hovers over or scrolls to an element. */
record PointerCommand(ActionPerformer performer) {
  void perform(Action.Point point) {
    Target target = point.target();
    ElementQuery query = ElementQuery.at(point, Locator::toClick).or(target, Locator::toInspect);
    if (point.manner() == Action.PointerGesture.SCROLL_TO) {
      query =
          query.orAmong(
              now -> TextSearch.firstRuns(target.label().text(), now.elementsIn(target.scope())));
      if (!query.isDescribed()) {
        performer.scrollUntilFound(query);
      }
    }
    ResolvedElement element =
        switch (point.manner()) {
          case HOVER, SCROLL_TO -> performer.findEvenIfDisabled(query);
          case DOUBLE_CLICK, LONG_PRESS -> performer.find(query);
          case RIGHT_CLICK ->
              target.noun() == ElementKind.ROW
                  ? plainTextOf(performer.find(query))
                  : performer.find(query);
        };
    performer.perform(query, element, on -> new Gesture.Point(point.manner(), on));
  }

  /** A link in a row has a context menu of its own. */
  private static ResolvedElement plainTextOf(ResolvedElement row) {
    return Stream.concat(
            Stream.of(row.element()), row.screen().runsIn(row.row().element()).stream())
        .filter(part -> part.isText() && !row.screen().isInside(part, Element::isControl))
        .findFirst()
        .map(row::withElement)
        .orElse(row);
  }
}
