package dev.cukesight.find;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The corners and the sides of a box, by their names. */
final class CornerRegions {
  private static final Pattern ENGLISH =
      Pattern.compile("(top|upper|bottom|lower)[ -](left|right)(?:[ -]hand)?(?: corner)?");
  private static final Pattern SIDE =
      Pattern.compile("(top|bottom|left|right)(?:[ -]hand)?(?: side)?");
  private static final Pattern CHINESE = Pattern.compile("(?:页面)?([左右])([上下])[角方]");

  private CornerRegions() {}

  static Optional<Box> named(String words, Box box) {
    String name = Words.normalise(words);
    Matcher side = SIDE.matcher(name);
    if (side.matches()) {
      return Optional.of(
          switch (side.group(1)) {
            case "top" -> new Box(box.x(), box.y(), box.width(), box.height() / 3);
            case "bottom" ->
                new Box(box.x(), box.bottom() - box.height() / 3, box.width(), box.height() / 3);
            case "left" -> new Box(box.x(), box.y(), box.width() / 3, box.height());
            default ->
                new Box(box.right() - box.width() / 3, box.y(), box.width() / 3, box.height());
          });
    }
    if (!ENGLISH.matcher(name).matches() && !CHINESE.matcher(name).matches()) {
      return Optional.empty();
    }
    double width = box.width() / 3;
    double height = box.height() / 3;
    return Optional.of(
        new Box(
            box.x() + (name.matches(".*(right|右).*") ? 2 * width : 0),
            box.y() + (name.matches(".*(bottom|lower|下).*") ? 2 * height : 0),
            width,
            height));
  }
}
