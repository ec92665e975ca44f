package dev.cukesight.vision;

import dev.cukesight.store.Digests;
import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Arithmetic on pixels. */
final class Rgb {
  /** The least difference in a colour channel, out of 255, that counts as ink. */
  static final int FAINTEST_INK = 24;

  private Rgb() {}

  /** The largest difference in one channel, out of 255. */
  static int channelDifference(int one, int other) {
    int largest = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      largest = Math.max(largest, Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)));
    }
    return largest;
  }

  /** WCAG's relative luminance, from 0 to 1. */
  static double luminance(int rgb) {
    return .2126 * linear(rgb >> 16) + .7152 * linear(rgb >> 8) + .0722 * linear(rgb);
  }

  /** The share of the pixels that differ from a colour by less than the tolerance. */
  static double shareNear(int colour, int[] pixels, int tolerance) {
    long near =
        IntStream.of(pixels).filter(pixel -> channelDifference(pixel, colour) < tolerance).count();
    return (double) near / pixels.length;
  }

  static IntStream flattened(int[][] rows) {
    return Stream.of(rows).flatMapToInt(IntStream::of);
  }

  static int[][] cropped(int[][] rows, Rectangle part) {
    return Arrays.stream(rows, part.y, part.y + part.height)
        .map(row -> Arrays.copyOfRange(row, part.x, part.x + part.width))
        .toArray(int[][]::new);
  }

  /**
   * The commonest colour along the edge: dense letters may cover most of a box, but not of its
   * edge.
   */
  static int groundOf(int[][] rows) {
    return commonest(edgeOf(rows));
  }

  static int[] edgeOf(int[][] rows) {
    return IntStream.range(0, rows.length)
        .flatMap(
            y ->
                y == 0 || y == rows.length - 1
                    ? IntStream.of(rows[y])
                    : IntStream.of(rows[y][0], rows[y][rows[y].length - 1]))
        .toArray();
  }

  /** Near shades count together, as a gradient has few pixels alike. Black when there are none. */
  static int commonest(int[] pixels) {
    Map<Integer, Integer> counts = new HashMap<>();
    IntStream.of(pixels).forEach(pixel -> counts.merge(pixel, 1, Integer::sum));
    return commonest(counts);
  }

  static int commonest(Map<Integer, Integer> counts) {
    int[] byShade = new int[512];
    counts.forEach((pixel, count) -> byShade[shadeOf(pixel)] += count);
    Comparator<Integer> byShadeThenCount =
        Comparator.<Integer>comparingInt(pixel -> byShade[shadeOf(pixel)])
            .thenComparingInt(pixel -> counts.getOrDefault(pixel, 0));
    return counts.keySet().stream().max(byShadeThenCount).orElse(0);
  }

  private static int shadeOf(int rgb) {
    return ((rgb >> 15) & 0x1c0) | ((rgb >> 10) & 0x38) | ((rgb >> 5) & 0x7);
  }

  static String hex(int rgb) {
    return "#%06x".formatted(rgb & 0xffffff);
  }

  private static double linear(int channel) {
    double level = (channel & 255) / 255.0;
    return level <= .04045 ? level / 12.92 : Math.pow((level + .055) / 1.055, 2.4);
  }

  /** Equal for equal pixels. */
  static String digestOf(int[][] rows) {
    ByteBuffer bytes =
        ByteBuffer.allocate(4 + 4 * Stream.of(rows).mapToInt(row -> row.length).sum());
    Stream.of(rows).forEach(bytes.putInt(rows.length).asIntBuffer()::put);
    return Digests.of(bytes.array());
  }
}
