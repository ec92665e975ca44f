package dev.cukesight.judge.measure;

import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;

/** Whether a line of a colour runs around a thing. */
final class BorderMeasure {
  private static final double WIDEST_PADDING = 24;

  private BorderMeasure() {}

  static Truth has(VisibleMatch thing, Colour colour) {
    VisibleMatch box = ColourMeasure.boxOf(thing).orElse(thing);
    Screen screen = thing.measuredFrame().screen();
    if (!box.element().cover().isEmpty() || box.element().box().shareIn(screen.viewport()) < .5) {
      return Truth.UNKNOWN;
    }
    // A component often draws the frame on a wrapper, a little outside the thing.
    Truth around =
        screen
            .lineage(box.element())
            .filter(e -> e.role() != Role.TEXT)
            .limit(4)
            .takeWhile(
                e ->
                    e.equals(box.element())
                        || (e.box().height() <= box.box().height() + WIDEST_PADDING
                            && TextPassage.in(screen.runsIn(e)).size()
                                <= TextPassage.in(box.runs()).size()
                                    + (thing.kind().isInput() ? 1 : 0)))
            .map(e -> thing.frame().rimOf(e.box()).is(colour))
            .reduce(Truth.FALSE, Truth::or);
    return ColourMeasure.underAScrim(thing, colour, around);
  }
}
