package dev.cukesight.vision;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Joins blobs into lines. Tesseract's own search is made for pages of print, and passes over a
 * light label on a dark button.
 */
final class TextLineGrouper {
  /** The gaps that are closed in turn, in heights of a line. A wider gap lies between labels. */
  private static final List<Double> GAPS = List.of(.15, .4, .7, 1.1);

  private TextLineGrouper() {}

  /** The lines' boxes in pixels, in reading order. */
  static List<Rectangle> linesOf(List<Rectangle> blobs, double pixelsPerPoint) {
    List<Rectangle> lines = blobs;
    for (double gap : GAPS) {
      BiPredicate<Rectangle, Rectangle> join =
          (one, other) -> areNeighbours(one, other, gap) && !isAPicture(one, other, pixelsPerPoint);
      lines = GreedyClustering.of(lines, join, Rectangle::union);
    }
    List<Rectangle> left = new ArrayList<>(lines);
    left.removeIf(line -> line.height < 6 * pixelsPerPoint || line.width < 3 * pixelsPerPoint);
    left.sort(Comparator.comparingDouble(Rectangle::getCenterY));
    List<Rectangle> ordered = new ArrayList<>();
    while (!left.isEmpty()) {
      Rectangle first = left.get(0);
      List<Rectangle> row =
          left.stream()
              .takeWhile(
                  line ->
                      line.getCenterY()
                          <= first.getCenterY() + Math.min(first.height, line.height) / 2.0)
              .sorted(Comparator.comparingInt(line -> line.x))
              .toList();
      left.subList(0, row.size()).clear();
      ordered.addAll(row);
    }
    return ordered;
  }

  /**
   * A picture's parts would gather all that is near as their dots and commas, and grow without end.
   */
  private static boolean isAPicture(Rectangle one, Rectangle other, double pixelsPerPoint) {
    int tall = Math.max(one.height, other.height);
    return one.union(other).height > 120 * pixelsPerPoint
        || (tall > 48 * pixelsPerPoint
            && Math.min(one.height, other.height) < .5 * tall
            && !one.intersects(other));
  }

  private static boolean areNeighbours(Rectangle one, Rectangle other, double widestGap) {
    Rectangle tall = one.height >= other.height ? one : other;
    Rectangle low = one.height >= other.height ? other : one;
    int gap = Math.max(one.x, other.x) - Math.min(one.x + one.width, other.x + other.width);
    int shared = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
    if (gap > widestGap * tall.height || shared < -.2 * tall.height) {
      return false;
    }
    boolean aMark = low.height < .5 * tall.height && low.width < 1.3 * tall.height;
    if (aMark) {
      // A dot, a comma, a dash, or a stroke of a Chinese character.
      return shared > 0 ? gap <= .7 * tall.height : gap < 0 && low.height < .4 * tall.height;
    }
    boolean anIcon =
        tall.width < 1.4 * tall.height
            && tall.y < low.y - .08 * low.height
            && tall.y + tall.height > low.y + 1.08 * low.height
            && tall.height > 1.3 * low.height
            && gap > .3 * low.height;
    return shared >= .5 * low.height && tall.height <= 2.2 * low.height && !anIcon;
  }
}
