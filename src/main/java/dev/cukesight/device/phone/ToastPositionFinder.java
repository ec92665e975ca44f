package dev.cukesight.device.phone;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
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
final class ToastPositionFinder {
  private final Set<String> drawn = new HashSet<>();

  List<NativeNode> placed(List<NativeNode> windows, Screenshot screenshot) {
    drawn.retainAll(
        windows.stream().filter(ToastPositionFinder::isUnplaced).map(NativeNode::text).toList());
    return windows.stream()
        .flatMap(
            window ->
                isUnplaced(window)
                    ? placed(window, windows, screenshot).stream()
                    : Stream.of(window))
        .toList();
  }

  private static boolean isUnplaced(NativeNode window) {
    return window.role() == Role.STATUS && window.box().area() == 0;
  }

  private Optional<NativeNode> placed(
      NativeNode toast, List<NativeNode> windows, Screenshot screenshot) {
    Box all = screenshot.box();
    String wanted = Words.normalise(toast.text());
    List<NativeNode> namesakes =
        windows.stream()
            .flatMap(NativeNode::all)
            .filter(node -> !node.is(toast) && Words.contains(node.text(), toast.text()))
            .toList();
    List<Ocr.OcrLine> lines =
        Ocr.linesIn(screenshot, all).stream()
            .filter(
                line -> namesakes.stream().noneMatch(node -> line.box().shareIn(node.box()) > .5))
            .filter(line -> Math.abs(line.box().centreX() - all.centreX()) < all.width() / 3)
            .toList();
    // The tree has its words, so a rough reading is enough to tell where they are.
    for (int first = 0; first < lines.size(); first++) {
      for (int count = 1; count <= 3 && first + count <= lines.size(); count++) {
        List<Ocr.OcrLine> some = lines.subList(first, first + count);
        String read = Words.normalise(some.stream().map(Ocr.OcrLine::text).collect(joining(" ")));
        if (EditDistance.between(read, wanted) <= wanted.length() / 6) {
          drawn.add(toast.text());
          Box words = Box.around(some.stream().map(Ocr.OcrLine::box).toList());
          return Optional.of(
              toast
                  .withText("")
                  .withBox(words.grown(10))
                  .with(Trait.PINNED, true)
                  .with(Trait.PAINTED, true)
                  .with(Trait.CLICK_THROUGH, true)
                  .withChildren(
                      List.of(NativeNode.plain("", words.grown(2)).withText(toast.text()))));
        }
      }
    }
    Box usualPlace = new Box(16, .75 * all.height(), all.width() - 32, .2 * all.height());
    return Optional.of(
            toast.withBox(usualPlace).with(Trait.PINNED, true).with(Trait.OVERFLOWING, true))
        .filter(unseen -> !drawn.contains(toast.text()));
  }
}
