package dev.cukesight.vision;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.ConnectRule;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The inked pixels of a picture, indexed a row at a time. They are kept as bits, and not in
 * BoofCV's image of bytes, as a photo falls into thousands of components of the full size.
 */
record BinaryMask(int width, int height, BitSet ink) {
  /** Inked at the indices that meet a test. */
  static BinaryMask where(int width, int height, IntPredicate inked) {
    BitSet ink = new BitSet(width * height);
    for (int at = 0; at < width * height; at++) {
      if (inked.test(at)) {
        ink.set(at);
      }
    }
    return new BinaryMask(width, height, ink);
  }

  /**
   * Resamples a part of an image of ink. Smoothed edges say where they lie to a fraction of a
   * pixel.
   *
   * @param across how many pixels the mask's longer side has
   */
  static BinaryMask sampled(GrayF32 ink, BorderType beyond, Box part, int across) {
    double zoom = across / part.longerSide();
    int width = (int) (part.width() * zoom);
    InterpolatePixelS<GrayF32> smooth = FactoryInterpolation.bilinearPixelS(ink, beyond);
    return where(
        width,
        (int) (part.height() * zoom),
        at -> {
          int row = at / width;
          double x = part.x() + (at % width + .5) / zoom - .5;
          double y = part.y() + (row + .5) / zoom - .5;
          return smooth.get((float) x, (float) y) >= .45;
        });
  }

  BinaryMask dilated(int pixels) {
    return of(BinaryImageOps.dilate4(toImage(), pixels, null));
  }

  /** All beyond the picture counts as blank, which it does not in BoofCV's own erosion. */
  BinaryMask eroded(int pixels) {
    return pixels == 0 ? this : minus(rim()).eroded(pixels - 1);
  }

  /** The ink that has a blank pixel, or the picture's edge, beside it. */
  BinaryMask rim() {
    return of(BinaryImageOps.edge4(toImage(), null, true));
  }

  /** The blank parts that the ink encloses. */
  BinaryMask holes() {
    return where(width, height, at -> !ink.get(at)).components().stream()
        .filter(blank -> !blank.touchesTheEdge())
        .reduce(with(new BitSet()), BinaryMask::plus);
  }

  /** The connected parts, largest first. Pixels that touch only at a corner are not connected. */
  List<BinaryMask> components() {
    List<BinaryMask> components = new ArrayList<>();
    for (int[] pixels : pixelsOfComponents(ConnectRule.FOUR)) {
      BitSet component = new BitSet();
      IntStream.of(pixels).forEach(component::set);
      components.add(with(component));
    }
    components.sort(Comparator.comparingInt(BinaryMask::area).reversed());
    return components;
  }

  /** The indices of each connected part, in the order of their first pixels. */
  List<int[]> pixelsOfComponents(ConnectRule rule) {
    GrayS32 labels = new GrayS32(width, height);
    int count = BinaryImageOps.contour(toImage(), rule, labels).size();
    List<IntStream.Builder> components = Stream.generate(IntStream::builder).limit(count).toList();
    ink.stream().forEach(at -> components.get(labels.data[at] - 1).add(at));
    return components.stream().map(pixels -> pixels.build().toArray()).toList();
  }

  /** The component with the largest bounds, which is the frame if there is one. */
  static BinaryMask outermost(List<BinaryMask> components) {
    return Collections.max(components, Comparator.comparingDouble(part -> part.bounds().area()));
  }

  /** With the pixels joined that touch only at a corner. */
  BinaryMask bridged() {
    return where(width, height, at -> ink.get(at) || bridges(at, -1) || bridges(at, 1));
  }

  private boolean bridges(int at, int side) {
    return has(x(at) + side, y(at)) && ink.get(at + width) && !ink.get(at + width + side);
  }

  BinaryMask plus(BinaryMask other) {
    BitSet both = (BitSet) ink.clone();
    both.or(other.ink);
    return with(both);
  }

  BinaryMask minus(BinaryMask other) {
    BitSet rest = (BitSet) ink.clone();
    rest.andNot(other.ink);
    return with(rest);
  }

  int area() {
    return ink.cardinality();
  }

  boolean has(double x, double y) {
    return x >= 0 && x < width && y >= 0 && ink.get(((int) y) * width + (int) x);
  }

  /** The share of the inked pixels whose centres meet a test. */
  double share(BiPredicate<Double, Double> test) {
    return (double) ink.stream().filter(at -> test.test(x(at) + .5, y(at) + .5)).count() / area();
  }

  /** The box around the ink, of which there must be some. */
  Box bounds() {
    IntSummaryStatistics across = ink.stream().map(this::x).summaryStatistics();
    int top = y(ink.nextSetBit(0));
    return new Box(
        across.getMin(), top, across.getMax() - across.getMin() + 1, y(ink.length() - 1) - top + 1);
  }

  private boolean touchesTheEdge() {
    Box box = bounds();
    return box.x() == 0 || box.y() == 0 || box.right() == width || box.bottom() == height;
  }

  private BinaryMask with(BitSet other) {
    return new BinaryMask(width, height, other);
  }

  private int x(int at) {
    return at % width;
  }

  private int y(int at) {
    return at / width;
  }

  private GrayU8 toImage() {
    GrayU8 image = new GrayU8(width, height);
    ink.stream().forEach(at -> image.data[at] = 1);
    return image;
  }

  private static BinaryMask of(GrayU8 image) {
    return where(image.width, image.height, at -> image.data[at] != 0);
  }
}
