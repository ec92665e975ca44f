package dev.cukesight.vision;

import boofcv.struct.ConnectRule;
import dev.cukesight.screen.Box;
import java.awt.Rectangle;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds what could be letters, whatever their colour and ground, as sharp edges that touch. */
final class EdgeBlobFinder {
  private static final int SHARP = 36;

  /** A blob is hollow when none of its pixels is in the middle of its box. */
  private record Blob(Rectangle box, boolean hollow) {}

  private EdgeBlobFinder() {}

  /**
   * The blobs' boxes in pixels, without rules, pictures, and the outlines of buttons and fields.
   */
  static List<Rectangle> in(int[][] rows, double pixelsPerPoint) {
    BinaryMask edges = edgesOf(rows, pixelsPerPoint < 2 ? 1 : 2);
    List<Blob> blobs =
        edges.pixelsOfComponents(ConnectRule.EIGHT).stream()
            .map(pixels -> blobOf(pixels, edges.width()))
            .filter(blob -> !isTooLarge(blob.box(), pixelsPerPoint))
            .toList();
    return blobs.stream()
        .filter(blob -> !isAnOutline(blob, blobs, pixelsPerPoint))
        .map(Blob::box)
        .toList();
  }

  /** Where a box of pixels lies on the screen, given the area from which the pixels were taken. */
  static Box inPoints(Rectangle pixels, Box area, double scale) {
    return new Box(pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale)
        .moved(area.x(), area.y());
  }

  private static boolean isTooLarge(Rectangle box, double pixelsPerPoint) {
    return box.height > 120 * pixelsPerPoint
        || (box.height <= 5 * pixelsPerPoint && box.width > 30 * pixelsPerPoint);
  }

  /**
   * An "O" or a boxed ideograph is hollow too, but neither wide nor much larger than its content.
   */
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

  /**
   * Compares colours, as a gradient filter on grey levels would miss red on an equally bright
   * green.
   */
  private static BinaryMask edgesOf(int[][] rows, int reach) {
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
    return new BinaryMask(width, rows.length, edges);
  }

  private static boolean differ(int one, int other) {
    return one != other && Rgb.channelDifference(one, other) >= SHARP;
  }

  private static Blob blobOf(int[] pixels, int width) {
    Rectangle box = new Rectangle(pixels[0] % width, pixels[0] / width, 1, 1);
    for (int at : pixels) {
      box.add(new Rectangle(at % width, at / width, 1, 1));
    }
    Rectangle middle = new Rectangle(box);
    int inset = Math.min(box.width, box.height) / 4;
    middle.grow(-inset, -inset);
    return new Blob(
        box, IntStream.of(pixels).noneMatch(at -> middle.contains(at % width, at / width)));
  }
}
