package dev.cukesight.vision;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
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
public final class IconKinds {
  /** With the box of its ink, in points. */
  public record Icon(String kind, Box box) {}

  /** The most that a drawing may be from a sketch. */
  private static final double CLOSE = .24;

  /** How much further a sketch of any other kind must be. */
  private static final double CLEARLY = .05;

  /** In points. */
  private static final int SMALLEST = 7;

  private static final int SMALLEST_BUTTON = 26;
  private static final int LARGEST = 120;

  private static final int SAMPLES_ACROSS = 64;
  private static final Recent<Optional<String>> KINDS = new Recent<>(2048);
  private static final Recent<List<Icon>> AREAS = new Recent<>(32);

  private IconKinds() {}

  /** Of a box that holds one icon and nothing else, bare or on a round or square button. */
  public static Optional<String> of(Picture picture, Box box) {
    if (box.area() > LARGEST * LARGEST) {
      return Optional.empty();
    }
    Picture sharp = picture.sharpest();
    int[][] rows = sharp.pixels(box);
    String key = Rgb.digestOf(rows) + sharp.pixelsPerPoint();
    return KINDS.get(key, () -> read(rows, sharp.pixelsPerPoint()));
  }

  /**
   * The icons in a part of a screenshot, from the top. What stands in a line of writing is left
   * out, but for the chevron of a Back button. A letter that stands alone and is drawn as an icon
   * is, such as a square "x", passes for one.
   */
  public static List<Icon> in(Picture picture, Box area) {
    Picture sharp = picture.sharpest();
    String key = sharp.digest() + List.of(sharp.pixelsPerPoint(), area.toString());
    return AREAS.get(key, () -> new IconSearch(sharp, area.within(sharp.box())).icons());
  }

  private static Optional<String> read(int[][] rows, double pixelsPerPoint) {
    Function<Figure, Optional<String>> kindOf =
        figure ->
            Math.max(figure.bounds().width(), figure.bounds().height()) < SMALLEST * pixelsPerPoint
                    || isPartOfADrawing(figure, pixelsPerPoint)
                ? Optional.empty()
                : kindOf(maskOf(figure));
    // A portrait runs into its ring, which is then no button.
    return Figure.in(rows)
        .flatMap(
            figure ->
                kindOf
                    .apply(figure)
                    .or(
                        () ->
                            figure.framed()
                                ? Figure.whole(rows).flatMap(kindOf).filter("profile"::equals)
                                : Optional.empty()));
  }

  static Mask maskOf(Figure figure) {
    Box box = figure.bounds().grown(1.5);
    double zoom = SAMPLES_ACROSS / Math.max(box.width(), box.height());
    int width = (int) (box.width() * zoom);
    InterpolatePixelS<GrayF32> ink =
        FactoryInterpolation.bilinearPixelS(figure.ink(), BorderType.ZERO);
    return Mask.where(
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

  private static Optional<String> kindOf(Mask glyph) {
    return glyph.area() == 0
        ? Optional.empty()
        : Repeats.kindOf(glyph).or(() -> nearestTo(Contour.of(glyph)));
  }

  private static Optional<String> nearestTo(Contour drawing) {
    Map<String, Double> distances = new HashMap<>();
    double least = CLOSE;
    for (Sketch sketch : Sketch.ALL) {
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
  private static boolean isPartOfADrawing(Figure figure, double pixelsPerPoint) {
    Box frame = figure.region().bounds();
    Box ink = figure.bounds();
    double longer = Math.max(frame.width(), frame.height());
    double shorter = Math.min(frame.width(), frame.height());
    return figure.framed()
        && (Math.hypot(ink.centreX() - frame.centreX(), ink.centreY() - frame.centreY())
                > .1 * longer
            || (longer > 1.2 * shorter && longer < SMALLEST_BUTTON * pixelsPerPoint));
  }
}
