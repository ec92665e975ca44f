package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Tells the icons that are one simple thing several times: bars, dots, and the teeth of a cog. */
final class RepeatedShapeClassifier {
  static final Set<String> KINDS = Set.of("minus", "menu", "more", "settings");

  private static final int RAYS = 120;

  private RepeatedShapeClassifier() {}

  static Optional<String> kindOf(BinaryMask glyph) {
    List<BinaryMask> pieces = glyph.components();
    Box whole = glyph.bounds();
    double aspect = whole.width() / whole.height();
    if (pieces.size() == 1 && isABar(glyph) && aspect >= 4 && aspect <= 20) {
      return Optional.of("minus");
    }
    if (pieces.size() == 3
        && pieces.stream().allMatch(RepeatedShapeClassifier::isABar)
        && aspect >= .95
        && aspect <= 2
        && areInARow(pieces, true)) {
      return Optional.of("menu");
    }
    if (pieces.size() == 3
        && pieces.stream().allMatch(RepeatedShapeClassifier::isADot)
        && areInARow(pieces, aspect < 1)) {
      return Optional.of("more");
    }
    boolean isCog =
        pieces.size() <= 2
            && aspect > .85
            && aspect < 1.18
            && whole.equals(pieces.get(0).bounds())
            && isACog(pieces.get(0));
    return isCog ? Optional.of("settings") : Optional.empty();
  }

  private static boolean isABar(BinaryMask piece) {
    Box box = piece.bounds();
    return box.width() >= 3.5 * box.height()
        && piece.area() >= .85 * box.area()
        && piece.holes().area() == 0;
  }

  private static boolean isADot(BinaryMask piece) {
    Box box = piece.bounds();
    BinaryMask solid = piece.plus(piece.holes());
    return isEven(box.width(), box.height(), .25)
        && solid.area() >= .6 * box.area()
        && IntStream.range(0, 16)
            .allMatch(
                ray ->
                    solid.has(
                        box.centreX() + .34 * box.width() * Math.cos(ray * Math.PI / 8),
                        box.centreY() + .34 * box.height() * Math.sin(ray * Math.PI / 8)));
  }

  /** Whether three pieces are alike, in line, and evenly spaced. */
  private static boolean areInARow(List<BinaryMask> pieces, boolean downwards) {
    ToDoubleFunction<Box> along = downwards ? Box::centreY : Box::centreX;
    ToDoubleFunction<Box> across = downwards ? Box::centreX : Box::centreY;
    ToDoubleFunction<Box> breadth = downwards ? Box::width : Box::height;
    List<Box> boxes =
        pieces.stream().map(BinaryMask::bounds).sorted(Comparator.comparingDouble(along)).toList();
    Box middle = boxes.get(1);
    double size = breadth.applyAsDouble(middle);
    return isEven(
            along.applyAsDouble(middle) - along.applyAsDouble(boxes.get(0)),
            along.applyAsDouble(boxes.get(2)) - along.applyAsDouble(middle),
            .18)
        && boxes.stream()
            .allMatch(
                box ->
                    Math.abs(breadth.applyAsDouble(box) - size) <= 2 + .05 * size
                        && Math.abs(across.applyAsDouble(box) - across.applyAsDouble(middle))
                            <= 1 + .05 * size
                        && isEven(box.area(), middle.area(), .45));
  }

  /** A cog is a wheel with a round hub and six to twelve blunt teeth. A sun's rays are pointed. */
  private static boolean isACog(BinaryMask glyph) {
    Box box = glyph.bounds();
    double radius = box.longerSide() / 2;
    double[] rim = new double[RAYS];
    double[] hub = new double[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
      for (double out = 0; out <= 1.2; out += .01) {
        if (glyph.has(
            box.centreX() + out * radius * Math.cos(2 * Math.PI * ray / RAYS),
            box.centreY() + out * radius * Math.sin(2 * Math.PI * ray / RAYS))) {
          hub[ray] = rim[ray] == 0 ? out : hub[ray];
          rim[ray] = out + .01;
        }
      }
    }
    DoubleSummaryStatistics outer = DoubleStream.of(rim).summaryStatistics();
    DoubleSummaryStatistics inner = DoubleStream.of(hub).summaryStatistics();
    double depth = outer.getMax() - outer.getMin();
    double spread =
        DoubleStream.of(rim).map(out -> Math.pow(out - outer.getAverage(), 2)).sum() / RAYS;

    return inner.getMin() >= .12
        && inner.getMax() <= .48
        && inner.getMax() - inner.getMin() <= .12
        && depth >= .14
        && depth <= .42
        && outer.getAverage() - outer.getMin() >= .45 * depth
        && IntStream.rangeClosed(6, 12).anyMatch(teeth -> power(rim, teeth) >= .65 * spread);
  }

  /** The part of a profile's variance that repeats so many times in a turn. */
  private static double power(double[] profile, int times) {
    double cosines = 0;
    double sines = 0;
    for (int ray = 0; ray < RAYS; ray++) {
      cosines += profile[ray] * Math.cos(2 * Math.PI * times * ray / RAYS) / RAYS;
      sines += profile[ray] * Math.sin(2 * Math.PI * times * ray / RAYS) / RAYS;
    }
    return 2 * (cosines * cosines + sines * sines);
  }

  private static boolean isEven(double one, double other, double tolerance) {
    return Math.abs(one - other) <= tolerance * Math.max(one, other);
  }
}
