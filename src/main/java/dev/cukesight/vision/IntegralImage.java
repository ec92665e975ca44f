package dev.cukesight.vision;

import boofcv.alg.transform.ii.IntegralImageOps;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayF64;
import dev.cukesight.screen.Box;
import java.util.function.DoubleUnaryOperator;

/** The grey levels of a picture, summed so that they can be sampled at any place and coarseness. */
final class IntegralImage {
  private final int width;
  private final int height;

  /** Whether the level beyond the picture is 0, as for ink; otherwise the edge goes on. */
  private final boolean blankBeyond;

  /** The sum of the levels above and left of each corner of a pixel. */
  private final double[] sums;

  IntegralImage(GrayF32 levels, boolean blankBeyond) {
    this.blankBeyond = blankBeyond;
    width = levels.width;
    height = levels.height;
    sums = sumsOf(levels, level -> level).data;
  }

  /** The integral image of a function of the levels, with a first row and column of zeros. */
  static GrayF64 sumsOf(GrayF32 levels, DoubleUnaryOperator function) {
    GrayF64 padded = new GrayF64(levels.width + 1, levels.height + 1);
    for (int y = 0; y < levels.height; y++) {
      for (int x = 0; x < levels.width; x++) {
        padded.unsafe_set(x + 1, y + 1, function.applyAsDouble(levels.unsafe_get(x, y)));
      }
    }
    return IntegralImageOps.transform(padded, padded);
  }

  /** From 0 for black to 255 for white. */
  static IntegralImage brightnessOf(int[][] rows) {
    GrayF32 levels = new GrayF32(rows[0].length, rows.length);
    int at = 0;
    for (int[] row : rows) {
      for (int rgb : row) {
        levels.data[at++] =
            .3f * ((rgb >> 16) & 255) + .59f * ((rgb >> 8) & 255) + .11f * (rgb & 255);
      }
    }
    return new IntegralImage(levels, false);
  }

  /** In pixels, as are all boxes here. */
  Box box() {
    return new Box(0, 0, width, height);
  }

  /** The mean level in each cell of a grid laid over a box. */
  GrayF32 sample(Box box, int columns, int rows) {
    GrayF32 grid = new GrayF32(columns, rows);
    double wide = Math.min(width, Math.max(1, box.width() / columns));
    double tall = Math.min(height, Math.max(1, box.height() / rows));
    for (int row = 0; row < rows; row++) {
      double top = start(box.y() + (row + .5) * box.height() / rows, tall, height);
      for (int column = 0; column < columns; column++) {
        double left = start(box.x() + (column + .5) * box.width() / columns, wide, width);
        double sum =
            sumTo(left + wide, top + tall)
                - sumTo(left, top + tall)
                - sumTo(left + wide, top)
                + sumTo(left, top);
        grid.data[row * columns + column] = (float) (sum / (wide * tall));
      }
    }
    return grid;
  }

  /** The same with square cells, as near that many pixels wide as fit. */
  GrayF32 sample(Box box, double cell) {
    return sample(
        box,
        (int) Math.max(1, Math.round(box.width() / cell)),
        (int) Math.max(1, Math.round(box.height() / cell)));
  }

  private double start(double middle, double length, int limit) {
    double start = middle - length / 2;
    return blankBeyond ? start : clamped(start, limit - length);
  }

  /** Math.min and Math.max are slower on doubles, and this is the innermost loop of a search. */
  private static double clamped(double value, double most) {
    if (value < 0) {
      return 0;
    }
    return value > most ? most : value;
  }

  private double sumTo(double right, double bottom) {
    double x = clamped(right, width);
    double y = clamped(bottom, height);
    int column = Math.min((int) x, width - 1);
    int row = Math.min((int) y, height - 1);
    int above = row * (width + 1) + column;
    int below = above + width + 1;
    double across = x - column;
    double upper = sums[above] + across * (sums[above + 1] - sums[above]);
    double lower = sums[below] + across * (sums[below + 1] - sums[below]);
    return upper + (y - row) * (lower - upper);
  }
}
