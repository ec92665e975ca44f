package dev.cukesight.judge.check;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;

/** Holds what a step calls a message, an error or a success, against how the page shows it. */
record MessageSeverityCheck(Frame frame, List<Element> runs) {
  private static final int NEAR = 5;

  CheckResult weigh(Appearance.Severity severity, CheckResult seen) {
    if (runs.isEmpty()) {
      return seen;
    }
    boolean success = severity == Appearance.Severity.SUCCESS;
    Colour own = success ? Colour.GREEN : Colour.RED;
    Colour opposite = success ? Colour.RED : Colour.GREEN;
    List<Element> boxes =
        frame
            .screen()
            .lineage(runs.get(0))
            .limit(NEAR)
            .takeWhile(box -> box.box().height() < runs.get(0).box().height() + 100)
            .toList();
    ColourHistogram histogram =
        frame.paletteOf(
            boxes.stream()
                .filter(box -> box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED))
                .findFirst()
                .orElse(runs.get(0))
                .box());
    boolean coloured =
        (histogram.hasAccent(opposite) || histogram.is(opposite) == Truth.TRUE)
            && !histogram.hasAccent(own);
    boolean marked = isMarked(boxes, !success) && !isMarked(boxes, success);
    return coloured || marked
        ? new CheckResult(
            Truth.fromBounds(false, !(coloured && marked)),
            "the text is there, but is shown as " + (success ? "an error" : "a success"),
            seen.elements(),
            seen.frame(),
            false)
        : seen;
  }

  private static boolean isMarked(List<Element> boxes, boolean asASuccess) {
    return boxes.stream()
        .anyMatch(
            box -> box.hintsAt(asASuccess ? MessageTone.SUCCESS_MARKUP : MessageTone.ERROR_MARKUP));
  }
}
