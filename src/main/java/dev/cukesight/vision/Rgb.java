package dev.cukesight.vision;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Arithmetic on pixels. */
final class Rgb {
  private Rgb() {}

  /** The largest difference in one channel, out of 255. */
  static int step(int one, int other) {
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

  static int[] edgeOf(int[][] rows) {
    return IntStream.range(0, rows.length)
        .flatMap(
            y ->
                y == 0 || y == rows.length - 1
                    ? IntStream.of(rows[y])
                    : IntStream.of(rows[y][0], rows[y][rows[y].length - 1]))
        .toArray();
  }

  /** Black when there are none. */
  static int commonest(int[] pixels) {
    return IntStream.of(pixels)
        .boxed()
        .collect(Collectors.groupingBy(pixel -> pixel, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  static String code(int rgb) {
    return "#%06x".formatted(rgb & 0xffffff);
  }

  private static double linear(int channel) {
    double level = (channel & 255) / 255.0;
    return level <= .04045 ? level / 12.92 : Math.pow((level + .055) / 1.055, 2.4);
  }
}
