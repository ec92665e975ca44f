package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;

/**
 * Drags an element or its row. The screen must change, and the element must move unless the next
 * step checks the drop.
 */
record DragCommand(ActionPerformer performer) {
  void perform(Action.Drag drag) {
    ElementQuery source =
        ElementQuery.at(drag, Locator::toClick).or(drag.target(), Locator::toInspect);
    ElementQuery destination =
        ElementQuery.at(
                drag.to(),
                drag.describe(),
                drag.to().noun().isRegion() ? Locator::toInspect : Locator::toClick)
            .or(drag.to(), Locator::toClick);
    Element to = performer.findEvenIfDisabled(destination).row().element();
    ResolvedElement handle = handleOf(performer.find(source));
    Interaction made =
        performer.perform(source, handle, from -> new Gesture.Drag(from, drag.drop(), to));
    Interaction dragged =
        performer.requireAChange(
            source, made, "dragging it changed nothing", "check that it can be dragged there.");
    if (!performer.nextSteps().mayStartWithACheck()
        && Placement.on(dragged.before(), dragged.element(), to)
            .equals(Placement.on(dragged.after(), dragged.element(), to))) {
      throw performer.undecided(
          source, "it is still where it was", "check in the next step what the drop did.");
    }
  }

  /**
   * @param content the destination's text, as a page may copy the element there and leave the
   *     original
   */
  private record Placement(Optional<ScreenPoint> offset, String content) {
    static Optional<Placement> on(Screen screen, Element dragged, Element destination) {
      Optional<Box> box = screen.byId(dragged.id()).map(Element::box);
      return screen
          .byId(destination.id())
          .map(
              to ->
                  new Placement(
                      box.map(at -> new ScreenPoint(at.x() - to.box().x(), at.y() - to.box().y())),
                      screen.textOf(to)));
    }
  }

  /** A row that has a handle can be dragged by the handle alone. */
  private static ResolvedElement handleOf(ResolvedElement source) {
    return new IconFinder(source.screen())
        .named("handle", source.row().subtree()).get(1).stream()
            .findFirst()
            .map(source::withElement)
            .orElse(source);
  }
}
