package dev.cukesight.vision;

import boofcv.alg.misc.ImageStatistics;
import boofcv.struct.image.GrayF32;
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

  /** With a mean of 0 and a length of 1, or all 0. */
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
    double[] sums = new double[stride * (scene.height + 1)];
    double[] squares = new double[sums.length];
    for (int y = 0; y < scene.height; y++) {
      for (int x = 0; x < scene.width; x++) {
        double level = scene.data[y * scene.width + x];
        int at = (y + 1) * stride + x + 1;
        sums[at] = level + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
        squares[at] =
            level * level + squares[at - 1] + squares[at - stride] - squares[at - stride - 1];
      }
    }
    float[] strengths = new float[sums.length + stride];
    List<Fit> fits = new ArrayList<>();
    for (int y = 0; y + rows <= scene.height; y++) {
      for (int x = 0; x + columns <= scene.width; x++) {
        double sum = window(sums, y * stride + x, stride);
        double spread = window(squares, y * stride + x, stride) - sum * sum / levels.length;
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

  private double window(double[] sums, int at, int stride) {
    return sums[at + rows * stride + columns]
        - sums[at + rows * stride]
        - sums[at + columns]
        + sums[at];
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
    float[] other = normalised(image.sample(box, columns, rows));
    double product = 0;
    for (int at = 0; at < levels.length; at++) {
      product += levels[at] * other[at];
    }
    return new Fit(box, product);
  }

  /** Moves and scales a box, by half a cell and then by less, while the correlation grows. */
  Fit fitted(IntegralImage image, Box start) {
    Fit best = at(image, start);
    for (double share = .5; share >= .125; share /= 2) {
      double step = share * start.width() / columns;
      for (int move = 0, idle = 0; move < 36 && idle < 6; move++) {
        double by = move % 2 == 0 ? step : -step;
        Box box = best.box;
        Fit next =
            at(
                image,
                switch (move / 2 % 3) {
                  case 0 -> box.moved(by, 0);
                  case 1 -> box.moved(0, by);
                  default -> scaled(box, 1 + 2 * by / Math.max(box.width(), box.height()));
                });
        idle = next.strength() > best.strength() ? 0 : idle + 1;
        best = idle == 0 ? next : best;
      }
    }
    return best;
  }

  private static Box scaled(Box box, double factor) {
    return new Box(
        box.centreX() - factor * box.width() / 2,
        box.centreY() - factor * box.height() / 2,
        factor * box.width(),
        factor * box.height());
  }

  /** Where one box lies when another, in the same picture, is laid over a place. */
  static Box carried(Box box, Box from, Box to) {
    double scale = to.width() / from.width();
    return new Box(
        to.x() + scale * (box.x() - from.x()),
        to.y() + scale * (box.y() - from.y()),
        scale * box.width(),
        scale * box.height());
  }
}
