package dev.cukesight.vision;

import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Truth;

/** Names the colour of a pixel, with a band of doubt between neighbouring colours. */
final class ColourClassifier {
  private record Hsb(double hue, double saturation, double value) {
    static Hsb of(int rgb) {
      float[] hsb = java.awt.Color.RGBtoHSB((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, null);
      return new Hsb(hsb[0] * 360, hsb[1], hsb[2]);
    }

    double chroma() {
      return saturation * value;
    }
  }

  private ColourClassifier() {}

  /** Whether a surface has the colour. People call a surface green even when it is only tinted. */
  static Truth is(int rgb, Colour colour) {
    Hsb hsb = Hsb.of(rgb);
    double value = hsb.value();
    double chroma = hsb.chroma();
    boolean tint = chroma >= .075 && chroma < .3 && value >= .85;
    return switch (colour) {
      case WHITE -> Truth.fromBounds(value >= .96 && chroma < .035, value >= .88 && chroma < .075);
      case GREY -> isGreySurface(value, chroma);
      case BLACK -> Truth.fromBounds(value <= .17 && chroma < .06, value <= .32 && chroma < .14);
      default ->
          Truth.fromBounds(
                  tint || (chroma >= .2 && hsb.saturation() >= .3),
                  chroma >= .125 || (chroma >= .035 && (value >= .85 || hsb.saturation() >= .3)))
              .and(isOfHue(hsb, colour, tint));
    };
  }

  /**
   * The same for thin strokes, which take on some of their ground and look black sooner than a
   * surface.
   */
  static Truth isInk(int rgb, Colour colour) {
    Hsb hsb = Hsb.of(rgb);
    double value = hsb.value();
    double chroma = hsb.chroma();
    return switch (colour) {
      case WHITE -> Truth.fromBounds(value >= .92 && chroma < .12, value >= .8 && chroma < .25);
      case GREY ->
          Truth.fromBounds(
              value >= .38 && value <= .8 && chroma < .13,
              value >= .18 && value < .96 && chroma < .2);
      case BLACK -> Truth.fromBounds(value <= .24 && chroma < .12, value <= .38 && chroma < .2);
      default ->
          Truth.fromBounds(chroma >= .22 && hsb.saturation() >= .3, chroma >= .14)
              .and(isOfHue(hsb, colour, false));
    };
  }

  private static Truth isGreySurface(double value, double chroma) {
    if (value >= .85) {
      return Truth.fromBounds(value <= .95 && chroma < .05, value < .99 && chroma < .1);
    }
    return Truth.fromBounds(
        value >= .3 && chroma < (value > .35 ? .125 : .075), value >= .14 && chroma < .17);
  }

  static boolean isAmber(int rgb) {
    Hsb hsb = Hsb.of(rgb);
    return onArc(hsb.hue(), 22, 62) && hsb.chroma() >= .075 && hsb.value() >= .7;
  }

  private static Truth isOfHue(Hsb hsb, Colour colour, boolean tint) {
    double hue = hsb.hue();
    Truth bright = Truth.fromBounds(hsb.value() >= .7, true);
    return switch (colour) {
      case RED ->
          range(hue, 346, 11, 333, 22).and(Truth.fromBounds(tint || hsb.saturation() >= .45, true));
      case ORANGE -> range(hue, 17, 38, 10, 48).and(bright);
      case YELLOW -> range(hue, 43, 62, 33, 75).and(bright);
      case GREEN -> range(hue, 80, 163, 62, 180);
      case TEAL -> range(hue, 170, 190, 156, 200);
      case BLUE -> range(hue, 195, 240, 178, 258);
      case PURPLE -> range(hue, 254, 295, 238, 322);
      default -> range(hue, 320, 340, 292, hsb.saturation() < .5 ? 15 : 352).and(bright);
    };
  }

  private static Truth range(double hue, int from, int to, int doubtFrom, int doubtTo) {
    return Truth.fromBounds(onArc(hue, from, to), onArc(hue, doubtFrom, doubtTo));
  }

  private static boolean onArc(double hue, int from, int to) {
    return from <= to ? hue >= from && hue <= to : hue >= from || hue <= to;
  }
}
