package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Tells whether text is really drawn where the tree says it is. Letters make sharp edges all along
 * their line; text that is painted over, blurred or the colour of its background makes none.
 */
@API(status = INTERNAL)
public final class TextPaintCheck {
  /** The step in a colour channel, out of 255, from one pixel to the next. */
  private static final int CLEAR_EDGE = 24;

  private static final int FAINT_EDGE = 10;

  private TextPaintCheck() {}

  public static Truth isDrawn(Screenshot screenshot, Box line) {
    int[][] rows = screenshot.pixels(line);
    if (rows.length == 0) {
      return Truth.UNKNOWN;
    }
    // A gap of more than a few letters' width means that part of the line is missing.
    return isSomewhereIn(screenshot, line)
        .and(Truth.fromBounds(longestGap(rows, CLEAR_EDGE) <= 2 * rows.length, true));
  }

  /** For text whose exact place in a box is not known, such as a field's value. */
  public static Truth isSomewhereIn(Screenshot screenshot, Box box) {
    int[][] rows = screenshot.pixels(box);
    if (rows.length == 0 || rows[0].length < 2) {
      return Truth.UNKNOWN;
    }
    int all = rows[0].length - 1;
    return Truth.fromBounds(longestGap(rows, CLEAR_EDGE) < all, longestGap(rows, FAINT_EDGE) < all);
  }

  /**
   * False when the upper or the lower part of the letters is missing, or when the line starts on
   * one ground and ends on another.
   */
  public static boolean isWhole(Screenshot screenshot, Box line) {
    Box band = new Box(line.x(), line.y(), line.width(), Math.max(2, .12 * line.height()));
    boolean bothHalves =
        Stream.of(.38, .64)
            .map(top -> isSomewhereIn(screenshot, band.moved(0, top * line.height())))
            .noneMatch(Truth.FALSE::equals);
    int[][] above = screenshot.pixels(new Box(line.x(), line.y() + 1, line.width(), 1));
    return bothHalves && (above.length == 0 || !changesGround(above[0]));
  }

  private static boolean changesGround(int[] row) {
    int[] steps =
        IntStream.range(1, row.length)
            .filter(x -> Rgb.channelDifference(row[x], row[x - 1]) >= CLEAR_EDGE)
            .toArray();
    return steps.length > 0
        && steps[0] >= 3
        && steps[steps.length - 1] <= row.length - 3
        && Rgb.channelDifference(row[0], row[row.length - 1]) >= CLEAR_EDGE;
  }

  /** The longest stretch of columns that has no edge as sharp as the given one. */
  private static int longestGap(int[][] rows, int edge) {
    int longest = 0;
    int gap = 0;
    for (int x = 1; x < rows[0].length; x++) {
      gap = hasEdge(rows, x, edge) ? 0 : gap + 1;
      longest = Math.max(longest, gap);
    }
    return longest;
  }

  private static boolean hasEdge(int[][] rows, int x, int edge) {
    for (int[] row : rows) {
      if (Rgb.channelDifference(row[x], row[x - 1]) >= edge) {
        return true;
      }
    }
    return false;
  }
}
