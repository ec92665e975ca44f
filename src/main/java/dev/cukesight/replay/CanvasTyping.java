package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.vision.ScreenshotDiff;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;

/** Types into a field that is drawn on a canvas, where only the pixels can confirm the text. */
record CanvasTyping(ScreenObserver observer) {
  // In points: how far a field may lie from its label or placeholder, and how wide a caret may be.
  private static final int NEARBY = 56;
  private static final int CARET = 3;

  /** Replaces the text of the field that was just tapped, and returns whether the field took it. */
  boolean replace(String text, LiveControl tapped) {
    press("Control+a");
    press("Backspace");
    observer.waiter().settle();
    ReplayScreen empty = ReplayScreen.afterAction(observer);
    Box place = whereNow(tapped, empty);
    double width = empty.screenshot().box().width();
    Box band = new Box(0, place.y() - NEARBY / 2.0, width, place.height() + 1.5 * NEARBY);
    Screenshot blank = observer.device().screenshot();
    String keys = observer.secrets().resolve(text);
    if (!keys.isEmpty() && keys.equals(text) && !observer.secrets().isSecret(keys)) {
      type(keys);
      return await(
          () ->
              differs(
                  blank, band)); // The step's effect includes the text, which is read back then.
    }
    // What cannot be read back is sent only once the field has drawn one key and erased it.
    type(keys.isEmpty() ? "1" : Character.toString(keys.codePointAt(0)));
    boolean drawn = await(() -> differs(blank, band));
    Screenshot oneKey = observer.device().screenshot();
    press("Backspace");
    if (!drawn || !await(() -> differs(oneKey, band))) {
      return false;
    }
    Screenshot erased = observer.device().screenshot();
    type(keys);
    boolean single = keys.codePointCount(0, keys.length()) == 1;
    return keys.isEmpty()
        || await(() -> differs(erased, band) && (single || differs(oneKey, band)));
  }

  /** A keyboard that comes up may push the field away. */
  private static Box whereNow(LiveControl tapped, ReplayScreen now) {
    return now.twinsOf(tapped).stream()
        .filter(twin -> !twin.label().isEmpty())
        .map(LiveControl::box)
        .min(Comparator.comparingDouble(box -> Math.abs(box.y() - tapped.box().y())))
        .orElse(tapped.box());
  }

  private boolean differs(Screenshot before, Box band) {
    return ScreenshotDiff.width(before, observer.device().screenshot(), band) > CARET;
  }

  private boolean await(Supplier<Boolean> sign) {
    return observer.waiter().until(sign, Boolean::booleanValue);
  }

  void type(String keys) {
    keys.codePoints().mapToObj(Character::toString).forEach(this::press);
  }

  void press(String key) {
    observer.device().perform(new Gesture.Press(key, Optional.empty()));
  }
}
