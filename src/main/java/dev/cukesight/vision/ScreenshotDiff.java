package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** Measures the pixels that plainly differ between two screenshots. */
@API(status = INTERNAL)
public final class ScreenshotDiff {
  private static final int PLAIN_DIFFERENCE = 48;

  private ScreenshotDiff() {}

  /** Returns the share of all pixels that differ, to four places. */
  public static double share(Screenshot before, Screenshot after) {
    if (before.isTheSameFileAs(after)) {
      return 0;
    }
    int[][] one = before.pixels(before.box());
    int[][] other = after.pixels(after.box());
    return haveSameSize(one, other)
        ? Math.round(1e4 * IntStream.of(byColumn(one, other)).sum() / one.length / one[0].length)
            / 1e4
        : 1;
  }

  /** Returns the width in points of a box's columns that differ, or 0 if the screen was resized. */
  public static double width(Screenshot before, Screenshot after, Box box) {
    int[][] one = before.pixels(box);
    int[][] other = after.pixels(box);
    return haveSameSize(one, other)
        ? IntStream.of(byColumn(one, other)).filter(count -> count > 0).count()
            / before.pixelsPerPoint()
        : 0;
  }

  private static boolean haveSameSize(int[][] one, int[][] other) {
    return one.length > 0 && one.length == other.length && one[0].length == other[0].length;
  }

  private static int[] byColumn(int[][] one, int[][] other) {
    int[] counts = new int[one[0].length];
    for (int y = 0; y < one.length; y++) {
      for (int x = 0; x < counts.length; x++) {
        if (one[y][x] != other[y][x]
            && Rgb.channelDifference(one[y][x], other[y][x]) > PLAIN_DIFFERENCE) {
          counts[x]++;
        }
      }
    }
    return counts;
  }
}
