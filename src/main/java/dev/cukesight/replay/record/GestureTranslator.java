package dev.cukesight.replay.record;

import static dev.cukesight.replay.format.RecordedActionType.APP;
import static dev.cukesight.replay.format.RecordedActionType.BACK;
import static dev.cukesight.replay.format.RecordedActionType.BROWSE;
import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.DRAG;
import static dev.cukesight.replay.format.RecordedActionType.HIDE_KEYBOARD;
import static dev.cukesight.replay.format.RecordedActionType.PRESS;
import static dev.cukesight.replay.format.RecordedActionType.ROTATE;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL_TO_THE_END;
import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.RecordedActionType.SLIDE;
import static dev.cukesight.replay.format.RecordedActionType.SWIPE;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.Recording.Step;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;

/** Says as which step each gesture is recorded. Call the result once the gesture is done. */
record GestureTranslator(ActionRecorder recorder) implements Gesture.Visitor<Supplier<Step>> {
  @Override
  public Supplier<Step> navigate(Gesture.Navigate gesture) {
    DeviceInfo device = recorder.device();
    String url = gesture.url();
    return () ->
        new Recording.Open(
            device.relativise(device.baseUrl().isEmpty() ? url : device.resolve(url)));
  }

  @Override
  public Supplier<Step> browse(Gesture.Browse gesture) {
    boolean back = gesture.where() == Action.Browse.GO_BACK;
    return recorder.before(back ? BACK : BROWSE, back ? "" : gesture.where().name(), List.of());
  }

  @Override
  public Supplier<Step> tap(Gesture.Tap gesture) {
    return recorder.before(CLICK, "", gesture.elements());
  }

  @Override
  public Supplier<Step> point(Gesture.Point gesture) {
    return recorder.before(
        RecordedActionType.valueOf(gesture.manner().name()), "", gesture.elements());
  }

  @Override
  public Supplier<Step> press(Gesture.Press gesture) {
    return gesture.key().equals("GoBack")
        ? recorder.before(BACK, "", List.of())
        : recorder.before(PRESS, gesture.key(), gesture.elements());
  }

  @Override
  public Supplier<Step> choose(Gesture.Choose gesture) {
    return recorder.before(SELECT, gesture.option(), gesture.elements());
  }

  @Override
  public Supplier<Step> fill(Gesture.Fill gesture) {
    return recorder.before(TYPE, gesture.text(), gesture.elements());
  }

  @Override
  public Supplier<Step> slide(Gesture.Slide gesture) {
    String value = BigDecimal.valueOf(gesture.value()).stripTrailingZeros().toPlainString();
    return recorder.before(SLIDE, value, gesture.elements());
  }

  @Override
  public Supplier<Step> drag(Gesture.Drag gesture) {
    return recorder.before(DRAG, gesture.drop().name(), gesture.elements());
  }

  @Override
  public Supplier<Step> swipe(Gesture.Swipe gesture) {
    return recorder.before(SWIPE, gesture.direction().name(), gesture.elements());
  }

  @Override
  public Supplier<Step> scroll(Gesture.Scroll gesture) {
    RecordedActionType action = gesture.toTheEnd() ? SCROLL_TO_THE_END : SCROLL;
    return recorder.before(action, gesture.direction().name(), gesture.elements());
  }

  @Override
  public Supplier<Step> rotate(Gesture.Rotate gesture) {
    return recorder.before(ROTATE, gesture.to().name(), gesture.elements());
  }

  @Override
  public Supplier<Step> app(Gesture.App gesture) {
    return recorder.before(APP, gesture.what().name(), gesture.elements());
  }

  @Override
  public Supplier<Step> hideKeyboard(Gesture.HideKeyboard gesture) {
    return recorder.before(HIDE_KEYBOARD, "", gesture.elements());
  }

  @Override
  public Supplier<Step> attach(Gesture.Attach gesture) {
    throw new StepUndecided(
        "This step cannot be recorded.",
        "a recording names no file outside its own folder",
        "attach the file before the recording starts, or after it.");
  }

  @Override
  public Supplier<Step> modifiedClick(Gesture.ModifiedClick gesture) {
    throw unsupported();
  }

  @Override
  public Supplier<Step> typeAtCaret(Gesture.TypeAtCaret gesture) {
    throw unsupported();
  }

  @Override
  public Supplier<Step> touch(Gesture.Touch gesture) {
    if (!gesture.stroke().isATap() || !recorder.isEmptyAt(gesture.stroke().from())) {
      throw unsupported();
    }
    return recorder.before(RecordedActionType.CLICK_OUTSIDE, "", List.of());
  }

  @Override
  public Supplier<Step> doubleTouch(Gesture.DoubleTouch gesture) {
    throw unsupported();
  }

  @Override
  public Supplier<Step> inspect(Gesture.Inspection gesture) {
    throw unsupported();
  }

  private static StepUndecided unsupported() {
    return new StepUndecided(
        "This step cannot be recorded.",
        "a recording has no such gesture",
        "do it before the recording starts, or after it.");
  }
}
