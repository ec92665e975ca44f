package dev.cukesight.device;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the text on one device's large canvas by OCR, and adds it to the device's screens. */
final class CanvasTextReader {
  /** The height of a line with a capital letter, as a share of its font size. */
  private static final double HEIGHT_OF_LETTERS = .8;

  /** A line keeps its id while it has the same text and as many equal lines before it. */
  private record TextKey(String canvas, String text, long equalLinesBefore) {}

  private record OcrResult(String canvas, Box place, List<Ocr.OcrLine> lines) {}

  private final Supplier<Screenshot> screenshots;
  private Map<TextKey, String> ids = Map.of();
  private int idsGiven;
  private Optional<OcrResult> last = Optional.empty();

  CanvasTextReader(Supplier<Screenshot> screenshots) {
    this.screenshots = screenshots;
  }

  Screen addedTo(Screen screen) {
    // Where canvases are stacked, the pixels of the last one show them all.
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
      // The last text is kept, as unconfirmed, so that a secret in it stays blacked out.
      traits.addAll(List.of(Trait.BLOCKED, Trait.UNCONFIRMED));
      last =
          last.filter(old -> old.canvas().equals(canvas.id()) && old.place().equals(canvas.box()));
    } else {
      Box shown = canvas.box().within(screen.viewport());
      List<Ocr.OcrLine> lines = Ocr.linesIn(screenshots.get(), shown);
      last = Optional.of(new OcrResult(canvas.id(), canvas.box(), lines));
    }
    return screen.with(canvas, runsOf(canvas, traits, screen));
  }

  private static boolean isUnderADialog(Element canvas, Screen screen) {
    return canvas.is(Trait.BLOCKED)
        && screen.elements().stream()
            .filter(e -> screen.isInView(e) && !screen.holds(e, canvas) && !e.is(Trait.COVERED))
            .anyMatch(e -> e.role() == Role.DIALOG || isABackdrop(e, screen));
  }

  private static boolean isABackdrop(Element element, Screen screen) {
    return element.is(Trait.TRANSLUCENT)
        && (element.is(Trait.PINNED) || element.is(Trait.LIFTED))
        && screen.viewport().shareIn(element.box()) >= .85;
  }

  /** The places where other elements draw over the canvas. One as large as it is its background. */
  private static List<Box> coversOf(Element canvas, Screen screen) {
    Box shown = canvas.box().within(screen.viewport());
    return screen.elements().stream()
        .filter(e -> !e.is(Trait.COVERED) && screen.isInView(e) && shown.shareIn(e.box()) < .9)
        .filter(e -> drawsPixels(e) && !screen.holds(e, canvas))
        .flatMap(e -> e.lines().isEmpty() ? Stream.of(e.box()) : e.lines().stream())
        .filter(box -> box.within(shown).area() > 0)
        .toList();
  }

  private static boolean drawsPixels(Element element) {
    return element.role() == Role.TEXT
        || element.role() == Role.IMAGE
        || Stream.of(Trait.MASKED, Trait.KEYBOARD, Trait.PAINTED).anyMatch(element::is);
  }

  /** A line that ends at a cover may go on under it. */
  private static boolean isClearOf(List<Box> covers, Box line) {
    double margin = line.height();
    Box widened = new Box(line.x() - margin, line.y(), line.width() + 2 * margin, line.height());
    return covers.stream().noneMatch(cover -> cover.within(widened).area() > 0);
  }

  private List<Element> runsOf(Element canvas, Set<Trait> common, Screen screen) {
    List<Box> covers = coversOf(canvas, screen);
    int firstPassage = screen.elements().stream().mapToInt(Element::passage).max().orElse(0) + 1;
    Map<TextKey, String> currentIds = new HashMap<>();
    List<Element> runs = new ArrayList<>();
    for (Ocr.OcrLine line : last.map(OcrResult::lines).orElse(List.of())) {
      if (covers.stream().anyMatch(cover -> line.box().shareIn(cover) >= .6)) {
        continue;
      }
      long equalLines = runs.stream().filter(run -> run.text().equals(line.text())).count();
      TextKey key = new TextKey(canvas.id(), line.text(), equalLines);
      // An id is stored in recordings, so it must not give the text away.
      String id = Objects.requireNonNullElseGet(ids.get(key), () -> "read:" + ++idsGiven);
      currentIds.put(key, id);
      Set<Trait> traits = EnumSet.copyOf(common);
      if (!line.sure() || !isClearOf(covers, line.box())) {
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
              "",
              HtmlAttributes.NONE));
    }
    ids = currentIds;
    return runs;
  }
}
