package dev.cukesight.device.phone;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import dev.cukesight.vision.Ocr;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives a place to the toasts that a phone reports without one. Android reports them for some
 * seconds whether or not they are drawn, and reports a notification's text in the same way.
 */
final class Toasts {
  private final Set<String> drawn = new HashSet<>();

  List<Node> placed(List<Node> windows, Picture picture) {
    drawn.retainAll(windows.stream().filter(Toasts::isUnplaced).map(Node::text).toList());
    return windows.stream()
        .flatMap(
            window ->
                isUnplaced(window) ? placed(window, windows, picture).stream() : Stream.of(window))
        .toList();
  }

  private static boolean isUnplaced(Node window) {
    return window.role() == Role.STATUS && window.box().area() == 0;
  }

  private Optional<Node> placed(Node toast, List<Node> windows, Picture picture) {
    Box all = picture.box();
    String wanted = Words.normalise(toast.text());
    List<Node> namesakes =
        windows.stream()
            .flatMap(Node::all)
            .filter(node -> !node.is(toast) && Words.contains(node.text(), toast.text()))
            .toList();
    List<Ocr.Line> lines =
        Ocr.linesIn(picture, all).stream()
            .filter(
                line -> namesakes.stream().noneMatch(node -> line.box().shareIn(node.box()) > .5))
            .filter(line -> Math.abs(line.box().centreX() - all.centreX()) < all.width() / 3)
            .toList();
    // The tree has its words, so a rough reading is enough to tell where they are.
    for (int first = 0; first < lines.size(); first++) {
      for (int count = 1; count <= 3 && first + count <= lines.size(); count++) {
        List<Ocr.Line> some = lines.subList(first, first + count);
        String read = Words.normalise(some.stream().map(Ocr.Line::text).collect(joining(" ")));
        if (Nearest.distance(read, wanted) <= wanted.length() / 6) {
          drawn.add(toast.text());
          Box words = Box.around(some.stream().map(Ocr.Line::box).toList());
          return Optional.of(
              toast
                  .saying("")
                  .at(words.grown(10))
                  .with(Trait.PINNED, true)
                  .with(Trait.PAINTED, true)
                  .with(Trait.CLICK_THROUGH, true)
                  .holding(List.of(Node.plain("", words.grown(2)).saying(toast.text()))));
        }
      }
    }
    Box usualPlace = new Box(16, .75 * all.height(), all.width() - 32, .2 * all.height());
    return Optional.of(toast.at(usualPlace).with(Trait.PINNED, true).with(Trait.OVERFLOWING, true))
        .filter(unseen -> !drawn.contains(toast.text()));
  }
}
