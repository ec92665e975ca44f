package dev.cukesight.vision;

import static dev.cukesight.vision.CorrelationTemplate.mapped;
import static org.apiguardian.api.API.Status.INTERNAL;

import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.LruCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds and compares controls by their pixels. */
@API(status = INTERNAL)
public final class ImageMatcher {
  /**
   * From this score or likeness, two images are the same drawing. "Sign in" and "Sign up", a plus
   * and a minus, and a left and a right chevron stay below it. The same words in another typeface
   * often do too, as may another size on a screen of one pixel to a point. Images that differ in
   * one small letter or digit may reach it, so callers also compare labels.
   */
  public static final double SAFE = .9;

  /** A place that scores less is not reported. */
  private static final double LEAST = .7;

  /** The most cells that are compared. */
  private static final double CELLS = 12_000;

  private static final LruCache<String, List<ImageMatch>> PLACES = new LruCache<>(32);
  private static final LruCache<String, Double> LIKENESSES = new LruCache<>(1024);

  private ImageMatcher() {}

  /**
   * Every place that looks like a crop, best first; none for a flat or tiny crop. It is sought at
   * 0.7 to 1.5 times its size in points, in any colours, and without the button around its ink.
   * Where that finds nothing safe, a crop with much detail is sought by keypoints, at any size.
   */
  public static List<ImageMatch> find(Screenshot crop, Screenshot screen) {
    return PLACES.get(keyOf(crop) + keyOf(screen), () -> search(crop, screen.reduced()));
  }

  private static String keyOf(Screenshot screenshot) {
    return screenshot.digest() + screenshot.pixelsPerPoint();
  }

  private static List<ImageMatch> search(Screenshot crop, Screenshot screen) {
    int[][] rows = pixelsOf(crop);
    Optional<CropForeground> foreground = CropForeground.withoutFrame(rows);
    if (foreground.isEmpty()) {
      return List.of();
    }
    Box part = foreground.get().boundsWithMargin(crop.pixelsPerPoint());
    IntegralImage wanted = IntegralImage.brightnessOf(rows);
    IntegralImage scene = IntegralImage.brightnessOf(pixelsOf(screen));
    double point = Math.max(1, crop.pixelsPerPoint());
    double zoom = screen.pixelsPerPoint() / crop.pixelsPerPoint();
    List<ImageMatch> found =
        examine(MultiScaleSearch.placesOf(wanted, part, scene, zoom), wanted, part, scene, point);
    if (found.stream().noneMatch(place -> place.score() >= SAFE)) {
      SiftMatcher keypoints = new SiftMatcher(wanted, point);
      if (keypoints.areEnough()) {
        SiftMatcher inScene =
            new SiftMatcher(scene, Math.max(1, Math.sqrt(scene.box().area() / 400_000)));
        found.addAll(examine(keypoints.placesOf(part, inScene), wanted, part, scene, point));
      }
    }
    found.replaceAll(
        match -> {
          Box whole = mapped(wanted.box(), part, match.box());
          return new ImageMatch(
              mapped(whole, scene.box(), screen.box()).within(screen.box()), match.score());
        });
    return distinct(
        found, part.width() / wanted.box().width(), part.height() / wanted.box().height());
  }

  /** Aligns a part of the crop with each place, and scores it there. All boxes are in pixels. */
  private static List<ImageMatch> examine(
      List<Box> places, IntegralImage crop, Box part, IntegralImage scene, double point) {
    CorrelationTemplate rough =
        new CorrelationTemplate(
            crop.sample(part, Math.max(2 * point, Math.sqrt(part.area() / 600))));
    CorrelationTemplate exact =
        new CorrelationTemplate(crop.sample(part, Math.max(point, Math.sqrt(part.area() / 3000))));
    List<ImageMatch> found = new ArrayList<>();
    for (Box suggested : places) {
      CorrelationTemplate.Fit fit = rough.fitted(scene, suggested);
      if (fit.strength() >= .75) {
        Box place = exact.fitted(scene, fit.box()).box();
        // As finely as the larger of the two is drawn, or a word would blur into a dash.
        double cell =
            Math.max(Math.min(point, part.width() / place.width()), Math.sqrt(part.area() / CELLS));
        GrayF32 wanted = crop.sample(part, cell);
        GrayF32 seen = scene.sample(place, wanted.width, wanted.height);
        found.add(new ImageMatch(place, TileSimilarity.of(wanted, seen)));
      }
    }
    return found;
  }

  /**
   * Keeps the better of two places whose ink overlaps. The ink has those shares of a box's sides.
   */
  private static List<ImageMatch> distinct(List<ImageMatch> found, double wide, double tall) {
    found.sort(Comparator.comparingDouble(ImageMatch::score).reversed());
    List<ImageMatch> kept = new ArrayList<>();
    for (ImageMatch place : found) {
      Box box = place.box();
      Predicate<Box> overlaps =
          other ->
              Math.abs(other.centreX() - box.centreX()) < wide * other.width() / 2
                  && Math.abs(other.centreY() - box.centreY()) < tall * other.height() / 2;
      if (place.score() >= LEAST && kept.stream().map(ImageMatch::box).noneMatch(overlaps)) {
        kept.add(place);
      }
    }
    return List.copyOf(kept);
  }

  /**
   * How alike the ink of a crop and of a part of a screen is, from 0 to 1, whatever their padding,
   * size, colours and the buttons around them. It is 0 when either is flat or tiny. See {@link
   * #SAFE}.
   */
  public static double likeness(Screenshot crop, Screenshot screen, Box box) {
    int[][] rows = screen.pixels(box);
    return LIKENESSES.get(keyOf(crop) + Rgb.digestOf(rows), () -> likeness(pixelsOf(crop), rows));
  }

  private static double likeness(int[][] one, int[][] other) {
    List<CropForeground> bySize =
        Stream.of(one, other)
            .flatMap(rows -> CropForeground.withoutFrame(rows).stream())
            .sorted(Comparator.comparingDouble(foreground -> foreground.bounds().area()))
            .toList();
    return bySize.size() < 2 ? 0 : likeness(bySize.get(0), bySize.get(1));
  }

  private static double likeness(CropForeground small, CropForeground large) {
    Box ink = small.bounds();
    Box otherInk = large.bounds();
    double cell = Math.max(1, Math.max(ink.shorterSide() / 16, Math.sqrt(ink.area() / CELLS)));
    double scale = otherInk.longerSide() / ink.longerSide();
    // The grid takes in all the ink of both, so that neither passes for a part of the other.
    double width = Math.max(ink.width(), otherInk.width() / scale) + 4 * cell;
    double height = Math.max(ink.height(), otherInk.height() / scale) + 4 * cell;
    GrayF32 wanted =
        small.levels().sample(Box.centredAt(ink.centreX(), ink.centreY(), width, height), cell);
    IntegralImage image = large.levels();
    Box start =
        Box.centredAt(otherInk.centreX(), otherInk.centreY(), scale * width, scale * height);
    CorrelationTemplate.Fit fit = new CorrelationTemplate(wanted).fitted(image, start);
    // On a coarse grid a word blurs into a dash, but has far less ink.
    double weights =
        Math.min(small.density(), large.density()) / Math.max(small.density(), large.density());
    return fit.correlation() <= 0
        ? 0
        : Math.min(1, weights / .6)
            * TileSimilarity.of(wanted, image.sample(fit.box(), wanted.width, wanted.height));
  }

  private static int[][] pixelsOf(Screenshot screenshot) {
    return screenshot.pixels(screenshot.box());
  }
}
