package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.vision.IconClassifier.DrawnIcon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the drawings that stand by themselves in a part of a screenshot, and classifies them. */
record IconDetector(Screenshot screenshot, Box area) {
  /**
   * The gaps between an icon's own parts that are tried, in points. A caption may be nearer than
   * the widest.
   */
  private static final List<Double> GAPS = List.of(7.0, 3.0, 1.0);

  private static final int SMALLEST_POINTS = 10;
  private static final int LARGEST_POINTS = 80;

  /** A game's scenery can be thousands of blobs. */
  private static final int MOST_BLOBS = 4000;

  List<DrawnIcon> icons() {
    int[][] rows = screenshot.pixels(area);
    if (rows.length == 0) {
      return List.of();
    }
    double scale = screenshot.pixelsPerPoint();
    List<Box> blobs =
        EdgeBlobFinder.in(rows, scale).stream()
            .map(blob -> EdgeBlobFinder.inPoints(blob, area, scale))
            .filter(blob -> blob.longerSide() <= LARGEST_POINTS)
            .toList();
    if (blobs.size() > MOST_BLOBS) {
      return List.of();
    }
    List<DrawnIcon> icons = new ArrayList<>();
    for (double gap : GAPS) {
      for (Box place : joined(blobs, gap)) {
        if (place.longerSide() >= SMALLEST_POINTS
            && place.longerSide() <= LARGEST_POINTS
            && icons.stream().noneMatch(icon -> place.shareIn(icon.box()) > 0)) {
          kindAt(place, blobs).ifPresent(kind -> icons.add(new DrawnIcon(kind, place)));
        }
      }
    }
    return icons.stream().sorted(Comparator.comparingDouble(icon -> icon.box().y())).toList();
  }

  /**
   * Letters may be near only as a caption, which a dash does not have, or as a Back button's title.
   */
  private Optional<String> kindAt(Box place, List<Box> blobs) {
    Box reach = place.grown(Math.max(7, 1.3 * place.longerSide()));
    List<Box> around =
        blobs.stream().filter(blob -> blob.shareIn(place) == 0 && blob.shareIn(reach) > 0).toList();
    List<Box> near = around.stream().filter(blob -> !isApart(blob, place)).toList();
    List<Box> beside = near.stream().filter(blob -> !isCaption(blob, place)).toList();
    if (!beside.stream().allMatch(blob -> isTitle(blob, place))) {
      return Optional.empty();
    }
    double captionTop =
        around.stream()
            .filter(blob -> isCaption(blob, place))
            .mapToDouble(Box::y)
            .min()
            .orElse(area.bottom());
    Box aboveCaption = new Box(area.x(), area.y(), area.width(), captionTop - area.y());
    return IconClassifier.classify(
            screenshot, place.grown(2 + .1 * place.longerSide()).within(aboveCaption))
        .filter(kind -> beside.isEmpty() || kind.equals("back"))
        .filter(kind -> near.isEmpty() || !kind.equals("minus"));
  }

  /** Whether a blob is a letter under the place. */
  private static boolean isCaption(Box blob, Box place) {
    return blob.y() >= place.bottom() + 1 && blob.height() < .8 * place.longerSide();
  }

  /** Whether a blob is a smaller letter after the place. */
  private static boolean isTitle(Box blob, Box place) {
    return blob.x() >= place.right() + .2 * place.height() && blob.height() < .85 * place.height();
  }

  /** Whether a blob is further off than the next word, or another part of the icon, would be. */
  private static boolean isApart(Box blob, Box place) {
    double size = place.longerSide();
    boolean onItsLine =
        blob.y() < place.bottom() && blob.bottom() > place.y() && blob.height() <= 2 * size;
    double lettering = Math.max(blob.height(), Math.min(size, 1.5 * blob.height()));
    return blob.shareIn(place.grown(Math.max(7, onItsLine ? .65 * lettering : 0))) == 0;
  }

  private static List<Box> joined(List<Box> parts, double gap) {
    return GreedyClustering.of(
        parts,
        (whole, other) -> other.shareIn(whole.grown(gap)) > 0,
        (whole, other) -> Box.around(List.of(whole, other)));
  }
}
