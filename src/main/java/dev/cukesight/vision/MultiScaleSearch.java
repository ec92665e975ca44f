package dev.cukesight.vision;

import boofcv.alg.misc.ImageStatistics;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Template matching at a range of sizes, coarsely: it suggests places for a closer look. */
final class MultiScaleSearch {
  private static final double SMALLEST = .68;
  private static final double LARGEST = 1.56;
  private static final double STEP = 1.085;

  /** The size of the coarse template. */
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
    Box cells =
        new Box(
            anchor.centreX() - columns * cell / 2,
            anchor.centreY() - rows * cell / 2,
            columns * cell,
            rows * cell);
    CorrelationTemplate coarse = new CorrelationTemplate(crop.sample(cells, columns, rows));
    List<CorrelationTemplate.Fit> fits = new ArrayList<>();
    for (double scale = SMALLEST; scale <= LARGEST; scale *= STEP) {
      double side = cell * zoom * scale;
      int across = (int) Math.ceil(screen.box().width() / side) + 2;
      int down = (int) Math.ceil(screen.box().height() / side) + 2;
      GrayF32 scene =
          screen.sample(new Box(-side, -side, across * side, down * side), across, down);
      for (CorrelationTemplate.Fit fit : coarse.peaksIn(scene, .6)) {
        fits.add(
            new CorrelationTemplate.Fit(
                new Box(
                    (fit.box().x() - 1) * side,
                    (fit.box().y() - 1) * side,
                    columns * side,
                    rows * side),
                fit.correlation()));
      }
    }
    fits.sort(Comparator.comparingDouble(CorrelationTemplate.Fit::strength).reversed());
    List<Box> places = new ArrayList<>();
    for (CorrelationTemplate.Fit fit : fits) {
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
        .map(fit -> CorrelationTemplate.carried(part, cells, fit.box()))
        .toList();
  }

  /** The busiest stretch of a long part: over its whole length, a small error of scale adds up. */
  private static Box anchorIn(IntegralImage crop, Box part) {
    double width = Math.min(part.width(), 3 * part.height());
    double height = Math.min(part.height(), 3 * part.width());
    return IntStream.rangeClosed(0, 8)
        .mapToObj(
            at ->
                new Box(
                    part.x() + (part.width() - width) * at / 8,
                    part.y() + (part.height() - height) * at / 8,
                    width,
                    height))
        .max(
            Comparator.comparingDouble(
                box -> {
                  GrayF32 grid = crop.sample(box, Math.sqrt(box.area() / CELLS));
                  return ImageStatistics.variance(grid, ImageStatistics.mean(grid));
                }))
        .orElseThrow();
  }
}
