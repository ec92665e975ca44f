package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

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
    throw new StepUndecided(
        "This step cannot be recorded.",
        "a recording names no file outside its own folder",
        "attach the file before the recording starts, or after it.");
  }

  private static Move bare(Deed deed, String text) {
    return new Move(deed, text, List.of());
  }

  /** For all but typing and selecting, which are more than a gesture. */
  Gesture gesture() {
    Optional<Element> first = on.stream().findFirst();
    return switch (deed) {
      case CLICK -> new Gesture.Tap(on.get(0));
      case TYPE -> new Gesture.Keys(on.get(0), text);
      case SELECT -> new Gesture.Choose(on.get(0), text);
      case SLIDE -> new Gesture.Slide(on.get(0), Double.parseDouble(text));
      case DOUBLE_CLICK, RIGHT_CLICK, LONG_PRESS, HOVER, SCROLL_TO ->
          new Gesture.Point(Action.Manner.valueOf(deed.name()), on.get(0));
      case SWIPE -> new Gesture.Swipe(Action.Direction.valueOf(text), first);
      case SCROLL, SCROLL_TO_THE_END ->
          new Gesture.Scroll(Action.Direction.valueOf(text), deed == Deed.SCROLL_TO_THE_END, first);
      case DRAG -> new Gesture.Drag(on.get(0), Action.Drop.valueOf(text), on.get(1));
      case PRESS -> new Gesture.Press(text, first);
      case BACK -> new Gesture.Browse(Action.Browse.GO_BACK);
      case HIDE_KEYBOARD -> new Gesture.HideKeyboard();
      case BROWSE -> new Gesture.Browse(Action.Browse.valueOf(text));
      case APP -> new Gesture.App(Action.App.valueOf(text));
      case ROTATE -> new Gesture.Rotate(Action.Rotate.valueOf(text));
    };
  }
}
