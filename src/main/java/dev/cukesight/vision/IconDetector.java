package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the drawings that stand by themselves in a part of a screenshot, and asks their kinds. */
record IconDetector(Screenshot picture, Box area) {
  /**
   * The gaps between an icon's own parts that are tried, in points. A caption may be nearer than
   * the widest.
   */
  private static final List<Double> GAPS = List.of(7.0, 3.0, 1.0);

  /** In points. */
  private static final int SMALLEST = 10;

  private static final int LARGEST = 80;

  /** A game's scenery can be thousands of blots. */
  private static final int MOST_BLOTS = 4000;

  List<IconClassifier.DrawnIcon> icons() {
    int[][] rows = picture.pixels(area);
    if (rows.length == 0) {
      return List.of();
    }
    double scale = picture.pixelsPerPoint();
    List<Box> blots =
        EdgeBlobFinder.in(rows, scale).stream()
            .map(
                blot ->
                    new Box(blot.x / scale, blot.y / scale, blot.width / scale, blot.height / scale)
                        .moved(area.x(), area.y()))
            .filter(blot -> Math.max(blot.width(), blot.height()) <= LARGEST)
            .toList();
    if (blots.size() > MOST_BLOTS) {
      return List.of();
    }
    List<IconClassifier.DrawnIcon> icons = new ArrayList<>();
    for (double gap : GAPS) {
      for (Box place : joined(blots, gap)) {
        if (sizeOf(place) >= SMALLEST
            && sizeOf(place) <= LARGEST
            && icons.stream().noneMatch(icon -> place.shareIn(icon.box()) > 0)) {
          List<Box> around =
              blots.stream()
                  .filter(
                      blot ->
                          blot.shareIn(place) == 0
                              && blot.shareIn(place.grown(Math.max(7, 1.3 * sizeOf(place)))) > 0)
                  .toList();
          if (around.stream()
              .allMatch(
                  blot ->
                      isACaption(blot, place) || isATitle(blot, place) || isApart(blot, place))) {
            IconClassifier.classify(
                    picture, place.grown(2 + .1 * sizeOf(place)).within(clearing(place, around)))
                .filter(
                    kind ->
                        around.stream()
                            .allMatch(
                                blot ->
                                    isApart(blot, place)
                                        || (isACaption(blot, place)
                                            ? !kind.equals("minus")
                                            : kind.equals("back"))))
                .ifPresent(kind -> icons.add(new IconClassifier.DrawnIcon(kind, place)));
          }
        }
      }
    }
    return icons.stream().sorted(Comparator.comparingDouble(icon -> icon.box().y())).toList();
  }

  /** Down to its caption. */
  private Box clearing(Box place, List<Box> around) {
    double bottom =
        around.stream()
            .filter(blot -> isACaption(blot, place))
            .mapToDouble(Box::y)
            .min()
            .orElse(area.bottom());
    return new Box(area.x(), area.y(), area.width(), bottom - area.y());
  }

  /** A letter under it. */
  private static boolean isACaption(Box blot, Box place) {
    return blot.y() >= place.bottom() + 1 && blot.height() < .8 * sizeOf(place);
  }

  /** A smaller letter after it. */
  private static boolean isATitle(Box blot, Box place) {
    return blot.x() >= place.right() + .2 * place.height() && blot.height() < .85 * place.height();
  }

  /** Further than the next word would be, or than another part of it. */
  private static boolean isApart(Box blot, Box place) {
    boolean onItsLine =
        blot.y() < place.bottom()
            && blot.bottom() > place.y()
            && blot.height() <= 2 * sizeOf(place);
    double lettering = Math.max(blot.height(), Math.min(sizeOf(place), 1.5 * blot.height()));
    return blot.shareIn(place.grown(Math.max(7, onItsLine ? .65 * lettering : 0))) == 0;
  }

  private static double sizeOf(Box box) {
    return Math.max(box.width(), box.height());
  }

  private static List<Box> joined(List<Box> parts, double gap) {
    return GreedyClustering.of(
        parts,
        (whole, other) -> other.shareIn(whole.grown(gap)) > 0,
        (whole, other) -> Box.around(List.of(whole, other)));
  }
}
