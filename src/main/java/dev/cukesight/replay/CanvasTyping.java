package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.RepaintMeter;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Types where no tree says which field has the keys, so that only the pixels can confirm it. */
record CanvasTyping(ScreenObserver observer) {
  /** In points. A field lies this near to its label or placeholder, and a caret is no wider. */
  private static final int NEARBY = 56;

  private static final int CARET = 3;

  /**
   * Replaces the text of the field that was just tapped.
   *
   * @return whether that field took it
   */
  boolean replace(String text, LiveControl tapped) {
    press(Stream.of("Control+a", "Backspace"));
    observer.settle();
    ReplayScreen empty = new ReplayScreen(observer.observe());
    Box place = whereNow(tapped, empty);
    Box band =
        new Box(
            0,
            place.y() - NEARBY / 2.0,
            empty.picture().box().width(),
            place.height() + 1.5 * NEARBY);
    Screenshot blank = observer.device().screenshot();
    String keys = observer.secrets().resolve(text);
    if (!keys.isEmpty() && keys.equals(text) && !observer.secrets().isSecret(keys)) {
      type(keys);
      return comes(() -> isDrawn(blank, band) && readsAnew(text, empty));
    }

    // What cannot be read back is sent only once the field has drawn one key and taken it away.
    type(keys.isEmpty() ? "1" : Character.toString(keys.codePointAt(0)));
    boolean drawn = comes(() -> isDrawn(blank, band));
    Screenshot one = observer.device().screenshot();
    press(Stream.of("Backspace"));
    if (!drawn || !comes(() -> isDrawn(one, band))) {
      return false;
    }
    Screenshot erased = observer.device().screenshot();
    type(keys);
    return keys.isEmpty()
        || comes(
            () ->
                isDrawn(erased, band)
                    && (keys.codePointCount(0, keys.length()) == 1 || isDrawn(one, band)));
  }

  /** A keyboard that comes up may push the field away. */
  private static Box whereNow(LiveControl tapped, ReplayScreen now) {
    return now.candidates().stream()
        .filter(each -> !each.label().isEmpty() && each.hasSameRoleAndMeaning(tapped))
        .map(LiveControl::box)
        .min(Comparator.comparingDouble(box -> Math.abs(box.y() - tapped.box().y())))
        .orElse(tapped.box());
  }

  /** Words that stood elsewhere on the screen before are no sign of typing. */
  private boolean readsAnew(String text, ReplayScreen before) {
    List<String> fresh = new ArrayList<>(new ReplayScreen(observer.observe()).snapshot().all());
    before.snapshot().all().forEach(fresh::remove);
    return FuzzyTextSet.against(List.of(), fresh, true).has(text);
  }

  private boolean isDrawn(Screenshot before, Box band) {
    return RepaintMeter.width(before, observer.device().screenshot(), band) > CARET;
  }

  private boolean comes(Supplier<Boolean> sign) {
    return observer.retry(sign, Boolean::booleanValue);
  }

  private void type(String keys) {
    press(keys.codePoints().mapToObj(Character::toString));
  }

  private void press(Stream<String> keys) {
    keys.forEach(key -> observer.device().perform(new Gesture.Press(key, Optional.empty())));
  }
}
