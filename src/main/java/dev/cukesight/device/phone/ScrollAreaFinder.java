package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what scrolls on a phone's screen, and the part of it that shows. */
final class ScrollAreaFinder {
  private ScrollAreaFinder() {}

  /** The list that a finger would scroll up and down: the last or innermost of the large ones. */
  static Optional<NativeNode> mainIn(NativeNode display) {
    NativeNode front = display.last(NativeNode::isADialogOrPopup).orElse(display);
    List<NativeNode> lists =
        front.where(
            node -> node.is(Trait.INCOMPLETE) && !node.is(Trait.KEYBOARD) && !isSideways(node));
    double largest = lists.stream().mapToDouble(node -> node.box().area()).max().orElse(0);
    return lists.stream()
        .filter(node -> node.box().area() >= largest / 2)
        .reduce((outer, inner) -> inner);
  }

  static boolean isSideways(NativeNode scroller) {
    List<NativeNode> parts = scroller.children();
    while (parts.size() == 1) {
      parts = parts.get(0).children();
    }
    List<NativeNode> labelled = parts.stream().filter(NativeNode::hasLabelOrText).toList();
    return scroller.is(Trait.SIDEWAYS)
        || (!scroller.is(Trait.MORE_BELOW)
            && scroller.box().height() < scroller.box().width()
            && StructureDetector.areSideBySide(labelled));
  }

  /** The scroller's box without the bars and the keyboard, which lists reach under. */
  static Box windowOf(NativeNode scroller, NativeNode display) {
    Box box = scroller.box().within(display.box());
    double top = box.y();
    double bottom = box.bottom();
    for (NativeNode bar : barsBeside(scroller, display)) {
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

  /** The bars behind a dialog hide nothing of it. */
  private static List<NativeNode> barsBeside(NativeNode scroller, NativeNode display) {
    NativeNode layer =
        display.first(node -> node.is(Role.DIALOG) && node.holds(scroller)).orElse(display);
    List<NativeNode> bars = new ArrayList<>(display.where(node -> node.is(Trait.KEYBOARD)));
    bars.addAll(
        layer.where(bar -> bar.is(Role.BAR) && !bar.holds(scroller) && !scroller.holds(bar)));
    return bars;
  }
}
