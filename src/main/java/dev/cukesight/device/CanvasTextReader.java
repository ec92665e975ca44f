package dev.cukesight.device;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Puts what is written on one device's large canvas into its screens. */
final class CanvasTextReader {
  /** Of letters with a capital among them, in sizes of their font. */
  private static final double HEIGHT_OF_LETTERS = .8;

  /** The same words in the same place among their twins are the same element. */
  private record TextKey(String canvas, String text, long twinsBefore) {}

  private record OcrResult(String canvas, Box place, List<Ocr.OcrLine> lines) {}

  private final Supplier<Screenshot> screenshots;
  private Map<TextKey, String> ids = Map.of();
  private int idsGiven;
  private Optional<OcrResult> last = Optional.empty();

  CanvasTextReader(Supplier<Screenshot> camera) {
    this.screenshots = camera;
  }

  Screen addedTo(Screen screen) {
    // Of canvases that lie on each other, the pixels of the last show them all.
    Optional<Element> found =
        screen.largeCanvases().stream()
            .filter(canvas -> !canvas.is(Trait.COVERED) && screen.runsIn(canvas).isEmpty())
            .reduce((lower, upper) -> upper);
    if (found.isEmpty()) {
      return screen;
    }
    Element canvas = found.get();
    Set<Trait> traits = EnumSet.of(Trait.RECOGNISED, Trait.UNSTYLED);
    if (screen.largeCanvases().stream().anyMatch(layer -> layer.is(Trait.MASKED))) {
      traits.add(Trait.MASKED);
    }
    if (isUnderADialog(canvas, screen)) {
      // It is not read. What it last said is kept in doubt, so that a secret stays blacked out.
      traits.addAll(List.of(Trait.BLOCKED, Trait.UNCONFIRMED));
      last =
          last.filter(
              kept -> kept.canvas().equals(canvas.id()) && kept.place().equals(canvas.box()));
    } else {
      last =
          Optional.of(
              new OcrResult(
                  canvas.id(),
                  canvas.box(),
                  Ocr.linesIn(screenshots.get(), canvas.box().within(screen.viewport()))));
    }
    List<Box> covers = coversOf(canvas, screen);
    List<Ocr.OcrLine> lines =
        last.stream()
            .flatMap(ocrResult -> ocrResult.lines().stream())
            .filter(line -> covers.stream().mapToDouble(line.box()::shareIn).max().orElse(0) < .6)
            .map(
                line ->
                    new Ocr.OcrLine(
                        line.text(), line.box(), line.sure() && isClearOf(covers, line.box())))
            .toList();
    return screen.with(canvas, runsOf(lines, canvas, traits, screen));
  }

  private static boolean isUnderADialog(Element canvas, Screen screen) {
    return canvas.is(Trait.BLOCKED)
        && screen.elements().stream()
            .filter(e -> screen.isInView(e) && !screen.holds(e, canvas) && !e.is(Trait.COVERED))
            .anyMatch(
                e ->
                    e.role() == Role.DIALOG
                        || (e.is(Trait.TRANSLUCENT)
                            && (e.is(Trait.PINNED) || e.is(Trait.LIFTED))
                            && screen.viewport().shareIn(e.box()) >= .85));
  }

  /** Where the pixels are another element's. What holds all of the canvas is its background. */
  private static List<Box> coversOf(Element canvas, Screen screen) {
    Box shown = canvas.box().within(screen.viewport());
    return screen.elements().stream()
        .filter(e -> !e.is(Trait.COVERED) && screen.isInView(e) && shown.shareIn(e.box()) < .9)
        .filter(
            e ->
                e.role() == Role.TEXT
                    || e.role() == Role.IMAGE
                    || e.is(Trait.MASKED)
                    || e.is(Trait.KEYBOARD)
                    || e.is(Trait.PAINTED))
        .filter(e -> !screen.holds(e, canvas))
        .flatMap(e -> e.lines().isEmpty() ? Stream.of(e.box()) : e.lines().stream())
        .filter(box -> box.within(shown).area() > 0)
        .toList();
  }

  /** A line that ends at a cover may go on under it. */
  private static boolean isClearOf(List<Box> covers, Box line) {
    Box reach =
        new Box(
            line.x() - line.height(), line.y(), line.width() + 2 * line.height(), line.height());
    return covers.stream().noneMatch(cover -> cover.within(reach).area() > 0);
  }

  private List<Element> runsOf(
      List<Ocr.OcrLine> lines, Element canvas, Set<Trait> common, Screen screen) {
    int firstPassage = screen.elements().stream().mapToInt(Element::passage).max().orElse(0) + 1;
    Map<TextKey, String> living = new HashMap<>();
    List<Element> runs = new ArrayList<>();
    for (Ocr.OcrLine line : lines) {
      TextKey textKey =
          new TextKey(
              canvas.id(),
              line.text(),
              runs.stream().filter(run -> run.text().equals(line.text())).count());
      // An id goes into records, so it tells nothing of the text.
      String id = Optional.ofNullable(ids.get(textKey)).orElseGet(() -> "read:" + ++idsGiven);
      living.put(textKey, id);
      Set<Trait> traits = EnumSet.copyOf(common);
      if (!line.sure()) {
        traits.add(Trait.UNCONFIRMED);
      }
      runs.add(
          new Element(
              id,
              canvas.index() + 1 + runs.size(),
              canvas.index(),
              Role.TEXT,
              "",
              line.text(),
              "",
              line.box().grown(1),
              List.of(line.box().grown(1)),
              traits,
              canvas.opacity(),
              line.box().height() / HEIGHT_OF_LETTERS,
              firstPassage + runs.size(),
              ""));
    }
    ids = living;
    return runs;
  }
}
