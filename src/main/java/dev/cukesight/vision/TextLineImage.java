package dev.cukesight.vision;

import dev.cukesight.store.Digests;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;

/** One line cut out of a picture, and made black on white whatever its colours were. */
final class TextLineImage {
  private static final int WIDEST = 6000;

  /** How much ink each pixel has, from 0 to 255, a row at a time. */
  private final byte[] ink;

  private final int width;
  private final int height;

  TextLineImage(int[][] rows, Rectangle line) {
    Rectangle around =
        new Rectangle(line.x - 1, line.y - 1, line.width + 1, line.height + 1)
            .intersection(new Rectangle(rows[0].length, rows.length));
    int[][] part = Rgb.cropped(rows, around);
    int ground = Rgb.groundOf(part);
    double[] away = Rgb.flattened(part).mapToDouble(rgb -> distance(rgb, ground)).toArray();
    double full = Math.max(1, Arrays.stream(away).sorted().toArray()[(int) (away.length * .98)]);
    width = around.width;
    height = around.height;
    ink = new byte[away.length];
    for (int i = 0; i < away.length; i++) {
      // The faintest ink is left out, as it is a gradient or the noise of compression.
      ink[i] = (byte) Math.max(0, Math.min(255, (away[i] / full - .08) * 255 / .92));
    }
  }

  private static double distance(int one, int other) {
    return .3 * Math.abs(((one >> 16) & 255) - ((other >> 16) & 255))
        + .55 * Math.abs(((one >> 8) & 255) - ((other >> 8) & 255))
        + .15 * Math.abs((one & 255) - (other & 255));
  }

  /** Equal for the same writing, wherever it is. */
  String digest() {
    return width + ":" + Digests.of(ink);
  }

  /** Whether the line is too wide for one digit. */
  boolean isSquat() {
    return width > .9 * height;
  }

  /** How many marks stand side by side, with nothing drawn between them. */
  int marks() {
    int marks = 0;
    boolean inAMark = false;
    for (int x = 0; x < width; x++) {
      int darkest = 0;
      for (int y = 0; y < height; y++) {
        darkest = Math.max(darkest, ink[y * width + x] & 255);
      }
      if (!inAMark && darkest > 100) {
        marks++;
        inAMark = true;
      } else if (darkest < 40) {
        inAMark = false;
      }
    }
    return marks;
  }

  /**
   * Draws the line for Tesseract, with a white margin.
   *
   * @param tall the height of the writing, in pixels
   * @param stretch how much wider than in proportion
   */
  BufferedImage drawn(int tall, double stretch, int margin) {
    BufferedImage image = new BufferedImage(width + 4, height + 4, BufferedImage.TYPE_BYTE_GRAY);
    byte[] levels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    Arrays.fill(levels, (byte) 255);
    for (int at = 0; at < ink.length; at++) {
      levels[(at / width + 2) * (width + 4) + at % width + 2] = (byte) ~ink[at];
    }
    double scale = (double) tall / height;
    int wide = (int) Math.max(1, Math.min(WIDEST, image.getWidth() * scale * stretch));
    int high = (int) (image.getHeight() * scale);
    BufferedImage drawn =
        new BufferedImage(wide + tall, tall + 2 * margin, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = drawn.createGraphics();
    pen.fillRect(0, 0, drawn.getWidth(), drawn.getHeight());
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    pen.drawImage(image, tall / 2, (drawn.getHeight() - high) / 2, wide, high, null);
    pen.dispose();
    return drawn;
  }
}
