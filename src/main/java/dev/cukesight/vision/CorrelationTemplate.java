package dev.cukesight.vision;

import boofcv.alg.misc.ImageStatistics;
import boofcv.alg.transform.ii.IntegralImageOps;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayF64;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.List;

/** A part of a picture on a grid, to be compared with parts of others whatever their contrast. */
final class CorrelationTemplate {
  private final int columns;
  private final int rows;
  private final float[] levels;

  /**
   * Where a template lies best, and its correlation there, negative for light on dark against dark
   * on light.
   */
  record Fit(Box box, double correlation) {
    double strength() {
      return Math.abs(correlation);
    }
  }

  CorrelationTemplate(GrayF32 grid) {
    columns = grid.width;
    rows = grid.height;
    levels = normalised(grid);
  }

  /** The levels with a mean of 0 and a length of 1; all 0 for a flat grid. */
  static float[] normalised(GrayF32 grid) {
    float[] levels = new float[grid.width * grid.height];
    double mean = ImageStatistics.mean(grid);
    double squares = 0;
    for (int at = 0; at < levels.length; at++) {
      levels[at] = (float) (grid.data[at] - mean);
      squares += levels[at] * levels[at];
    }
    float factor = squares < 1e-6 ? 0 : (float) (1 / Math.sqrt(squares));
    for (int at = 0; at < levels.length; at++) {
      levels[at] *= factor;
    }
    return levels;
  }

  /**
   * The peaks of normalised correlation, in the cells of a scene. BoofCV's own matcher is several
   * times slower, as it cannot pass over the flat parts that make up most of a screen.
   */
  List<Fit> peaksIn(GrayF32 scene, double least) {
    int stride = scene.width + 1;
    GrayF64 sums = IntegralImage.sumsOf(scene, level -> level);
    GrayF64 squares = IntegralImage.sumsOf(scene, level -> level * level);
    float[] strengths = new float[stride * (scene.height + 2)];
    List<Fit> fits = new ArrayList<>();
    for (int y = 0; y + rows <= scene.height; y++) {
      for (int x = 0; x + columns <= scene.width; x++) {
        double sum = IntegralImageOps.block_unsafe(sums, x, y, x + columns, y + rows);
        double sumOfSquares = IntegralImageOps.block_unsafe(squares, x, y, x + columns, y + rows);
        double spread = sumOfSquares - sum * sum / levels.length;
        if (spread > 9 * levels.length) {
          double correlation = productAt(scene, x, y) / Math.sqrt(spread);
          strengths[(y + 1) * stride + x + 1] = (float) Math.abs(correlation);
          if (Math.abs(correlation) >= least) {
            fits.add(new Fit(new Box(x, y, columns, rows), correlation));
          }
        }
      }
    }
    fits.removeIf(
        fit -> {
          int at = ((int) fit.box.y() + 1) * stride + (int) fit.box.x() + 1;
          return strengths[at] <= Math.max(strengths[at - 1], strengths[at - stride])
              || strengths[at] < Math.max(strengths[at + 1], strengths[at + stride]);
        });
    return fits;
  }

  private float productAt(GrayF32 scene, int x, int y) {
    float[] own = levels;
    float[] other = scene.data;
    float product = 0;
    for (int row = 0; row < rows; row++) {
      int offset = (y + row) * scene.width + x - row * columns;
      for (int at = row * columns, end = at + columns; at < end; at++) {
        product += own[at] * other[offset + at];
      }
    }
    return product;
  }

  private Fit at(IntegralImage image, Box box) {
    return new Fit(box, dotProduct(levels, normalised(image.sample(box, columns, rows))));
  }

  static double dotProduct(float[] one, float[] other) {
    double product = 0;
    for (int at = 0; at < one.length; at++) {
      product += one[at] * other[at];
    }
    return product;
  }

  /** Moves and scales a box, by half a cell and then by less, while the correlation grows. */
  Fit fitted(IntegralImage image, Box start) {
    Fit best = at(image, start);
    for (double share = .5; share >= .125; share /= 2) {
      double step = share * start.width() / columns;
      for (int move = 0, idle = 0; move < 36 && idle < 6; move++) {
        double by = move % 2 == 0 ? step : -step;
        Box box = best.box;
        Box tried =
            switch (move / 2 % 3) {
              case 0 -> box.moved(by, 0);
              case 1 -> box.moved(0, by);
              default -> scaled(box, 1 + 2 * by / box.longerSide());
            };
        Fit next = at(image, tried);
        idle = next.strength() > best.strength() ? 0 : idle + 1;
        best = idle == 0 ? next : best;
      }
    }
    return best;
  }

  private static Box scaled(Box box, double factor) {
    return Box.centredAt(box.centreX(), box.centreY(), factor * box.width(), factor * box.height());
  }

  /** Maps a box by the move and the scaling that take {@code from} to {@code to}. */
  static Box mapped(Box box, Box from, Box to) {
    double scale = to.width() / from.width();
    return new Box(
        to.x() + scale * (box.x() - from.x()),
        to.y() + scale * (box.y() - from.y()),
        scale * box.width(),
        scale * box.height());
  }
}
