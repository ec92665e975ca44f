package dev.cukesight.replay.match;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.IconClassifier;
import java.util.List;

/** The parts of a screen that only the pixels tell of. */
record CanvasRegions(ReplayScreen now) {
  /** The icons of known kinds. */
  List<LiveControl> icons() {
    return inView().stream()
        .flatMap(canvas -> IconClassifier.findIn(now.picture(), canvas).stream())
        .filter(icon -> isOnlyDrawn(icon.box()))
        .map(icon -> LiveControl.drawn(icon.box(), "", icon.kind()))
        .filter(icon -> now.stacking().isInFront(icon.element()) || !now.isDrawn())
        .distinct()
        .toList();
  }

  /** Their parts in view. */
  List<Box> inView() {
    Screen screen = now.screen();
    return screen.elements().stream()
        .filter(
            e ->
                e.role() == Role.CANVAS
                    && !e.is(Trait.MASKED)
                    && !e.is(Trait.COVERED)
                    && !e.is(Trait.BLOCKED))
        .map(e -> e.box().within(screen.viewport()))
        .filter(box -> box.area() > 0)
        .toList();
  }

  /** What the tree lays over a canvas is the tree's to tell of. */
  boolean isOnlyDrawn(Box box) {
    return now.candidates().stream()
        .noneMatch(
            each ->
                !each.isDrawn()
                    && each.holder().role() != Role.CANVAS
                    && box.shareIn(each.holder().box()) > .5
                    && now.screen().subtree(each.holder()).stream()
                        .noneMatch(part -> part.role() == Role.CANVAS));
  }
}
