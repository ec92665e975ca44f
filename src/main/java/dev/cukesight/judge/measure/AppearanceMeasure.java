package dev.cukesight.judge.measure;

import dev.cukesight.phrase.Appearance;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Locale;
import java.util.stream.Stream;

/** Hands each look to the class that measures it. */
final class AppearanceMeasure {
  private AppearanceMeasure() {}

  /**
   * Whether the match has the look.
   *
   * @param singledOut the element is known by other means, so the look need not tell it from others
   */
  static Truth has(VisibleMatch match, Appearance look, boolean singledOut) {
    // An app's tree has no text styles and no clipping, and leaves out most icons.
    boolean inAnApp = match.element().is(Trait.UNSTYLED);
    if (look instanceof Appearance.Coloured coloured) {
      return ColourMeasure.is(match, coloured.colour(), singledOut);
    } else if (look instanceof Appearance.Background background) {
      return ColourMeasure.hasBackground(match, background.colour());
    } else if (look instanceof Appearance.TextColour text) {
      return ColourMeasure.hasText(match, text.colour());
    } else if (look instanceof Appearance.Bordered bordered) {
      return ColourMeasure.hasBorder(match, bordered.colour());
    } else if (look instanceof Appearance.Icon icon) {
      return IconMeasure.has(match, icon).or(Truth.fromBounds(false, inAnApp));
    } else if (look instanceof Appearance.Defective defective) {
      return inAnApp ? Truth.UNKNOWN : LayoutDefectMeasure.has(match, defective.kind());
    } else if (look instanceof Appearance.TextStyle style) {
      return inAnApp ? Truth.UNKNOWN : TextStyleMeasure.has(match, style);
    } else if (look instanceof Appearance.Severity severity) {
      return SeverityMeasure.is(match, severity);
    }
    return PositionMeasure.isAt(match.box(), match.screen().viewport(), (Appearance.Place) look);
  }

  /** What was seen of a look, beyond the match's own description; empty when that says it all. */
  static String describe(VisibleMatch match, Appearance look) {
    if (look instanceof Appearance.TextColour || look instanceof Appearance.Coloured) {
      return match.words().stream()
          .findFirst()
          .map(run -> "its text is " + match.frame().textColoursOf(run).get(0).describe())
          .orElse("");
    } else if (look instanceof Appearance.Bordered) {
      return Stream.of(Colour.values())
          .filter(colour -> ColourMeasure.hasBorder(match, colour) == Truth.TRUE)
          .findFirst()
          .map(colour -> "its border is " + colour.word())
          .orElse("no border of one plain colour runs around it");
    } else if (look instanceof Appearance.Icon icon) {
      return IconMeasure.describe(match, icon);
    } else if (look instanceof Appearance.Defective defective) {
      return describe(has(match, look, true), defective.kind().name());
    } else if (look instanceof Appearance.TextStyle style) {
      return describe(has(match, look, true), style.name().replace("STRUCK", "crossed out"));
    }
    return "";
  }

  private static String describe(Truth truth, String quality) {
    String word = quality.toLowerCase(Locale.ROOT).replace('_', ' ');
    return switch (truth) {
      case TRUE -> "it is " + word;
      case UNKNOWN -> "it is not plainly " + word + ", nor plainly otherwise";
      case FALSE -> "it is not " + word;
    };
  }
}
