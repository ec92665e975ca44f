package dev.cukesight.screen;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;

/**
 * Draws an outline with a number at its corner. The digits are dots, as a server may have no fonts.
 */
final class NumberedOutline {
  private static final Color OUTLINE = new Color(0xd6, 0x00, 0xd6);
  private static final int DIGIT_WIDTH = 8;
  private static final int LABEL_HEIGHT = 12;

  /** Five rows of three dots for each digit, a row to an octal place. */
  private static final List<String> SHAPES =
      List.of(
          "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757", "75717");

  private NumberedOutline() {}

  static void draw(Graphics2D pen, Rectangle area, int number) {
    String digits = String.valueOf(number);
    int top = Math.max(0, area.y - LABEL_HEIGHT);
    pen.setColor(OUTLINE);
    pen.draw(area);
    pen.fillRect(area.x, top, digits.length() * DIGIT_WIDTH + 2, LABEL_HEIGHT);
    pen.setColor(Color.WHITE);
    for (int place = 0; place < digits.length(); place++) {
      String shape = SHAPES.get(digits.charAt(place) - '0');
      int left = area.x + 2 + place * DIGIT_WIDTH;
      for (int dot = 0; dot < 15; dot++) {
        if (((shape.charAt(dot / 3) - '0') & (4 >> (dot % 3))) != 0) {
          pen.fillRect(left + 2 * (dot % 3), top + 1 + 2 * (dot / 3), 2, 2);
        }
      }
    }
  }
}
