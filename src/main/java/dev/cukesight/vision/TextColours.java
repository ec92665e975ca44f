package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The ink of one line of text, or of an icon, and the ground that it is on. */
@API(status = INTERNAL)
public final class TextColours {
  /** The least step in a colour channel, out of 255, that counts as ink. */
  private static final int FAINTEST = 24;

  private final int[][] rows;
  private final int ground;
  private final int ink;
  private final boolean plainGround;

  public TextColours(Screenshot screenshot, Box box) {
    rows = screenshot.pixels(box);
    // Dense letters may cover more of their box than the ground does, but not of its edge.
    int[] edge = Rgb.edgeOf(rows);
    int commonest = Rgb.commonest(edge);
    ground = commonest;
    ink =
        Stream.of(rows)
            .flatMapToInt(IntStream::of)
            .reduce(
                ground,
                (best, pixel) ->
                    squaredDistance(pixel, commonest) > squaredDistance(best, commonest)
                        ? pixel
                        : best);
    plainGround =
        3
                * IntStream.of(edge)
                    .filter(pixel -> Rgb.channelDifference(pixel, commonest) < FAINTEST)
                    .count()
            > edge.length;
  }

  /** On a photo, what is ink and what is ground cannot be told. */
  public Truth areOf(Colour colour) {
    return plainGround && Rgb.channelDifference(ink, ground) >= FAINTEST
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

  /**
   * The largest share of its width that one row is inked over, between two shares of its height.
   */
  public double longestRule(double from, double to) {
    double longest = 0;
    int least = Math.max(FAINTEST, step() / 3);
    for (int y = (int) (from * rows.length); y < Math.min(rows.length, to * rows.length); y++) {
      long inked =
          IntStream.of(rows[y])
              .filter(pixel -> Rgb.channelDifference(pixel, ground) >= least)
              .count();
      longest = Math.max(longest, (double) inked / rows[y].length);
    }
    return longest;
  }

  public String describe() {
    return Rgb.hex(ink) + " on " + Rgb.hex(ground);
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
