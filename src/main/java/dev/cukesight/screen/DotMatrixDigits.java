package dev.cukesight.screen;

import java.util.List;

/** Draws numbers from dots, as a server may have no fonts. */
final class DotMatrixDigits {
  static final int WIDTH = 8;
  static final int HEIGHT = 12;

  /** Five rows of three dots for each digit, a row to an octal place. */
  private static final List<String> SHAPES =
      List.of(
          "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122", "75757", "75717");

  private DotMatrixDigits() {}

  static void draw(java.awt.Graphics2D pen, String digits, int left, int top) {
    for (int place = 0; place < digits.length(); place++) {
      String shape = SHAPES.get(digits.charAt(place) - '0');
      for (int dot = 0; dot < 15; dot++) {
        if (((shape.charAt(dot / 3) - '0') & (4 >> (dot % 3))) != 0) {
          pen.fillRect(left + place * WIDTH + 2 * (dot % 3), top + 2 * (dot / 3), 2, 2);
        }
      }
    }
  }
}
