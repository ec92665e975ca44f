package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The colours in one part of a picture. */
@API(status = INTERNAL)
public final class Palette {
  private static final double MOST = .6;
  private static final double AN_ACCENT = .004;

  private final Map<Integer, Integer> counts = new HashMap<>();
  private int total;

  public Palette(Picture picture, Box box) {
    for (int[] row : picture.pixels(box)) {
      for (int pixel : row) {
        counts.merge(pixel & 0xffffff, 1, Integer::sum);
        total++;
      }
    }
  }

  /**
   * Whether the part as a whole is that colour. It is unknown when the colour is only an accent on
   * a neutral ground: some people call a white box with a green stripe green.
   */
  public Truth is(Colour colour) {
    if (total == 0) {
      return Truth.UNKNOWN;
    }
    if (share(colour, Truth.TRUE) >= MOST) {
      return Truth.TRUE;
    }
    boolean accent = !isNeutral(colour) && isOnNeutralGround() && hasAccent(colour);
    return Truth.banded(false, accent || share(colour, Truth.UNKNOWN) >= .3);
  }

  public boolean hasAccent(Colour colour) {
    return share(colour, Truth.TRUE) >= AN_ACCENT;
  }

  /** The commonest colour, as "green (#1f7a43)", or as its code alone when it is between names. */
  public String describe() {
    int ground = ground();
    String code = "#%06x".formatted(ground);
    return Stream.of(Colour.values())
        .filter(colour -> Hues.is(ground, colour) == Truth.TRUE)
        .findFirst()
        .map(colour -> colour.word() + " (" + code + ")")
        .orElse(code);
  }

  int ground() {
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private boolean isOnNeutralGround() {
    int ground = ground();
    return Stream.of(Colour.values())
        .anyMatch(c -> isNeutral(c) && Hues.is(ground, c) != Truth.FALSE);
  }

  private static boolean isNeutral(Colour colour) {
    return colour == Colour.WHITE || colour == Colour.GREY || colour == Colour.BLACK;
  }

  private double share(Colour colour, Truth atLeast) {
    int matching =
        counts.entrySet().stream()
            .filter(entry -> Hues.is(entry.getKey(), colour).compareTo(atLeast) >= 0)
            .mapToInt(Map.Entry::getValue)
            .sum();
    return total == 0 ? 0 : (double) matching / total;
  }
}
