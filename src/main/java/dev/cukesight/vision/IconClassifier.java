package dev.cukesight.vision;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.LruCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Tells the kind of an icon from its pixels: back, next, close, add, minus, check, menu, more,
 * search, share, settings, delete, edit, cart, profile, heart, star, home or bell. In doubt it
 * tells none.
 */
@API(status = API.Status.INTERNAL)
public final class IconClassifier {
  /** With the box of its ink, in points. */
  public record DrawnIcon(String kind, Box box) {}

  /** The most that a drawing may be from a sketch. */
  private static final double CLOSE = .24;

  /** How much further a sketch of any other kind must be. */
  private static final double CLEARLY = .05;

  /** In points. */
  private static final int SMALLEST = 7;

  private static final int SMALLEST_BUTTON = 26;
  private static final int LARGEST = 120;

  private static final int SAMPLES_ACROSS = 64;
  private static final LruCache<Optional<String>> KINDS = new LruCache<>(2048);
  private static final LruCache<List<DrawnIcon>> AREAS = new LruCache<>(32);

  private IconClassifier() {}

  /** Of a box that holds one icon and nothing else, bare or on a round or square button. */
  public static Optional<String> classify(Screenshot screenshot, Box box) {
    if (box.area() > LARGEST * LARGEST) {
      return Optional.empty();
    }
    Screenshot sharp = screenshot.sharpest();
    int[][] rows = sharp.pixels(box);
    String key = Rgb.digestOf(rows) + sharp.pixelsPerPoint();
    return KINDS.get(key, () -> read(rows, sharp.pixelsPerPoint()));
  }

  /**
   * The icons in a part of a screenshot, from the top. What stands in a line of writing is left
   * out, but for the chevron of a Back button. A letter that stands alone and is drawn as an icon
   * is, such as a square "x", passes for one.
   */
  public static List<DrawnIcon> findIn(Screenshot screenshot, Box area) {
    Screenshot sharp = screenshot.sharpest();
    String key = sharp.digest() + List.of(sharp.pixelsPerPoint(), area.toString());
    return AREAS.get(key, () -> new IconDetector(sharp, area.within(sharp.box())).icons());
  }

  private static Optional<String> read(int[][] rows, double pixelsPerPoint) {
    Function<CropForeground, Optional<String>> kindOf =
        foreground ->
            Math.max(foreground.bounds().width(), foreground.bounds().height())
                        < SMALLEST * pixelsPerPoint
                    || isPartOfADrawing(foreground, pixelsPerPoint)
                ? Optional.empty()
                : kindOf(maskOf(foreground));
    // A portrait runs into its ring, which is then no button.
    return CropForeground.withoutFrame(rows)
        .flatMap(
            foreground ->
                kindOf
                    .apply(foreground)
                    .or(
                        () ->
                            foreground.framed()
                                ? CropForeground.withFrame(rows)
                                    .flatMap(kindOf)
                                    .filter("profile"::equals)
                                : Optional.empty()));
  }

  static BinaryMask maskOf(CropForeground foreground) {
    Box box = foreground.bounds().grown(1.5);
    double zoom = SAMPLES_ACROSS / Math.max(box.width(), box.height());
    int width = (int) (box.width() * zoom);
    InterpolatePixelS<GrayF32> ink =
        FactoryInterpolation.bilinearPixelS(foreground.ink(), BorderType.ZERO);
    return BinaryMask.where(
        width,
        (int) (box.height() * zoom),
        at -> {
          int row = at / width;
          return ink.get(
                  (float) (box.x() + (at % width + .5) / zoom - .5),
                  (float) (box.y() + (row + .5) / zoom - .5))
              >= .45;
        });
  }

  private static Optional<String> kindOf(BinaryMask glyph) {
    return glyph.area() == 0
        ? Optional.empty()
        : RepeatedShapeClassifier.kindOf(glyph).or(() -> nearestTo(IconContour.of(glyph)));
  }

  private static Optional<String> nearestTo(IconContour drawing) {
    Map<String, Double> distances = new HashMap<>();
    double least = CLOSE;
    for (IconSketch sketch : IconSketch.ALL) {
      double distance = drawing.distanceTo(sketch.contour(), least + CLEARLY);
      distances.merge(sketch.kind(), distance, Math::min);
      least = Math.min(least, distance);
    }
    double limit = least + CLEARLY;
    List<Map.Entry<String, Double>> near =
        distances.entrySet().stream().filter(kind -> kind.getValue() < limit).toList();
    return near.stream()
        .filter(
            kind -> near.size() == 1 && kind.getValue() <= CLOSE && !kind.getKey().equals("none"))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * A bar off the middle of a box, or in an oblong too small for a button, is no minus on a button.
   */
  private static boolean isPartOfADrawing(CropForeground foreground, double pixelsPerPoint) {
    Box frame = foreground.region().bounds();
    Box ink = foreground.bounds();
    double longer = Math.max(frame.width(), frame.height());
    double shorter = Math.min(frame.width(), frame.height());
    return foreground.framed()
        && (Math.hypot(ink.centreX() - frame.centreX(), ink.centreY() - frame.centreY())
                > .1 * longer
            || (longer > 1.2 * shorter && longer < SMALLEST_BUTTON * pixelsPerPoint));
  }
}
