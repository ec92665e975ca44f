package dev.cukesight.judge.measure;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;

/** Whether a thing is of a colour, by its pixels. */
final class Colouring {
  private Colouring() {}

  static Truth is(Sighting thing, Colour colour) {
    Element element = thing.element();
    // The colour of bare words could be their ink's or their background's.
    if (element.role() == Role.TEXT
        || thing.frame().screen().runsIn(element).stream().anyMatch(run -> run.is(Trait.COVERED))) {
      return Truth.UNKNOWN;
    }
    boolean dimmed = element.is(Trait.BLOCKED) && element.role().isControl();
    if (dimmed) {
      return Truth.UNKNOWN;
    }
    Truth measured = thing.palette().is(colour);
    // With no background of its own, a thing only shows what is behind it.
    boolean ownGround =
        thing.frame().screen().subtree(element).stream().anyMatch(e -> e.is(Trait.PAINTED));
    if (!ownGround) {
      return Truth.banded(false, measured != Truth.FALSE || thing.palette().hasAccent(colour));
    }
    return measured.or(Truth.banded(false, hasBorderOf(thing, colour)));
  }

  private static boolean hasBorderOf(Sighting thing, Colour colour) {
    Box box = thing.box();
    return thing.element().role().isControl()
        && thing
            .frame()
            .paletteOf(new Box(box.x() + box.width() / 4, box.bottom() - 2, box.width() / 2, 3))
            .hasAccent(colour)
        && colour != Colour.WHITE
        && colour != Colour.GREY
        && colour != Colour.BLACK;
  }
}
