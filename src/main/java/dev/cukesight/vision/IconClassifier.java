package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.LruCache;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Tells the kind of an icon from its pixels: back, next, close, add, minus, check, menu, more,
 * search, share, settings, delete, edit, cart, profile, heart, star, home or bell. In doubt it
 * tells none. Replay uses it; claims use {@link RecognisedIcon}.
 */
@API(status = INTERNAL)
public final class IconClassifier {
  /** An icon, with the box of its ink in points. */
  public record DrawnIcon(String kind, Box box) {}

  /** The most that a drawing may be from a sketch. */
  private static final double CLOSE = .24;

  /** How much further a sketch of any other kind must be. */
  private static final double CLEARLY = .05;

  /** In points. */
  private static final int SMALLEST = 7;

  private static final int SMALLEST_BUTTON = 26;
  private static final int LARGEST = 120;

  private static final LruCache<String, Optional<String>> KINDS = new LruCache<>(2048);
  private static final LruCache<String, List<DrawnIcon>> AREAS = new LruCache<>(32);

  private IconClassifier() {}

  /**
   * The kind in a box that holds one icon and nothing else, bare or on a round or square button.
   */
  public static Optional<String> classify(Screenshot screenshot, Box box) {
    if (box.area() > LARGEST * LARGEST) {
      return Optional.empty();
    }
    Screenshot sharp = screenshot.unreduced();
    int[][] rows = sharp.pixels(box);
    String key = Rgb.digestOf(rows) + sharp.pixelsPerPoint();
    return KINDS.get(key, () -> read(rows, sharp.pixelsPerPoint()));
  }

  /**
   * The icons in a part of a screenshot, from the top. Drawings in a line of writing are left out,
   * except the chevron of a Back button. A lone letter that is drawn like an icon, such as a square
   * "x", is taken for an icon.
   */
  public static List<DrawnIcon> findIn(Screenshot screenshot, Box area) {
    Screenshot sharp = screenshot.unreduced();
    String key = sharp.digest() + List.of(sharp.pixelsPerPoint(), area.toString());
    return AREAS.get(key, () -> new IconDetector(sharp, area.within(sharp.box())).icons());
  }

  private static Optional<String> read(int[][] rows, double pixelsPerPoint) {
    Optional<CropForeground> inner = CropForeground.withoutFrame(rows);
    Optional<String> kind = inner.flatMap(drawing -> kindOf(drawing, pixelsPerPoint));
    if (kind.isPresent() || inner.filter(CropForeground::framed).isEmpty()) {
      return kind;
    }
    // A portrait runs into its ring, which is then no button.
    return CropForeground.withFrame(rows)
        .flatMap(drawing -> kindOf(drawing, pixelsPerPoint))
        .filter("profile"::equals);
  }

  private static Optional<String> kindOf(CropForeground drawing, double pixelsPerPoint) {
    BinaryMask glyph = drawing.glyph();
    if (drawing.bounds().longerSide() < SMALLEST * pixelsPerPoint
        || isPartOfADrawing(drawing, pixelsPerPoint)
        || glyph.area() == 0) {
      return Optional.empty();
    }
    return RepeatedShapeClassifier.kindOf(glyph).or(() -> nearestKind(glyph, CLOSE));
  }

  /**
   * The kind of the nearest sketch, if that is within the distance and no other kind comes close.
   */
  static Optional<String> nearestKind(BinaryMask glyph, double mostDistance) {
    Map<String, Double> distances =
        IconSketch.distancesByKind(glyph, IconSketch.ALL, mostDistance + CLEARLY);
    double least = Collections.min(distances.values());
    distances.values().removeIf(distance -> distance >= least + CLEARLY);
    boolean sure = distances.size() == 1 && least <= mostDistance && !distances.containsKey("none");
    return sure ? distances.keySet().stream().findFirst() : Optional.empty();
  }

  /**
   * A bar off the middle of a box, or in an oblong too small for a button, is no minus on a button.
   */
  private static boolean isPartOfADrawing(CropForeground foreground, double pixelsPerPoint) {
    Box frame = foreground.region().bounds();
    Box ink = foreground.bounds();
    double longer = frame.longerSide();
    double offCentre = Math.hypot(ink.centreX() - frame.centreX(), ink.centreY() - frame.centreY());
    boolean smallOblong =
        longer > 1.2 * frame.shorterSide() && longer < SMALLEST_BUTTON * pixelsPerPoint;
    return foreground.framed() && (offCentre > .1 * longer || smallOblong);
  }
}
