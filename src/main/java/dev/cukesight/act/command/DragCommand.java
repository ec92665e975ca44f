package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;
import java.util.function.Function;

/**
 * Drags an element or its row. The screen must change, and the element must move unless the next
 * step checks the drop.
 */
record DragCommand(ActionPerformer performer) {
  void perform(Action.Drag drag) {
    ElementQuery source =
        ElementQuery.at(drag, Locator::toClick).or(drag.target(), Locator::toInspect);
    Function<Locator, LocatorResult> purpose =
        drag.to().noun().isRegion() ? Locator::toInspect : Locator::toClick;
    ElementQuery destination =
        ElementQuery.at(drag.to(), drag.describe(), purpose).or(drag.to(), Locator::toClick);
    Element to = performer.findEvenIfDisabled(destination).row().element();
    ResolvedElement handle = handleOf(performer.find(source));
    Interaction made =
        performer.perform(source, handle, from -> new Gesture.Drag(from, drag.drop(), to));
    Interaction dragged =
        performer.requireAChange(
            source, made, "dragging it changed nothing", "check that it can be dragged there.");
    if (!performer.nextSteps().mayStartWithACheck() && stayed(dragged, to)) {
      throw performer.undecided(
          source, "it is still where it was", "check in the next step what the drop did.");
    }
  }

  /** A page may copy the element to the destination, and leave the original in its place. */
  private static boolean stayed(Interaction drag, Element destination) {
    Function<Screen, Optional<String>> content =
        screen -> screen.byId(destination.id()).map(screen::textOf);
    return content.apply(drag.before()).equals(content.apply(drag.after()))
        && offsetOn(drag.before(), drag.element(), destination)
            .equals(offsetOn(drag.after(), drag.element(), destination));
  }

  private static Optional<ScreenPoint> offsetOn(Screen screen, Element dragged, Element origin) {
    Optional<Box> from = screen.byId(origin.id()).map(Element::box);
    Optional<Box> box = screen.byId(dragged.id()).map(Element::box);
    return from.flatMap(
        zero -> box.map(at -> new ScreenPoint(at.x() - zero.x(), at.y() - zero.y())));
  }

  /** A row that has a handle can be dragged by the handle alone. */
  private static ResolvedElement handleOf(ResolvedElement source) {
    return source.screenIndex().icons().all("handle", source.row().subtree()).stream()
        .findFirst()
        .map(source::withElement)
        .orElse(source);
  }
}
