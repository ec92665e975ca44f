package dev.cukesight.screen;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;

/** Draws large digits on a white label. They are strokes, as a server may have no fonts. */
final class CodeStrip {
  static final int HEIGHT = 48;
  static final int DIGIT_WIDTH = 32;

  /**
   * The strokes of each digit from 0, on a grid of 18 by 30. Each is a point, and then points for
   * lines or triples of points for curves.
   */
  private static final List<String> SHAPES =
      List.of(
          "9 0, -3 0 -3 30 9 30, 21 30 21 0 9 0",
          "3 6, 10 0, 10 30",
          "1 7, 2 -3 17 -2 17 8, 17 15 6 21 0 30, 18 30",
          "1 5, 5 -3 17 -1 16 7, 16 12 12 14 7 14, 21 14 21 30 9 30, 4 30 1 28 0 24",
          "14 30, 14 0, 0 21, 19 21",
          "16 0, 3 0, 2 13, 9 8 18 12 18 20, 18 32 3 33 0 25",
          "16 3, 7 -5 0 4 0 18, 0 34 18 34 18 20, 18 9 3 9 0 18",
          "0 0, 18 0, 6 30",
          "9 14, -1 12 -1 0 9 0, 19 0 19 12 9 14, -3 16 -3 30 9 30, 21 30 21 16 9 14",
          "2 27, 11 35 18 26 18 12, 18 -4 0 -4 0 10, 0 21 15 21 18 12");

  private CodeStrip() {}

  static void draw(Graphics2D pen, int top, String digits) {
    pen.setColor(Color.WHITE);
    pen.fillRect(0, top + 3, digits.length() * DIGIT_WIDTH, HEIGHT - 3);
    pen.setColor(Color.BLACK);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setStroke(new BasicStroke(3.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.translate(7, top + 10);
    for (int place = 0; place < digits.length(); place++) {
      pen.draw(shapeOf(digits.charAt(place) - '0'));
      pen.translate(DIGIT_WIDTH, 0);
    }
  }

  private static Path2D shapeOf(int digit) {
    Path2D path = new Path2D.Double();
    for (String stroke : SHAPES.get(digit).split(", ", -1)) {
      int[] at = Arrays.stream(stroke.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
      if (path.getCurrentPoint() == null) {
        path.moveTo(at[0], at[1]);
      } else if (at.length == 2) {
        path.lineTo(at[0], at[1]);
      } else {
        path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
      }
    }
    return path;
  }
}
