package dev.cukesight.vision;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds what could be letters, whatever their colour and ground, as sharp edges that touch. */
final class EdgeBlobFinder {
  private static final int SHARP = 36;

  /** A shape is hollow when nothing of it is in the middle of its box. */
  private record Blob(Rectangle box, boolean hollow) {}

  private EdgeBlobFinder() {}

  /** Their boxes in pixels, less rules, pictures, and the outlines of buttons and fields. */
  static List<Rectangle> in(int[][] rows, double pixelsPerPoint) {
    List<Blob> blots =
        touching(edgesOf(rows, pixelsPerPoint < 2 ? 1 : 2), rows[0].length, rows.length).stream()
            .filter(blob -> !isTooLarge(blob.box(), pixelsPerPoint))
            .toList();
    return blots.stream()
        .filter(blob -> !isAnOutline(blob, blots, pixelsPerPoint))
        .map(Blob::box)
        .toList();
  }

  private static boolean isTooLarge(Rectangle box, double pixelsPerPoint) {
    return box.height > 120 * pixelsPerPoint
        || (box.height <= 5 * pixelsPerPoint && box.width > 30 * pixelsPerPoint);
  }

  /** An "O" and a "回" are hollow too, but neither wide nor much larger than what they hold. */
  private static boolean isAnOutline(Blob blob, List<Blob> all, double pixelsPerPoint) {
    Rectangle box = blob.box();
    if (!blob.hollow() || box.height < 14 * pixelsPerPoint) {
      return false;
    }
    return box.width > 1.4 * box.height
        || (box.height > 22 * pixelsPerPoint
            && all.stream()
                .map(Blob::box)
                .anyMatch(inner -> box.contains(inner) && inner.height < .55 * box.height));
  }

  private static BitSet edgesOf(int[][] rows, int reach) {
    int width = rows[0].length;
    BitSet edges = new BitSet(width * rows.length);
    for (int y = 0; y < rows.length; y++) {
      int[] row = rows[y];
      int[] above = rows[Math.max(0, y - reach)];
      for (int x = 0; x < width; x++) {
        if (differ(row[x], row[Math.max(0, x - reach)]) || differ(row[x], above[x])) {
          edges.set(y * width + x);
        }
      }
    }
    return edges;
  }

  private static boolean differ(int one, int other) {
    return one != other && Rgb.channelDifference(one, other) >= SHARP;
  }

  /** Uses the edges up. */
  private static List<Blob> touching(BitSet edges, int width, int height) {
    List<Blob> blots = new ArrayList<>();
    int[] found = new int[edges.cardinality()];
    for (int start = edges.nextSetBit(0); start >= 0; start = edges.nextSetBit(start)) {
      edges.clear(start);
      found[0] = start;
      int count = 1;
      Rectangle box = new Rectangle(start % width, start / width, 1, 1);
      for (int next = 0; next < count; next++) {
        int x = found[next] % width;
        int y = found[next] / width;
        box.add(x, y);
        box.add(x + 1, y + 1);
        for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
          for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
            if (edges.get(row * width + column)) {
              edges.clear(row * width + column);
              found[count++] = row * width + column;
            }
          }
        }
      }
      Rectangle middle = new Rectangle(box);
      middle.grow(-Math.min(box.width, box.height) / 4, -Math.min(box.width, box.height) / 4);
      blots.add(
          new Blob(
              box,
              Arrays.stream(found, 0, count)
                  .noneMatch(at -> middle.contains(at % width, at / width))));
    }
    return blots;
  }
}
