package dev.cukesight.vision;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.misc.PixelMath;
import boofcv.struct.image.GrayF32;
import java.util.ArrayList;
import java.util.List;

/**
 * How alike two aligned grids are where they are least alike. Correlation over the whole would not
 * do: two long labels that differ in one letter correlate almost perfectly.
 */
final class TileSimilarity {
  /** A tile's side in cells, which is about one letter. */
  private static final int TILE = 8;

  private TileSimilarity() {}

  /** From 0 to 1, even if one grid is light on dark and the other dark on light. */
  static double of(GrayF32 one, GrayF32 other) {
    GrayF32 first = smoothed(one);
    GrayF32 second = smoothed(other);
    double correlation = CorrelationTemplate.dotProduct(first.data, second.data);
    if (correlation < 0) {
      PixelMath.negative(second, second);
    }
    IntegralImage shifting = new IntegralImage(second, false);
    List<GrayF32> shifted = new ArrayList<>();
    // Letters are snapped to whole pixels, so at another size each lies a little to one side.
    for (double shift : new double[] {0, -.4, .4, -.8, .8}) {
      shifted.add(shifting.sample(shifting.box().moved(shift, 0), one.width, one.height));
    }
    double worst = 0;
    double busiest = 0;
    for (int y = 0; y == 0 || y + TILE / 2 < one.height; y += TILE / 2) {
      for (int x = 0; x == 0 || x + TILE / 2 < one.width; x += TILE / 2) {
        double least = Double.MAX_VALUE;
        for (GrayF32 grid : shifted) {
          least = Math.min(least, spread(first, grid, 1, x, y));
        }
        worst = Math.max(worst, least);
        busiest =
            Math.max(
                busiest, Math.min(spread(first, second, 0, x, y), spread(second, first, 0, x, y)));
      }
    }
    return busiest == 0
        ? 0
        : Math.min(Math.min(1, Math.abs(correlation)), 1 / (1 + worst / busiest));
  }

  private static GrayF32 smoothed(GrayF32 grid) {
    GrayF32 smooth = BlurImageOps.gaussian(grid, null, .8, 2, null);
    smooth.setData(CorrelationTemplate.normalised(smooth));
    return smooth;
  }

  /** The sum of squares, in one tile, of one grid less a multiple of another. */
  private static double spread(GrayF32 one, GrayF32 other, int multiple, int left, int top) {
    double squares = 0;
    for (int y = top; y < Math.min(one.height, top + TILE); y++) {
      for (int x = left; x < Math.min(one.width, left + TILE); x++) {
        double level = one.data[y * one.width + x] - multiple * other.data[y * one.width + x];
        squares += level * level;
      }
    }
    return squares;
  }
}
