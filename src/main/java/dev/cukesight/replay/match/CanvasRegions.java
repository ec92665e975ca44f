package dev.cukesight.replay.match;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.IconClassifier;
import java.util.List;

/** The canvases of a screen, whose content only the pixels tell. */
record CanvasRegions(ReplayScreen now) {
  List<LiveControl> icons() {
    return inView().stream()
        .flatMap(canvas -> IconClassifier.findIn(now.screenshot(), canvas).stream())
        .filter(icon -> isOnlyDrawn(icon.box()))
        .map(icon -> LiveControl.drawn(icon.box(), "", icon.kind()))
        .filter(icon -> now.stacking().isInFront(icon.element()) || !now.isDrawn())
        .distinct()
        .toList();
  }

  List<Box> inView() {
    return now.screen().elements().stream()
        .filter(
            e -> e.role() == Role.CANVAS && !e.isAny(Trait.MASKED, Trait.COVERED, Trait.BLOCKED))
        .map(e -> e.box().within(now.screen().viewport()))
        .filter(box -> box.area() > 0)
        .toList();
  }

  /** False where an element of the tree lies over the canvas. */
  boolean isOnlyDrawn(Box box) {
    return now.candidates().stream()
        .filter(each -> !each.isDrawn() && box.shareIn(each.holder().box()) > .5)
        .allMatch(each -> now.screen().hasPart(each.holder(), part -> part.role() == Role.CANVAS));
  }
}
