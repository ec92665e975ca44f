package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import java.math.BigDecimal;
import java.util.List;

/** A gesture in a recording's terms. */
record Move(Deed deed, String text, List<Element> on) {
  static Move of(Gesture gesture) {
    if (gesture instanceof Gesture.Tap tap) {
      return new Move(Deed.CLICK, "", List.of(tap.element()));
    } else if (gesture instanceof Gesture.Keys keys) {
      return new Move(Deed.TYPE, keys.text(), List.of(keys.field()));
    } else if (gesture instanceof Gesture.Choose choose) {
      return new Move(Deed.SELECT, choose.option(), List.of(choose.list()));
    } else if (gesture instanceof Gesture.Slide slide) {
      return new Move(
          Deed.SLIDE,
          BigDecimal.valueOf(slide.value()).stripTrailingZeros().toPlainString(),
          List.of(slide.slider()));
    } else if (gesture instanceof Gesture.Point point) {
      return new Move(Deed.valueOf(point.manner().name()), "", List.of(point.element()));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return new Move(Deed.SWIPE, swipe.direction().name(), swipe.on().stream().toList());
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return new Move(
          scroll.toTheEnd() ? Deed.SCROLL_TO_THE_END : Deed.SCROLL,
          scroll.direction().name(),
          scroll.in().stream().toList());
    } else if (gesture instanceof Gesture.Drag drag) {
      return new Move(Deed.DRAG, drag.drop().name(), List.of(drag.from(), drag.to()));
    } else if (gesture instanceof Gesture.Press press) {
      return press.key().equals("GoBack")
          ? bare(Deed.BACK, "")
          : new Move(Deed.PRESS, press.key(), press.in().stream().toList());
    } else if (gesture instanceof Gesture.Browse browse) {
      return browse.where() == Action.Browse.GO_BACK
          ? bare(Deed.BACK, "")
          : bare(Deed.BROWSE, browse.where().name());
    } else if (gesture instanceof Gesture.App app) {
      return bare(Deed.APP, app.what().name());
    } else if (gesture instanceof Gesture.Rotate rotate) {
      return bare(Deed.ROTATE, rotate.to().name());
    } else if (gesture instanceof Gesture.HideKeyboard) {
      return bare(Deed.HIDE_KEYBOARD, "");
    }
    if (!(gesture instanceof Gesture.Attach)) {
      throw new StepUndecided(
          "This step cannot be recorded.",
          "a recording has no such gesture",
          "do it before the recording starts, or after it.");
    }
    throw new StepUndecided(
        "This step cannot be recorded.",
        "a recording names no file outside its own folder",
        "attach the file before the recording starts, or after it.");
  }

  private static Move bare(Deed deed, String text) {
    return new Move(deed, text, List.of());
  }
}
