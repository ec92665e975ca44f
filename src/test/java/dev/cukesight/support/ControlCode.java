package dev.cukesight.support;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the code under a request's picture for a scripted model, by the pixels of each digit. */
public final class ControlCode {
  private static final int LENGTH = 4;
  private static final Screenshot ALL_DIGITS = Screenshot.blank(1).aboveACode("0123456789");
  private static final double DIGIT_WIDTH = ALL_DIGITS.box().width() / 10;
  private static final List<int[][]> DIGITS =
      IntStream.range(0, 10).mapToObj(digit -> digitAt(digit, ALL_DIGITS)).toList();

  private ControlCode() {}

  public static boolean isAskedForBy(String claim) {
    return claim.contains("holds a four-digit code");
  }

  /** Empty when the picture has none. */
  public static Optional<String> in(byte[] png) {
    Screenshot picture = new Screenshot(png, 1);
    StringBuilder code = new StringBuilder();
    for (int place = 0; place < LENGTH; place++) {
      int[][] pixels = digitAt(place, picture);
      IntStream.range(0, 10)
          .filter(digit -> Arrays.deepEquals(DIGITS.get(digit), pixels))
          .forEach(code::append);
    }
    return Optional.of(code.toString()).filter(digits -> digits.length() == LENGTH);
  }

  private static int[][] digitAt(int place, Screenshot picture) {
    double height = Screenshot.CODE_STRIP_HEIGHT;
    return picture.pixels(
        new Box(place * DIGIT_WIDTH, picture.box().height() - height, DIGIT_WIDTH, height));
  }
}
