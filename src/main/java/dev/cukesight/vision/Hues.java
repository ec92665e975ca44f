package dev.cukesight.vision;

import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Truth;

/** Names the colour of a pixel, with a band of doubt between neighbouring colours. */
final class Hues {
  private Hues() {}

  static Truth is(int rgb, Colour colour) {
    float[] hsb = java.awt.Color.RGBtoHSB((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, null);
    double hue = hsb[0] * 360;
    double value = hsb[2];
    double chroma = hsb[1] * value;
    boolean tint = chroma >= .075 && chroma < .2 && value >= .85;
    Truth coloured = Truth.banded(tint || (chroma >= .2 && hsb[1] >= .3), chroma >= .035);
    Truth bright = Truth.banded(value >= .75, true);
    return switch (colour) {
      case RED ->
          coloured.and(range(hue, 348, 12, 333, 24)).and(Truth.banded(tint || hsb[1] >= .5, true));
      case ORANGE -> coloured.and(range(hue, 22, 38, 10, 48)).and(bright);
      case YELLOW -> coloured.and(range(hue, 44, 62, 35, 75)).and(bright);
      case GREEN -> coloured.and(range(hue, 80, 162, 62, 180));
      case TEAL -> coloured.and(range(hue, 170, 190, 156, 200));
      case BLUE -> coloured.and(range(hue, 198, 240, 178, 258));
      case PURPLE -> coloured.and(range(hue, 260, 295, 240, 322));
      case PINK -> coloured.and(range(hue, 320, 340, 292, hsb[1] < .5 ? 15 : 352)).and(bright);
      case WHITE -> Truth.banded(value >= .96 && chroma < .035, value >= .86 && chroma < .11);
      case GREY ->
          Truth.banded(
              value >= .3 && value <= .88 && chroma < .075,
              value >= .14 && value < .99 && chroma < .17);
      case BLACK -> Truth.banded(value <= .14 && chroma < .06, value <= .32 && chroma < .14);
    };
  }

  private static Truth range(double hue, int from, int to, int doubtFrom, int doubtTo) {
    return Truth.banded(onArc(hue, from, to), onArc(hue, doubtFrom, doubtTo));
  }

  private static boolean onArc(double hue, int from, int to) {
    return from <= to ? hue >= from && hue <= to : hue >= from || hue <= to;
  }
}
