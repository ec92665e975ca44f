package dev.cukesight.judge.measure;

import dev.cukesight.phrase.Look;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Hands each look to the class that measures it. */
final class Looks {
  private Looks() {}

  /**
   * @param singledOut the thing is known by other means, so the look need not tell it from others
   */
  static Truth has(Sighting thing, Look look, boolean singledOut) {
    if (!thing.element().is(Trait.UNSTYLED)) {
      return measured(thing, look, singledOut);
    }
    // An app's tree has no lettering and no clipping, and leaves out most icons.
    return look instanceof Look.Lettering || look instanceof Look.Flawed
        ? Truth.UNKNOWN
        : measured(thing, look, singledOut).or(Truth.banded(false, look instanceof Look.Icon));
  }

  private static Truth measured(Sighting thing, Look look, boolean singledOut) {
    if (look instanceof Look.Coloured coloured) {
      return Colouring.is(thing, coloured.colour(), singledOut);
    } else if (look instanceof Look.OnGround ground) {
      return Colouring.hasGround(thing, ground.colour());
    } else if (look instanceof Look.Inked inked) {
      return Colouring.hasInk(thing, inked.colour());
    } else if (look instanceof Look.Bordered bordered) {
      return Borders.has(thing, bordered.colour());
    } else if (look instanceof Look.Icon icon) {
      return Iconography.has(thing, icon);
    } else if (look instanceof Look.Flawed flawed) {
      return Soundness.has(thing, flawed.flaw());
    } else if (look instanceof Look.Lettering lettering) {
      return Letters.are(thing, lettering);
    } else if (look instanceof Look.Mood mood) {
      return Moods.is(thing, mood);
    }
    return Position.isAt(thing.box(), thing.sheet().screen().viewport(), (Look.Place) look);
  }

  /** What was seen of a look, beyond the thing's own description; empty when that says it all. */
  static String describe(Sighting thing, Look look) {
    if (look instanceof Look.Inked || look instanceof Look.Coloured) {
      return Letters.wordsOf(thing).stream()
          .findFirst()
          .map(run -> "its text is " + thing.frame().glyphsOf(run).get(0).describe())
          .orElse("");
    } else if (look instanceof Look.Bordered) {
      return Stream.of(Colour.values())
          .filter(colour -> Borders.has(thing, colour) == Truth.TRUE)
          .findFirst()
          .map(colour -> "its border is " + colour.word())
          .orElse("no border of one plain colour runs around it");
    } else if (look instanceof Look.Icon icon) {
      return switch (Iconography.has(thing, icon)) {
        case TRUE -> "it has such an icon";
        case UNKNOWN -> "it has an icon whose shape could not be told";
        case FALSE ->
            Iconography.has(thing, new Look.Icon("", Optional.empty())) == Truth.FALSE
                ? "it has no icon"
                : "its icon is another";
      };
    }
    Enum<?> quality =
        look instanceof Look.Flawed flawed
            ? flawed.flaw()
            : look instanceof Look.Lettering lettering ? lettering : null;
    if (quality == null) {
      return "";
    }
    String word =
        quality.name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("struck", "crossed out");
    return switch (has(thing, look, true)) {
      case TRUE -> "it is " + word;
      case UNKNOWN -> "it is not plainly " + word + ", nor plainly otherwise";
      case FALSE -> "it is not " + word;
    };
  }
}
