package dev.cukesight.judge.measure;

import dev.cukesight.phrase.Appearance;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Hands each look to the class that measures it. */
final class AppearanceMeasure {
  private AppearanceMeasure() {}

  /**
   * @param singledOut the thing is known by other means, so the look need not tell it from others
   */
  static Truth has(VisibleMatch thing, Appearance appearance, boolean singledOut) {
    if (!thing.element().is(Trait.UNSTYLED)) {
      return measured(thing, appearance, singledOut);
    }
    // An app's tree has no lettering and no clipping, and leaves out most icons.
    return appearance instanceof Appearance.TextStyle || appearance instanceof Appearance.Defective
        ? Truth.UNKNOWN
        : measured(thing, appearance, singledOut)
            .or(Truth.fromBounds(false, appearance instanceof Appearance.Icon));
  }

  private static Truth measured(VisibleMatch thing, Appearance appearance, boolean singledOut) {
    if (appearance instanceof Appearance.Coloured coloured) {
      return ColourMeasure.is(thing, coloured.colour(), singledOut);
    } else if (appearance instanceof Appearance.Background ground) {
      return ColourMeasure.hasGround(thing, ground.colour());
    } else if (appearance instanceof Appearance.TextColour textColour) {
      return ColourMeasure.hasInk(thing, textColour.colour());
    } else if (appearance instanceof Appearance.Bordered bordered) {
      return BorderMeasure.has(thing, bordered.colour());
    } else if (appearance instanceof Appearance.Icon icon) {
      return IconMeasure.has(thing, icon);
    } else if (appearance instanceof Appearance.Defective defective) {
      return LayoutDefectMeasure.has(thing, defective.kind());
    } else if (appearance instanceof Appearance.TextStyle textStyle) {
      return TextStyleMeasure.are(thing, textStyle);
    } else if (appearance instanceof Appearance.Severity severity) {
      return SeverityMeasure.is(thing, severity);
    }
    return PositionMeasure.isAt(
        thing.box(), thing.measuredFrame().screen().viewport(), (Appearance.Place) appearance);
  }

  /** What was seen of a look, beyond the thing's own description; empty when that says it all. */
  static String describe(VisibleMatch thing, Appearance appearance) {
    if (appearance instanceof Appearance.TextColour || appearance instanceof Appearance.Coloured) {
      return TextStyleMeasure.wordsOf(thing).stream()
          .findFirst()
          .map(run -> "its text is " + thing.frame().glyphsOf(run).get(0).describe())
          .orElse("");
    } else if (appearance instanceof Appearance.Bordered) {
      return Stream.of(Colour.values())
          .filter(colour -> BorderMeasure.has(thing, colour) == Truth.TRUE)
          .findFirst()
          .map(colour -> "its border is " + colour.word())
          .orElse("no border of one plain colour runs around it");
    } else if (appearance instanceof Appearance.Icon icon) {
      return switch (IconMeasure.has(thing, icon)) {
        case TRUE -> "it has such an icon";
        case UNKNOWN -> "it has an icon whose shape could not be told";
        case FALSE ->
            IconMeasure.has(thing, new Appearance.Icon("", Optional.empty())) == Truth.FALSE
                ? "it has no icon"
                : "its icon is another";
      };
    }
    Enum<?> quality =
        appearance instanceof Appearance.Defective defective
            ? defective.kind()
            : appearance instanceof Appearance.TextStyle textStyle ? textStyle : null;
    if (quality == null) {
      return "";
    }
    String word =
        quality.name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("struck", "crossed out");
    return switch (has(thing, appearance, true)) {
      case TRUE -> "it is " + word;
      case UNKNOWN -> "it is not plainly " + word + ", nor plainly otherwise";
      case FALSE -> "it is not " + word;
    };
  }
}
