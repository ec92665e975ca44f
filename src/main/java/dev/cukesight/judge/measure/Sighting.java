package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Palette;

/**
 * Something on a frame that may be the thing that a claim is about.
 *
 * @param certainty that it is of the kind, has the label, and is really drawn
 * @param gone it has left the screen since its frame was taken
 */
record Sighting(
    String kind,
    Frame frame,
    Element element,
    String text,
    String hints,
    Truth certainty,
    boolean leftOver,
    boolean gone) {
  Box box() {
    return element.box().within(frame.screen().viewport());
  }

  Palette palette() {
    return frame.paletteOf(box().grown(-2));
  }

  Sighting narrowed(Truth also) {
    return new Sighting(kind, frame, element, text, hints, certainty.and(also), leftOver, gone);
  }

  String describe() {
    String colour = element.role() == Role.TEXT ? "" : " in " + palette().describe();
    return "%s%s %s, at the %s%s"
        .formatted(
            kind,
            colour,
            Words.quote(text),
            Position.describe(box(), frame.screen().viewport()),
            leftOver ? ", left over from an earlier action" : gone ? ", since gone" : "");
  }
}
