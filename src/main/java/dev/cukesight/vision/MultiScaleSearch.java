package dev.cukesight.vision;

import boofcv.alg.misc.ImageStatistics;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.vision.CorrelationTemplate.Fit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Suggests places for a closer look, by coarse template matching at a range of sizes. */
final class MultiScaleSearch {
  private static final double SMALLEST = .68;
  private static final double LARGEST = 1.56;
  private static final double STEP = 1.085;

  /** How many cells the coarse template has. */
  private static final double CELLS = 80;

  private static final int MOST_PLACES = 80;

  private MultiScaleSearch() {}

  /**
   * Where the part may lie, in the screen's pixels.
   *
   * @param zoom the screen's pixels for each of the crop's, were both drawn at one size
   */
  static List<Box> placesOf(IntegralImage crop, Box part, IntegralImage screen, double zoom) {
    Box anchor = anchorIn(crop, part);
    double cell = Math.max(1.5 / zoom, Math.sqrt(anchor.area() / CELLS));
    int columns = (int) Math.max(2, anchor.width() / cell);
    int rows = (int) Math.max(2, anchor.height() / cell);
    Box cells = Box.centredAt(anchor.centreX(), anchor.centreY(), columns * cell, rows * cell);
    CorrelationTemplate coarse = new CorrelationTemplate(crop.sample(cells, columns, rows));
    List<Fit> fits = new ArrayList<>();
    for (double scale = SMALLEST; scale <= LARGEST; scale *= STEP) {
      double side = cell * zoom * scale;
      int across = (int) Math.ceil(screen.box().width() / side) + 2;
      int down = (int) Math.ceil(screen.box().height() / side) + 2;
      GrayF32 scene =
          screen.sample(new Box(-side, -side, across * side, down * side), across, down);
      for (Fit fit : coarse.peaksIn(scene, .6)) {
        Box inCells = fit.box().moved(-1, -1);
        Box place = new Box(inCells.x() * side, inCells.y() * side, columns * side, rows * side);
        fits.add(new Fit(place, fit.correlation()));
      }
    }
    fits.sort(Comparator.comparingDouble(Fit::strength).reversed());
    List<Box> places = new ArrayList<>();
    for (Fit fit : fits) {
      if (places.size() < MOST_PLACES
          && places.stream()
              .noneMatch(
                  place -> Math.min(place.shareIn(fit.box()), fit.box().shareIn(place)) > .6)) {
        places.add(fit.box());
      }
    }
    CorrelationTemplate finer = new CorrelationTemplate(crop.sample(cells, 2 * columns, 2 * rows));
    return places.stream()
        .map(place -> coarse.fitted(screen, place))
        .filter(fit -> fit.strength() >= .8)
        .map(fit -> finer.fitted(screen, fit.box()))
        .filter(
            fit ->
                fit.strength() >= .75 && fit.box().width() <= LARGEST * STEP * zoom * cells.width())
        .map(fit -> CorrelationTemplate.mapped(part, cells, fit.box()))
        .toList();
  }

  /** The busiest stretch of a long part: over its whole length, a small error of scale adds up. */
  private static Box anchorIn(IntegralImage crop, Box part) {
    double width = Math.min(part.width(), 3 * part.height());
    double height = Math.min(part.height(), 3 * part.width());
    Box first = new Box(part.x(), part.y(), width, height);
    return IntStream.rangeClosed(0, 8)
        .mapToObj(
            at -> first.moved((part.width() - width) * at / 8, (part.height() - height) * at / 8))
        .max(Comparator.comparingDouble(box -> varianceIn(crop, box)))
        .orElseThrow();
  }

  private static double varianceIn(IntegralImage crop, Box box) {
    GrayF32 grid = crop.sample(box, Math.sqrt(box.area() / CELLS));
    return ImageStatistics.variance(grid, ImageStatistics.mean(grid));
  }
}
