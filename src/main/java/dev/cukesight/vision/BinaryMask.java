package dev.cukesight.vision;

import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inked points of a small picture. */
record BinaryMask(int width, int height, BitSet ink) {
  /** Edges are smoothed, which says where they lie to a fraction of a pixel. */
  private static final int SAMPLES_ACROSS = 96;

  /** What stands out from the colour along the picture's own edge. */
  static BinaryMask of(int[][] rows) {
    int ground = Rgb.commonest(Rgb.edgeOf(rows));
    int strongest =
        Stream.of(rows)
            .flatMapToInt(IntStream::of)
            .map(pixel -> Rgb.channelDifference(pixel, ground))
            .max()
            .orElseThrow();
    double zoom = (double) SAMPLES_ACROSS / Math.max(rows.length, rows[0].length);
    BinaryMask mask =
        new BinaryMask((int) (rows[0].length * zoom), (int) (rows.length * zoom), new BitSet());
    for (int at = 0; at < mask.width * mask.height; at++) {
      double x = Math.max(0, (mask.x(at) + .5) / zoom - .5);
      double y = Math.max(0, (mask.y(at) + .5) / zoom - .5);
      double level = 0;
      for (int corner = 0; corner < 4; corner++) {
        int pixel =
            rows[Math.min(rows.length - 1, (int) y + corner / 2)][
                Math.min(rows[0].length - 1, (int) x + corner % 2)];
        level +=
            Rgb.channelDifference(pixel, ground)
                * (corner % 2 == 0 ? 1 - x % 1 : x % 1)
                * (corner < 2 ? 1 - y % 1 : y % 1);
      }
      mask.ink.set(at, strongest >= 24 && level >= strongest * .45);
    }
    return mask;
  }

  /** Inked at the points, counted a row at a time, that meet a test. */
  static BinaryMask where(int width, int height, IntPredicate inked) {
    BitSet ink = new BitSet(width * height);
    for (int at = 0; at < width * height; at++) {
      if (inked.test(at)) {
        ink.set(at);
      }
    }
    return new BinaryMask(width, height, ink);
  }

  /** By that many points on every side; shrunk by a negative number. */
  BinaryMask grown(int margin) {
    if (margin == 0) {
      return this;
    }
    boolean more = margin > 0;
    return where(
            width,
            height,
            at -> {
              boolean left = x(at) > 0 && ink.get(at - 1);
              boolean right = x(at) < width - 1 && ink.get(at + 1);
              boolean above = at >= width && ink.get(at - width);
              return more
                  ? ink.get(at) || left || right || above || ink.get(at + width)
                  : ink.get(at) && left && right && above && ink.get(at + width);
            })
        .grown(margin - Integer.signum(margin));
  }

  /** The blank parts that the ink encloses. */
  BinaryMask holes() {
    BitSet blank = new BitSet();
    blank.set(0, width * height);
    blank.andNot(ink);
    BitSet holes = new BitSet();
    with(blank).components().stream()
        .filter(piece -> !piece.touchesTheEdge())
        .forEach(piece -> holes.or(piece.ink));
    return with(holes);
  }

  /** The connected parts, largest first. */
  List<BinaryMask> components() {
    List<BinaryMask> pieces = new ArrayList<>();
    BitSet left = (BitSet) ink.clone();
    int[] found = new int[area()];
    for (int seed = left.nextSetBit(0); seed >= 0; seed = left.nextSetBit(seed)) {
      BitSet piece = new BitSet();
      left.clear(seed);
      found[0] = seed;
      for (int next = 0, count = 1; next < count; next++) {
        int at = found[next];
        piece.set(at);
        for (int beside :
            new int[] {
              at - width, at + width, x(at) == 0 ? -1 : at - 1, x(at) == width - 1 ? -1 : at + 1
            }) {
          if (beside >= 0 && left.get(beside)) {
            left.clear(beside);
            found[count++] = beside;
          }
        }
      }
      pieces.add(with(piece));
    }
    pieces.sort(Comparator.comparingInt(BinaryMask::area).reversed());
    return pieces;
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

  /** The share of the ink whose middle meets a test. */
  double share(BiPredicate<Double, Double> test) {
    return (double) ink.stream().filter(at -> test.test(x(at) + .5, y(at) + .5)).count() / area();
  }

  /** Of a mask with some ink. */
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

  /** The ink that has a blank point beside it, of a mask whose own edge is blank. */
  BinaryMask rim() {
    BitSet rim = new BitSet();
    for (int at = ink.nextSetBit(0); at >= 0; at = ink.nextSetBit(at + 1)) {
      if (at < width
          || !(ink.get(at - 1) && ink.get(at + 1) && ink.get(at - width) && ink.get(at + width))) {
        rim.set(at);
      }
    }
    return with(rim);
  }

  /** With the points joined that touch only at a corner. */
  BinaryMask bridged() {
    return where(
        width,
        height,
        at ->
            ink.get(at)
                || (ink.get(at + width)
                    && ((x(at) > 0 && ink.get(at - 1) && !ink.get(at + width - 1))
                        || (x(at) < width - 1 && ink.get(at + 1) && !ink.get(at + width + 1)))));
  }
}
