package dev.cukesight.device.phone;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
import dev.cukesight.vision.Ocr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds, by OCR, where the toasts are that a phone reports without a place. Android reports a toast
 * for some seconds whether or not it is drawn, and reports a notification's text in the same way.
 */
final class ToastPositionFinder {
  private final Set<String> seenDrawn = new HashSet<>();

  List<NativeNode> placed(List<NativeNode> windows, Screenshot screenshot) {
    seenDrawn.retainAll(
        windows.stream().filter(ToastPositionFinder::isUnplaced).map(NativeNode::text).toList());
    List<NativeNode> placed = new ArrayList<>();
    for (NativeNode window : windows) {
      if (isUnplaced(window)) {
        placed(window, windows, screenshot).ifPresent(placed::add);
      } else {
        placed.add(window);
      }
    }
    return placed;
  }

  private static boolean isUnplaced(NativeNode window) {
    return window.is(Role.STATUS) && window.box().area() == 0;
  }

  private Optional<NativeNode> placed(
      NativeNode toast, List<NativeNode> windows, Screenshot screenshot) {
    Box all = screenshot.box();
    String wanted = Words.normalise(toast.text());
    List<NativeNode> sameText =
        windows.stream()
            .flatMap(NativeNode::all)
            .filter(node -> !node.isSameAs(toast) && Words.contains(node.text(), toast.text()))
            .toList();
    List<Ocr.OcrLine> lines =
        Ocr.linesIn(screenshot, all).stream()
            .filter(
                line -> sameText.stream().noneMatch(node -> line.box().shareIn(node.box()) > .5))
            .filter(line -> Math.abs(line.box().centreX() - all.centreX()) < all.width() / 3)
            .toList();
    // The tree has the toast's words, so a rough reading is enough to tell where they are.
    for (int first = 0; first < lines.size(); first++) {
      for (int count = 1; count <= 3 && first + count <= lines.size(); count++) {
        List<Ocr.OcrLine> some = lines.subList(first, first + count);
        String read = Words.normalise(some.stream().map(Ocr.OcrLine::text).collect(joining(" ")));
        if (EditDistance.between(read, wanted) <= wanted.length() / 6) {
          seenDrawn.add(toast.text());
          Box words = Box.around(some.stream().map(Ocr.OcrLine::box).toList());
          NativeNode text = NativeNode.plain("", words.grown(2)).withText(toast.text());
          NativeNode box = toast.withText("").withBox(words.grown(10)).withChildren(List.of(text));
          return Optional.of(box.with(Trait.PINNED, Trait.PAINTED, Trait.CLICK_THROUGH));
        }
      }
    }
    Box usualPlace = new Box(16, .75 * all.height(), all.width() - 32, .2 * all.height());
    return seenDrawn.contains(toast.text())
        ? Optional.empty()
        : Optional.of(toast.withBox(usualPlace).with(Trait.PINNED, Trait.OVERFLOWING));
  }
}
