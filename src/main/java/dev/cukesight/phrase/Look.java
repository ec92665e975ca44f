package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Colour;
import java.util.Optional;
import org.apiguardian.api.API;

/** Something about a thing that an eye can tell. */
@API(status = INTERNAL)
public sealed interface Look {
  /** As a whole: by its ground or, for bare words, by their ink. */
  record Coloured(Colour colour) implements Look {}

  record OnGround(Colour colour) implements Look {}

  record Inked(Colour colour) implements Look {}

  record Bordered(Colour colour) implements Look {}

  /** It is, or has, an icon. The shape is in the user's words, and empty for any. */
  record Icon(String shape, Optional<Colour> colour) implements Look {}

  record Flawed(Flaw flaw) implements Look {}

  enum Lettering implements Look {
    BOLD,
    UNDERLINED,
    STRUCK
  }

  enum Mood implements Look {
    SUCCESS,
    WARNING,
    ERROR
  }

  enum Place implements Look {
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
