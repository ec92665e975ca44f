package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Colour;
import java.util.Optional;
import org.apiguardian.api.API;

/** A claim in a wording that can be measured. */
@API(status = INTERNAL)
public sealed interface Form {
  /** From least to most things of a description are shown. */
  record Count(Thing thing, Optional<Place> place, int least, int most) implements Form {}

  record Coloured(Thing thing, Colour colour) implements Form {}

  record Placed(Thing thing, Place place) implements Form {}

  record Beside(Thing thing, Side side, Thing other) implements Form {}

  /** A kind of thing, a quoted label (empty when none), or both. */
  record Thing(Kind kind, String label, Optional<Colour> colour, Optional<Mood> mood) {}

  enum Kind {
    TOAST,
    DIALOG,
    BUTTON,
    FIELD,
    TEXT;

    /** It lies over the viewport, wherever the page is scrolled to. */
    public boolean floats() {
      return this == TOAST || this == DIALOG;
    }
  }

  enum Mood {
    SUCCESS,
    WARNING,
    ERROR
  }

  enum Side {
    ABOVE,
    BELOW,
    LEFT_OF,
    RIGHT_OF
  }

  enum Place {
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    TOP_CENTRE,
    BOTTOM_CENTRE,
    TOP,
    BOTTOM,
    LEFT,
    RIGHT,
    CENTRE
  }
}
