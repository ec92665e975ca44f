package dev.cukesight.device.phone;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses a place in an element where no other control could take a tap. */
final class TapPointChooser {
  /** The places that are tried in turn, as shares of the element's width and height. */
  private static final double[][] PLACES = {
    {.5, .5}, {.25, .5}, {.75, .5}, {.5, .2}, {.5, .8}, {.1, .5}
  };

  private TapPointChooser() {}

  static ScreenPoint pointIn(
      PlacedNode target, NativeScreenLayout layout, Supplier<Screenshot> screenshot) {
    if (target.is(Trait.BLOCKED)) {
      throw new StepFailed(
          "The tap did not land.",
          "something else lies over the control",
          "look at the screenshot for what is in the way.");
    }
    Box box = target.shown();
    // A switch as wide as its row takes touches only at its end.
    if (target.is(Trait.SWITCH) && box.width() > 120) {
      NativeNode innermost = target.node.last(inner -> inner.is(Trait.SWITCH)).orElseThrow();
      Box knob = innermost.box().within(target.window);
      return new ScreenPoint(knob.right() - Math.min(40, knob.width() / 2), knob.centreY());
    }
    List<PlacedNode> rivals =
        layout.nodes().stream().filter(other -> isARival(other, target)).toList();
    for (double[] place : PLACES) {
      ScreenPoint point = ScreenPoint.in(box, place[0], place[1]);
      Box pixel = new Box(point.x(), point.y(), 1, 1);
      if (rivals.stream().noneMatch(rival -> pixel.shareIn(rival.shown()) > 0)) {
        return point;
      }
    }
    if (isOnTop(target, rivals, screenshot.get())) {
      return ScreenPoint.middleOf(box);
    }
    throw new StepUndecided(
        "Could not tell whether a tap would land on it.",
        "another control is in the same place",
        "look at the screenshot for what is in the way.");
  }

  private static boolean isARival(PlacedNode other, PlacedNode target) {
    if (!other.node.isClickable() || !other.node.hasLabelOrText() || other.is(Trait.BLOCKED)) {
      return false;
    }
    // A row's own switch or button does something else than the row.
    return target.isUnrelatedTo(other)
        || (target.holds(other) && other.shown().area() < target.shown().area() / 2);
  }

  /** Whether the target's text is drawn there or, if it has none, the target is the smaller. */
  private static boolean isOnTop(
      PlacedNode target, List<PlacedNode> rivals, Screenshot screenshot) {
    Box box = target.shown();
    Optional<NativeNode> label = target.node.first(NativeNode::hasText);
    if (label.isPresent()) {
      return Ocr.find(screenshot, label.get().box(), label.get().text()).isPresent();
    }
    return rivals.stream()
        .filter(rival -> box.shareIn(rival.shown()) > 0)
        .allMatch(rival -> target.holds(rival) || rival.shown().area() > 2 * box.area());
  }
}
