package dev.cukesight.judge.check;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Look;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.Palette;
import java.util.List;

/** Holds what a step calls a message, an error or a success, against how the page shows it. */
record MoodCheck(Frame frame, List<Element> runs) {
  private static final int NEAR = 5;

  Answer weigh(Look.Mood mood, Answer seen) {
    if (runs.isEmpty()) {
      return seen;
    }
    boolean success = mood == Look.Mood.SUCCESS;
    Colour own = success ? Colour.GREEN : Colour.RED;
    Colour opposite = success ? Colour.RED : Colour.GREEN;
    List<Element> boxes =
        frame
            .screen()
            .lineage(runs.get(0))
            .limit(NEAR)
            .takeWhile(box -> box.box().height() < runs.get(0).box().height() + 100)
            .toList();
    Palette palette =
        frame.paletteOf(
            boxes.stream()
                .filter(box -> box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED))
                .findFirst()
                .orElse(runs.get(0))
                .box());
    boolean coloured =
        (palette.hasAccent(opposite) || palette.is(opposite) == Truth.TRUE)
            && !palette.hasAccent(own);
    boolean marked = isMarked(boxes, !success) && !isMarked(boxes, success);
    return coloured || marked
        ? new Answer(
            Truth.banded(false, !(coloured && marked)),
            "the text is there, but is shown as " + (success ? "an error" : "a success"),
            seen.elements(),
            seen.frame(),
            false)
        : seen;
  }

  private static boolean isMarked(List<Element> boxes, boolean asASuccess) {
    return boxes.stream()
        .anyMatch(box -> box.hintsAt(asASuccess ? Tone.SUCCESS_MARKUP : Tone.ERROR_MARKUP));
  }
}
