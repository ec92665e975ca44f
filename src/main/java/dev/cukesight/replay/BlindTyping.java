package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Types where no tree says which field has the keys, so that only the pixels can confirm it. */
record BlindTyping(Observer observer) {
  /** In points. A field lies this near to its label or placeholder, and a caret is no wider. */
  private static final int NEARBY = 56;

  private static final int CARET = 3;

  /**
   * Replaces the text of the field that was just tapped.
   *
   * @return whether that field took it
   */
  boolean replace(String text, Touchable tapped) {
    press(Stream.of("Control+a", "Backspace"));
    observer.settle();
    Outlook empty = new Outlook(observer.view());
    Box place = whereNow(tapped, empty);
    Box band =
        new Box(
            0,
            place.y() - NEARBY / 2.0,
            empty.picture().box().width(),
            place.height() + 1.5 * NEARBY);
    Picture blank = observer.device().screenshot();
    String keys = observer.secrets().reveal(text);
    if (!keys.isEmpty() && keys.equals(text) && !observer.secrets().isOne(keys)) {
      type(keys);
      return comes(() -> isDrawn(blank, band) && readsAnew(text, empty));
    }

    // What cannot be read back is sent only once the field has drawn one key and taken it away.
    type(keys.isEmpty() ? "1" : Character.toString(keys.codePointAt(0)));
    boolean drawn = comes(() -> isDrawn(blank, band));
    Picture one = observer.device().screenshot();
    press(Stream.of("Backspace"));
    if (!drawn || !comes(() -> isDrawn(one, band))) {
      return false;
    }
    Picture erased = observer.device().screenshot();
    type(keys);
    return keys.isEmpty()
        || comes(
            () ->
                isDrawn(erased, band)
                    && (keys.codePointCount(0, keys.length()) == 1 || isDrawn(one, band)));
  }

  /** A keyboard that comes up may push the field away. */
  private static Box whereNow(Touchable tapped, Outlook now) {
    return now.touchables().stream()
        .filter(each -> !each.label().isEmpty() && each.isATwinOf(tapped))
        .map(Touchable::box)
        .min(Comparator.comparingDouble(box -> Math.abs(box.y() - tapped.box().y())))
        .orElse(tapped.box());
  }

  /** Words that stood elsewhere on the screen before are no sign of typing. */
  private boolean readsAnew(String text, Outlook before) {
    List<String> fresh = new ArrayList<>(new Outlook(observer.view()).snapshot().all());
    before.snapshot().all().forEach(fresh::remove);
    return Texts.against(List.of(), fresh, true).has(text);
  }

  private boolean isDrawn(Picture before, Box band) {
    return Repaint.width(before, observer.device().screenshot(), band) > CARET;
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
