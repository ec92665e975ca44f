package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.TextPaintCheck;
import java.awt.Rectangle;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ThreadUtils;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a phone. A page source takes far longer than a screenshot, so one is asked for only when
 * the pixels have changed, and just after a touch only when they have stopped changing.
 */
final class PageSourceCache {
  private static final Duration LONGEST_REACTION = Duration.ofMillis(400);
  private static final Duration LONGEST_MOTION = Duration.ofMillis(1500);
  private static final Duration GLANCE = Duration.ofMillis(50);
  private static final int STRIP = 32;
  private static final Box CARET = new Box(0, 0, 4, 48);

  /**
   * @param display holds the windows. It is the same object for as long as the tree is not read
   *     again.
   */
  record DisplayCapture(NativeNode display, Screenshot picture) {}

  private final PhoneDriver phone;
  private final Consumer<NativeNode> onReading;
  private final ToastPositionFinder toastPositionFinder = new ToastPositionFinder();
  private @Nullable DisplayCapture last;
  private @Nullable Screenshot readAt;
  private @Nullable Screenshot sharp;
  private Instant touchedAt = Instant.now();
  private boolean touched = true;

  PageSourceCache(PhoneDriver phone, Consumer<NativeNode> onReading) {
    this.phone = phone;
    this.onReading = onReading;
  }

  void touched() {
    touchedAt = Instant.now();
    touched = true;
  }

  void invalidate() {
    readAt = null;
  }

  DisplayCapture capture() {
    Screenshot now = touched ? onceStill() : shot();
    touched = false;
    if (last != null && readAt != null && areAlike(readAt, now)) {
      last = new DisplayCapture(last.display(), now);
      return last;
    }
    NativeNode display =
        withTheFocus(
            NativeNode.plain("", now.box())
                .withChildren(toastPositionFinder.placed(phone.windows(), now)));
    display = display.with(Trait.ILLEGIBLE, display.hasLabelOrText() && isBlack(now));
    onReading.accept(display);
    last = new DisplayCapture(display, now);
    readAt = now;
    return last;
  }

  private NativeNode withTheFocus(NativeNode display) {
    List<NativeNode> fields = display.all().filter(node -> node.role() == Role.FIELD).toList();
    if (fields.isEmpty() || fields.stream().anyMatch(field -> field.is(Trait.FOCUSED))) {
      return display;
    }
    return phone
        .focus()
        .flatMap(
            box ->
                fields.stream()
                    .filter(field -> box.shareIn(field.box()) > .5 && field.box().shareIn(box) > .5)
                    .reduce((back, front) -> front))
        .map(field -> display.replacing(field, field.with(Trait.FOCUSED, true)))
        .orElse(display);
  }

  private Screenshot onceStill() {
    Screenshot now = shot();
    while (last != null && areAlike(last.picture(), now) && isWithin(LONGEST_REACTION)) {
      now = next();
    }
    if (last != null && areAlike(last.picture(), now)) {
      return now;
    }
    Screenshot before;
    do {
      before = now;
      now = next();
    } while (!areAlike(before, now) && isWithin(LONGEST_MOTION));
    return now;
  }

  private Screenshot next() {
    ThreadUtils.sleepQuietly(GLANCE);
    return shot();
  }

  /** Reducing a picture is slow, so it is not done again for the same file. */
  private Screenshot shot() {
    Screenshot now = phone.screenshot();
    if (sharp == null || !sharp.isTheSameFileAs(now)) {
      sharp = now;
    }
    return sharp.reduced();
  }

  private boolean isWithin(Duration time) {
    return Instant.now().isBefore(touchedAt.plus(time));
  }

  /** As a window is that forbids screenshots. The system's bars may still be drawn. */
  private static boolean isBlack(Screenshot screenshot) {
    Box all = screenshot.box();
    return Stream.of(1.0, all.height() / 2)
            .flatMap(
                height ->
                    Stream.of(
                        screenshot.pixels(new Box(0, all.height() / 10, all.width(), height))))
            .flatMapToInt(IntStream::of)
            .allMatch(rgb -> (rgb & 0xffffff) == 0)
        && TextPaintCheck.isSomewhereIn(
                screenshot, new Box(0, .6 * all.height(), all.width(), .3 * all.height()))
            == Truth.FALSE;
  }

  /** The same, but for a blinking caret. */
  private static boolean areAlike(Screenshot one, Screenshot other) {
    if (one.equals(other)) {
      return true;
    }
    Box all = one.box();
    if (!all.equals(other.box())) {
      return false;
    }
    Rectangle changed = new Rectangle(0, 0, -1, -1);
    int y = 0;
    // A strip at a time, as most pictures that differ do so long before their end.
    for (double top = 0; top < all.height(); top += STRIP) {
      Box strip = new Box(0, top, all.width(), STRIP);
      int[][] these = one.pixels(strip);
      int[][] those = other.pixels(strip);
      for (int row = 0; row < these.length; row++, y++) {
        for (int x = Arrays.mismatch(these[row], those[row]);
            x >= 0 && x < these[row].length;
            x++) {
          if (these[row][x] != those[row][x]) {
            changed.add(x, y);
          }
        }
      }
      if (changed.width >= CARET.width() || changed.height >= CARET.height()) {
        return false;
      }
    }
    return true;
  }
}
