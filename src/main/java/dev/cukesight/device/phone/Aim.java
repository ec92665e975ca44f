package dev.cukesight.device.phone;

import dev.cukesight.device.Spot;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;

/** Chooses where to touch an element that is in view. */
record Aim(Scene scene) {
  /** The places in an element that are tried for a touch, as shares of its width and height. */
  private static final List<Spot> PLACES =
      List.of(
          new Spot(.5, .5),
          new Spot(.25, .5),
          new Spot(.75, .5),
          new Spot(.5, .2),
          new Spot(.5, .8),
          new Spot(.1, .5));

  /** A place where no other control could take the touch. */
  Spot spotIn(Draft target) {
    Box box = target.shown();
    List<Draft> rivals =
        scene.latest().drafts().stream()
            .filter(
                other ->
                    other.node.isClickable()
                        && other.node.saysSomething()
                        && !other.traits.contains(Trait.BLOCKED))
            // A row's own switch or button does something else than the row.
            .filter(
                other ->
                    target.isAStrangerTo(other)
                        || (target.holds(other) && other.shown().area() < box.area() / 2))
            .toList();
    if (target.traits.contains(Trait.BLOCKED)) {
      throw new StepFailed(
          "The tap did not land.",
          "something else lies over the control",
          "look at the screenshot for what is in the way.");
    }
    List<Draft> switches =
        scene.latest().drafts().subList(target.index, target.end).stream()
            .filter(inner -> inner.node.is(Trait.SWITCH))
            .toList();
    // A switch as wide as its row takes touches only at its end.
    if (target.node.is(Trait.SWITCH) && box.width() > 120) {
      Box knob = switches.get(switches.size() - 1).shown();
      return new Spot(knob.right() - Math.min(40, knob.width() / 2), knob.centreY());
    }
    return PLACES.stream()
        .map(share -> Spot.in(box, share.x(), share.y()))
        .filter(
            spot ->
                rivals.stream()
                    .noneMatch(
                        rival -> new Box(spot.x(), spot.y(), 1, 1).shareIn(rival.shown()) > 0))
        .findFirst()
        .or(() -> Optional.of(Spot.middleOf(box)).filter(middle -> isOnTop(target, rivals)))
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
  private boolean isOnTop(Draft target, List<Draft> rivals) {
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
