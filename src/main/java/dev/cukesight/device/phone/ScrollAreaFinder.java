package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what scrolls on a phone's screen, and the part of it that shows. */
final class ScrollAreaFinder {
  private ScrollAreaFinder() {}

  /** The one that a finger would scroll up and down: the last or innermost of the large ones. */
  static Optional<NativeNode> mainIn(NativeNode display) {
    NativeNode front =
        display
            .all()
            .filter(node -> node.role() == Role.DIALOG || node.role() == Role.POPUP)
            .reduce((back, later) -> later)
            .orElse(display);
    List<NativeNode> upright =
        front
            .all()
            .filter(
                node -> node.is(Trait.INCOMPLETE) && !node.is(Trait.KEYBOARD) && !isSideways(node))
            .toList();
    double largest = upright.stream().mapToDouble(node -> node.box().area()).max().orElse(0);
    return upright.stream()
        .filter(node -> node.box().area() >= largest / 2)
        .reduce((outer, inner) -> inner);
  }

  static boolean isSideways(NativeNode scroller) {
    List<NativeNode> parts = scroller.children();
    while (parts.size() == 1) {
      parts = parts.get(0).children();
    }
    return scroller.is(Trait.SIDEWAYS)
        || (!scroller.is(Trait.MORE_BELOW)
            && scroller.box().height() < scroller.box().width()
            && StructureDetector.areSideBySide(
                parts.stream().filter(NativeNode::hasLabelOrText).toList()));
  }

  /** Less the bars and the keyboard, which lists reach under. */
  static Box windowOf(NativeNode scroller, NativeNode display) {
    Box box = scroller.box().within(display.box());
    double top = box.y();
    double bottom = box.bottom();
    for (NativeNode bar : barsBeside(scroller, display).toList()) {
      if (bar.box().within(box).width() > box.width() * .8 && bar.box().within(box).height() > 0) {
        if (bar.is(Trait.KEYBOARD) || bar.box().centreY() > box.centreY()) {
          bottom = Math.min(bottom, bar.box().y());
        } else {
          top = Math.max(top, bar.box().bottom());
        }
      }
    }
    return new Box(box.x(), top, box.width(), Math.max(0, bottom - top));
  }

  /** Bars behind a dialog hide nothing of it. */
  private static Stream<NativeNode> barsBeside(NativeNode scroller, NativeNode display) {
    NativeNode layer =
        display
            .all()
            .filter(node -> node.role() == Role.DIALOG && node.holds(scroller))
            .findFirst()
            .orElse(display);
    return Stream.concat(
        layer
            .all()
            .filter(
                node -> node.role() == Role.BAR && !node.holds(scroller) && !scroller.holds(node)),
        display.all().filter(node -> node.is(Trait.KEYBOARD)));
  }
}
