package dev.cukesight.replay.record;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.screen.Element;
import java.math.BigDecimal;
import java.util.List;

/** A gesture in a recording's terms. */
record RecordedGesture(RecordedActionType action, String text, List<Element> on) {
  static RecordedGesture of(Gesture gesture) {
    if (gesture instanceof Gesture.Tap tap) {
      return new RecordedGesture(RecordedActionType.CLICK, "", List.of(tap.element()));
    } else if (gesture instanceof Gesture.Fill fill) {
      return new RecordedGesture(RecordedActionType.TYPE, fill.text(), List.of(fill.element()));
    } else if (gesture instanceof Gesture.Choose choose) {
      return new RecordedGesture(
          RecordedActionType.SELECT, choose.option(), List.of(choose.element()));
    } else if (gesture instanceof Gesture.Slide slide) {
      return new RecordedGesture(
          RecordedActionType.SLIDE,
          BigDecimal.valueOf(slide.value()).stripTrailingZeros().toPlainString(),
          List.of(slide.element()));
    } else if (gesture instanceof Gesture.Point point) {
      return new RecordedGesture(
          RecordedActionType.valueOf(point.manner().name()), "", List.of(point.element()));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return new RecordedGesture(
          RecordedActionType.SWIPE, swipe.direction().name(), swipe.element().stream().toList());
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return new RecordedGesture(
          scroll.toTheEnd() ? RecordedActionType.SCROLL_TO_THE_END : RecordedActionType.SCROLL,
          scroll.direction().name(),
          scroll.element().stream().toList());
    } else if (gesture instanceof Gesture.Drag drag) {
      return new RecordedGesture(
          RecordedActionType.DRAG, drag.drop().name(), List.of(drag.from(), drag.to()));
    } else if (gesture instanceof Gesture.Press press) {
      return press.key().equals("GoBack")
          ? bare(RecordedActionType.BACK, "")
          : new RecordedGesture(
              RecordedActionType.PRESS, press.key(), press.element().stream().toList());
    } else if (gesture instanceof Gesture.Browse browse) {
      return browse.where() == Action.Browse.GO_BACK
          ? bare(RecordedActionType.BACK, "")
          : bare(RecordedActionType.BROWSE, browse.where().name());
    } else if (gesture instanceof Gesture.App app) {
      return bare(RecordedActionType.APP, app.what().name());
    } else if (gesture instanceof Gesture.Rotate rotate) {
      return bare(RecordedActionType.ROTATE, rotate.to().name());
    } else if (gesture instanceof Gesture.HideKeyboard) {
      return bare(RecordedActionType.HIDE_KEYBOARD, "");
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

  private static RecordedGesture bare(RecordedActionType action, String text) {
    return new RecordedGesture(action, text, List.of());
  }
}
