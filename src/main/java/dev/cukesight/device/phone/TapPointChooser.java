package dev.cukesight.device.phone;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;

/** Chooses where to touch an element that is in view. */
record TapPointChooser(ScrollingScreenReader scene) {
  /** The places in an element that are tried for a touch, as shares of its width and height. */
  private static final List<ScreenPoint> PLACES =
      List.of(
          new ScreenPoint(.5, .5),
          new ScreenPoint(.25, .5),
          new ScreenPoint(.75, .5),
          new ScreenPoint(.5, .2),
          new ScreenPoint(.5, .8),
          new ScreenPoint(.1, .5));

  /** A place where no other control could take the touch. */
  ScreenPoint spotIn(PlacedNode target) {
    Box box = target.shown();
    List<PlacedNode> rivals =
        scene.latest().nodes().stream()
            .filter(
                other ->
                    other.node.isClickable()
                        && other.node.hasLabelOrText()
                        && !other.traits.contains(Trait.BLOCKED))
            // A row's own switch or button does something else than the row.
            .filter(
                other ->
                    target.isUnrelatedTo(other)
                        || (target.holds(other) && other.shown().area() < box.area() / 2))
            .toList();
    if (target.traits.contains(Trait.BLOCKED)) {
      throw new StepFailed(
          "The tap did not land.",
          "something else lies over the control",
          "look at the screenshot for what is in the way.");
    }
    List<PlacedNode> switches =
        scene.latest().nodes().subList(target.index, target.end).stream()
            .filter(inner -> inner.node.is(Trait.SWITCH))
            .toList();
    // A switch as wide as its row takes touches only at its end.
    if (target.node.is(Trait.SWITCH) && box.width() > 120) {
      Box knob = switches.get(switches.size() - 1).shown();
      return new ScreenPoint(knob.right() - Math.min(40, knob.width() / 2), knob.centreY());
    }
    return PLACES.stream()
        .map(share -> ScreenPoint.in(box, share.x(), share.y()))
        .filter(
            spot ->
                rivals.stream()
                    .noneMatch(
                        rival -> new Box(spot.x(), spot.y(), 1, 1).shareIn(rival.shown()) > 0))
        .findFirst()
        .or(() -> Optional.of(ScreenPoint.middleOf(box)).filter(middle -> isOnTop(target, rivals)))
        .orElseThrow(
            () ->
                new StepUndecided(
                    "Could not tell whether a tap would land on it.",
                    "another control is in the same place",
                    "look at the screenshot for what is in the way."));
  }

  /**
   * Its words are the ones that are drawn there or, having none, it is a small thing on large ones.
   */
  private boolean isOnTop(PlacedNode target, List<PlacedNode> rivals) {
    Box box = target.shown();
    return target
        .node
        .all()
        .filter(node -> !node.text().isEmpty())
        .findFirst()
        .map(label -> Ocr.find(scene.picture(), label.box(), label.text()).isPresent())
        .orElseGet(
            () ->
                rivals.stream()
                    .filter(rival -> box.shareIn(rival.shown()) > 0)
                    .allMatch(
                        rival -> target.holds(rival) || rival.shown().area() > 2 * box.area()));
  }
}
