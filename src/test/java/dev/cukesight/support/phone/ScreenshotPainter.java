package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paints a screenshot from backgrounds and lines of text. */
record ScreenshotPainter(Box display, double pixelsPerPoint, List<Mark> marks) {
  /** Most screens come up in several tests, and encoding one is the endpoint's main cost. */
  private static final Map<ScreenshotPainter, byte[]> PAINTED = new ConcurrentHashMap<>();

  /**
   * A background where the text is empty. Otherwise a line from the box's left, or in its middle.
   */
  record Mark(Box box, Box clip, Color colour, String text, boolean centred) {}

  byte[] png() {
    return PAINTED.computeIfAbsent(this, ScreenshotPainter::paint);
  }

  private byte[] paint() {
    BufferedImage image =
        new BufferedImage(
            (int) Math.round(display.width() * pixelsPerPoint),
            (int) Math.round(display.height() * pixelsPerPoint),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = image.createGraphics();
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    pen.scale(pixelsPerPoint, pixelsPerPoint);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 15));
    marks.forEach(mark -> draw(pen, mark));
    pen.dispose();
    return FastPngWriter.of(image);
  }

  private static void draw(Graphics2D pen, Mark mark) {
    Box box = mark.box();
    pen.setClip(shapeOf(box.within(mark.clip())));
    pen.setColor(mark.colour());
    if (mark.text().isEmpty()) {
      pen.fill(shapeOf(box));
    } else {
      FontMetrics font = pen.getFontMetrics();
      double spare = Math.max(0, box.width() - font.stringWidth(mark.text()));
      pen.drawString(
          mark.text(),
          (float) (box.x() + (mark.centred() ? spare / 2 : 0)),
          (float) (box.centreY() + (font.getAscent() - font.getDescent()) / 2.0));
    }
  }

  private static Rectangle2D shapeOf(Box box) {
    return new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
  }
}
