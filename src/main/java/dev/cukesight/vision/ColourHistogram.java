package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** How much of each colour one part of a screenshot has. */
@API(status = INTERNAL)
public final class ColourHistogram {
  private static final double MOST = .6;
  private static final double AN_ACCENT = .004;
  private static final int SAME_INK = 30;
  private static final int LEAST_PATCH = 40;

  private final Map<Integer, Integer> counts = new HashMap<>();
  private int total;

  public ColourHistogram(Screenshot screenshot, Box box) {
    for (int[] row : screenshot.pixels(box)) {
      // By runs, as most of a screen is plain ground.
      for (int from = 0, to = 1; to <= row.length; to++) {
        if (to == row.length || row[to] != row[from]) {
          counts.merge(row[from] & 0xffffff, to - from, Integer::sum);
          from = to;
        }
      }
      total += row.length;
    }
  }

  /** Whether the part as a whole is that colour. A pale ground is the colour of its own accents. */
  public Truth is(Colour colour) {
    if (total == 0) {
      return Truth.UNKNOWN;
    }
    double possibly = share(colour, Truth.UNKNOWN);
    boolean paleWithAccents =
        possibly >= MOST && !colour.isNeutral() && hasAccent(colour) && isOnNeutralGround();
    return Truth.fromBounds(share(colour, Truth.TRUE) >= MOST || paleWithAccents, possibly >= .3);
  }

  /** A looser test, for an element so small that its text and corners take up half of its box. */
  public boolean hasGroundOf(Colour colour) {
    return ColourClassifier.is(ground(), colour) == Truth.TRUE && share(colour, Truth.TRUE) >= .4;
  }

  /** Whether the colour is there, and no other but white, grey and black. */
  public Truth hasOnly(Colour colour) {
    return Truth.fromBounds(
        hasAccent(colour)
            && Stream.of(Colour.values())
                .noneMatch(other -> other != colour && !other.isNeutral() && hasAccent(other)),
        share(colour, Truth.UNKNOWN) >= AN_ACCENT);
  }

  /** Whether the part is yellow, orange or between the two. */
  public boolean isAmber() {
    return share(ColourClassifier::isAmber) >= MOST;
  }

  public boolean hasAmber() {
    return share(ColourClassifier::isAmber) >= AN_ACCENT;
  }

  public double darkShare() {
    return share(rgb -> Rgb.luminance(rgb) < .1);
  }

  public double lightShare() {
    return share(rgb -> Rgb.luminance(rgb) > .55);
  }

  public boolean hasAccent(Colour colour) {
    return share(colour, Truth.TRUE) >= AN_ACCENT;
  }

  /** The commonest colour, as "green (#1f7a43)", or as its code alone when it is between names. */
  public String describe() {
    int ground = ground();
    String code = Rgb.hex(ground);
    return Stream.of(Colour.values())
        .filter(colour -> ColourClassifier.is(ground, colour) == Truth.TRUE)
        .findFirst()
        .map(colour -> colour.word() + " (" + code + ")")
        .orElse(code);
  }

  /**
   * Whether both parts have the same ground, and neither has a stroke or a patch of a colour that
   * the other lacks.
   */
  public boolean resembles(ColourHistogram other) {
    return ground() == other.ground()
        && Rgb.channelDifference(ink(), other.ink()) < SAME_INK
        && hasOnlyColoursOf(other)
        && other.hasOnlyColoursOf(this);
  }

  private int ink() {
    int ground = ground();
    return counts.keySet().stream()
        .max(Comparator.comparingDouble(rgb -> Rgb.channelDifference(rgb, ground)))
        .orElse(ground);
  }

  /** The soft edges of letters are many colours with few pixels each. */
  private boolean hasOnlyColoursOf(ColourHistogram other) {
    return counts.entrySet().stream()
        .allMatch(
            entry -> entry.getValue() < LEAST_PATCH || other.counts.containsKey(entry.getKey()));
  }

  private int ground() {
    return Rgb.commonest(counts);
  }

  public boolean isOnNeutralGround() {
    int ground = ground();
    return Stream.of(Colour.values())
        .anyMatch(c -> c.isNeutral() && ColourClassifier.is(ground, c) != Truth.FALSE);
  }

  private double share(Colour colour, Truth atLeast) {
    return share(rgb -> ColourClassifier.is(rgb, colour).compareTo(atLeast) >= 0);
  }

  private double share(IntPredicate wanted) {
    int matching = 0;
    for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
      matching += wanted.test(entry.getKey()) ? entry.getValue() : 0;
    }
    return total == 0 ? 0 : (double) matching / total;
  }
}
