package dev.cukesight.judge.check;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;
import java.util.regex.Pattern;

/** Rejects a text that a step calls an error and the page shows as a success, or vice versa. */
record MessageSeverityGuard(Frame frame, boolean expectsSuccess) {
  private static final int NEAR = 5;

  CheckResult review(CheckResult result) {
    if (result.elements().isEmpty()) {
      return result;
    }
    Element run = result.elements().get(0);
    List<Element> boxes =
        frame
            .screen()
            .lineage(run)
            .limit(NEAR)
            .takeWhile(box -> box.box().height() < run.box().height() + 100)
            .toList();
    ColourHistogram colours =
        frame.coloursIn(boxes.stream().filter(Element::isBoxed).findFirst().orElse(run).box());
    Colour own = expectsSuccess ? Colour.GREEN : Colour.RED;
    Colour opposite = expectsSuccess ? Colour.RED : Colour.GREEN;
    boolean coloured =
        (colours.hasAccent(opposite) || colours.is(opposite) == Truth.TRUE)
            && !colours.hasAccent(own);
    boolean marked = isMarked(boxes, !expectsSuccess) && !isMarked(boxes, expectsSuccess);
    String seen =
        "the text is there, but is shown as " + (expectsSuccess ? "an error" : "a success");
    return coloured || marked
        ? result.with(Truth.fromBounds(false, !(coloured && marked)), seen)
        : result;
  }

  private static boolean isMarked(List<Element> boxes, boolean asASuccess) {
    Pattern markup = asASuccess ? MessageTone.SUCCESS_MARKUP : MessageTone.ERROR_MARKUP;
    return boxes.stream().anyMatch(box -> box.hintsAt(markup));
  }
}
