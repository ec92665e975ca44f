package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.LruCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** Finds and compares controls by their look. */
@API(status = INTERNAL)
public final class ImageMatcher {
  /**
   * From this score, or this likeness, two things are the same drawing. "Sign in" and "Sign up", a
   * plus and a minus, and a left and a right chevron stay below it. So do the same words in another
   * typeface, often, and now and then at another size on a screen of one pixel to a point; and one
   * small letter or digit that differs may not: read a label too.
   */
  public static final double SAFE = .9;

  /** A place that scores less is not worth telling of. */
  private static final double LEAST = .7;

  /** The most cells that are compared. */
  private static final double CELLS = 12_000;

  private static final LruCache<List<ImageMatch>> PLACES = new LruCache<>(32);
  private static final LruCache<Double> LIKENESSES = new LruCache<>(1024);

  private ImageMatcher() {}

  /**
   * Every place that looks like a crop, best first; none for a flat or tiny crop. It is sought at
   * 0.7 to 1.5 times its size in points, in any colours, and without the button around its ink.
   * Where that finds nothing safe, a crop with much detail is sought by keypoints, at any size.
   */
  public static List<ImageMatch> find(Screenshot crop, Screenshot screen) {
    return PLACES.get(keyOf(crop) + keyOf(screen), () -> search(crop, screen));
  }

  private static String keyOf(Screenshot screenshot) {
    return screenshot.digest() + screenshot.pixelsPerPoint();
  }

  private static List<ImageMatch> search(Screenshot crop, Screenshot screen) {
    int[][] rows = pixelsOf(crop);
    return CropForeground.withoutFrame(rows)
        .map(
            foreground ->
                find(
                    IntegralImage.brightnessOf(rows),
                    foreground.boundsWithMargin(crop.pixelsPerPoint()),
                    crop.pixelsPerPoint(),
                    screen.reduced()))
        .orElse(List.of());
  }

  private static List<ImageMatch> find(
      IntegralImage crop, Box part, double pixelsPerPoint, Screenshot screen) {
    IntegralImage scene = IntegralImage.brightnessOf(pixelsOf(screen));
    double point = Math.max(1, pixelsPerPoint);
    CorrelationTemplate rough =
        new CorrelationTemplate(
            crop.sample(part, Math.max(2 * point, Math.sqrt(part.area() / 600))));
    CorrelationTemplate exact =
        new CorrelationTemplate(crop.sample(part, Math.max(point, Math.sqrt(part.area() / 3000))));
    List<ImageMatch> found = new ArrayList<>();
    Consumer<List<Box>> examine =
        places -> {
          for (Box rougher : places) {
            CorrelationTemplate.Fit fit = rough.fitted(scene, rougher);
            if (fit.strength() >= .75) {
              Box place = exact.fitted(scene, fit.box()).box();
              // As finely as the larger of the two is drawn, or a word would blur into a dash.
              double cell =
                  Math.max(
                      Math.min(point, part.width() / place.width()),
                      Math.sqrt(part.area() / CELLS));
              GrayF32 wanted = crop.sample(part, cell);
              found.add(
                  new ImageMatch(
                      CorrelationTemplate.carried(
                              CorrelationTemplate.carried(crop.box(), part, place),
                              scene.box(),
                              screen.box())
                          .within(screen.box()),
                      TileSimilarity.of(wanted, scene.sample(place, wanted.width, wanted.height))));
            }
          }
        };
    examine.accept(
        MultiScaleSearch.placesOf(crop, part, scene, screen.pixelsPerPoint() / pixelsPerPoint));
    if (found.stream().noneMatch(place -> place.score() >= SAFE)) {
      SiftMatcher keypoints = new SiftMatcher(crop, point);
      if (keypoints.areEnough()) {
        examine.accept(
            keypoints.placesOf(
                part,
                new SiftMatcher(scene, Math.max(1, Math.sqrt(scene.box().area() / 400_000)))));
      }
    }
    return distinct(found, part.width() / crop.box().width(), part.height() / crop.box().height());
  }

  /** Two places are one when their ink overlaps, which is that share of their width and height. */
  private static List<ImageMatch> distinct(List<ImageMatch> found, double wide, double tall) {
    List<ImageMatch> kept = new ArrayList<>();
    found.stream()
        .filter(place -> place.score() >= LEAST)
        .sorted(Comparator.comparingDouble(ImageMatch::score).reversed())
        .forEachOrdered(
            place -> {
              if (kept.stream()
                  .map(ImageMatch::box)
                  .noneMatch(
                      box ->
                          Math.abs(box.centreX() - place.box().centreX()) < wide * box.width() / 2
                              && Math.abs(box.centreY() - place.box().centreY())
                                  < tall * box.height() / 2)) {
                kept.add(place);
              }
            });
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
    return CropForeground.withoutFrame(one)
        .flatMap(
            first ->
                CropForeground.withoutFrame(other)
                    .map(
                        second ->
                            first.bounds().area() <= second.bounds().area()
                                ? likeness(first, second)
                                : likeness(second, first)))
        .orElse(0.0);
  }

  private static double likeness(CropForeground small, CropForeground large) {
    Box ink = small.bounds();
    Box otherInk = large.bounds();
    double cell =
        Math.max(
            1, Math.max(Math.min(ink.width(), ink.height()) / 16, Math.sqrt(ink.area() / CELLS)));
    double scale =
        Math.max(otherInk.width(), otherInk.height()) / Math.max(ink.width(), ink.height());
    // The grid takes in all the ink of both, so that neither passes for a part of the other.
    double width = Math.max(ink.width(), otherInk.width() / scale) + 4 * cell;
    double height = Math.max(ink.height(), otherInk.height() / scale) + 4 * cell;
    GrayF32 wanted =
        small
            .plane()
            .sample(
                new Box(ink.centreX() - width / 2, ink.centreY() - height / 2, width, height),
                cell);
    IntegralImage image = large.plane();
    CorrelationTemplate.Fit fit =
        new CorrelationTemplate(wanted)
            .fitted(
                image,
                new Box(
                    otherInk.centreX() - scale * width / 2,
                    otherInk.centreY() - scale * height / 2,
                    scale * width,
                    scale * height));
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
