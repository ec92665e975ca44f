package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Colour;
import java.util.Optional;
import org.apiguardian.api.API;

/** A visual property that a claim gives to an element. */
@API(status = INTERNAL)
public sealed interface Appearance {
  /** The colour of the background or, for bare text, of the letters. */
  record Coloured(Colour colour) implements Appearance {}

  record Background(Colour colour) implements Appearance {}

  record TextColour(Colour colour) implements Appearance {}

  record Bordered(Colour colour) implements Appearance {}

  /** The element is, or has, an icon. The shape is in the user's words, and empty for any. */
  record Icon(String shape, Optional<Colour> colour) implements Appearance {}

  record Defective(DefectKind kind) implements Appearance {}

  enum TextStyle implements Appearance {
    BOLD,
    UNDERLINED,
    STRUCK
  }

  enum Severity implements Appearance {
    SUCCESS,
    WARNING,
    ERROR
  }

  enum Place implements Appearance {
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
