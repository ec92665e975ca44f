package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import org.apiguardian.api.API;

/** The ink of one line of text, or of an icon, and the ground that it is on. */
@API(status = INTERNAL)
public final class TextColours {

  private final int[][] rows;
  private final int ground;
  private final int ink;

  public TextColours(Screenshot screenshot, Box box) {
    rows = screenshot.pixels(box);
    ground = Rgb.groundOf(rows);
    ink = Rgb.flattened(rows).reduce(ground, this::furtherFromGround);
  }

  /** Whether the ink has that colour. Unknown on a photo, where ink cannot be told from ground. */
  public Truth areOf(Colour colour) {
    boolean plainGround = Rgb.shareNear(ground, Rgb.edgeOf(rows), Rgb.FAINTEST_INK) > 1.0 / 3;
    return plainGround && step() >= Rgb.FAINTEST_INK
        ? ColourClassifier.isInk(ink, colour)
        : Truth.UNKNOWN;
  }

  /** WCAG's ratio, from 1 for none to 21 for black on white. */
  public double contrast() {
    double one = Rgb.luminance(ink) + .05;
    double other = Rgb.luminance(ground) + .05;
    return Math.max(one / other, other / one);
  }

  /** The largest difference in one colour channel, by which hue alone sets ink apart. */
  public int step() {
    return Rgb.channelDifference(ink, ground);
  }

  /** The largest inked share of any row between two shares of the height, as of an underline. */
  public double longestRule(double from, double to) {
    double longest = 0;
    int least = Math.max(Rgb.FAINTEST_INK, step() / 3);
    for (int y = (int) (from * rows.length); y < Math.min(rows.length, to * rows.length); y++) {
      longest = Math.max(longest, 1 - Rgb.shareNear(ground, rows[y], least));
    }
    return longest;
  }

  public String describe() {
    return Rgb.hex(ink) + " on " + Rgb.hex(ground);
  }

  private int furtherFromGround(int one, int other) {
    return squaredDistance(other, ground) > squaredDistance(one, ground) ? other : one;
  }

  private static int squaredDistance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int step = ((one >> shift) & 255) - ((other >> shift) & 255);
      sum += step * step;
    }
    return sum;
  }
}
