package dev.cukesight.find;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** The corners of the viewport, by their names. */
final class Corners {
  private static final Pattern ENGLISH =
      Pattern.compile("(top|upper|bottom|lower)[ -](left|right)(?:[ -]hand)?(?: corner)?");
  private static final Pattern CHINESE = Pattern.compile("(?:页面)?([左右])([上下])[角方]");

  private Corners() {}

  static Optional<Box> named(String words, Box viewport) {
    String name = Words.normalise(words);
    if (!ENGLISH.matcher(name).matches() && !CHINESE.matcher(name).matches()) {
      return Optional.empty();
    }
    double width = viewport.width() / 3;
    double height = viewport.height() / 3;
    return Optional.of(
        new Box(
            name.matches(".*(right|右).*") ? 2 * width : 0,
            name.matches(".*(bottom|lower|下).*") ? 2 * height : 0,
            width,
            height));
  }
}
