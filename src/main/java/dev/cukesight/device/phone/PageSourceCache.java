package dev.cukesight.device.phone;

import dev.cukesight.device.Polling;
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
 * Captures a phone's display. A page source takes far longer than a screenshot, so one is fetched
 * only when the pixels have changed. The screen is still if the screenshots before and after a
 * source are alike, and a capture of a still screen is used again for a moment.
 */
final class PageSourceCache {
  private static final Duration LONGEST_REACTION = Duration.ofMillis(400);
  private static final Duration LONGEST_MOTION = Duration.ofMillis(1500);
  private static final Duration BETWEEN_SCREENSHOTS = Duration.ofMillis(50);

  /** About as old as a phone's screenshot is when it arrives. */
  private static final Duration FRESH = Duration.ofMillis(300);

  private static final int STRIP_HEIGHT = 32;
  private static final Box CARET = new Box(0, 0, 4, 48);

  /** The display holds the windows, and is the same object until the tree is fetched again. */
  record DisplayCapture(NativeNode display, Screenshot screenshot) {}

  private final PhoneDriver phone;
  private final Consumer<NativeNode> onFetch;
  private final ToastPositionFinder toasts = new ToastPositionFinder();
  private @Nullable DisplayCapture last;
  private @Nullable Screenshot atLastFetch;
  private @Nullable Screenshot fullSize;
  private @Nullable Instant touchedAt = Instant.now();
  private List<NativeNode> fetched = List.of();
  private boolean still;
  private boolean reuses = true;
  private Instant pixelsSeenAt = Instant.EPOCH;
  private Instant treeSeenAt = Instant.EPOCH;

  PageSourceCache(PhoneDriver phone, Consumer<NativeNode> onFetch) {
    this.phone = phone;
    this.onFetch = onFetch;
  }

  void touched() {
    touchedAt = Instant.now();
    still = false;
  }

  void invalidate() {
    atLastFetch = null;
    still = false;
  }

  /** From now on the phone may be touched without our knowledge, so each capture asks it. */
  void stopReusing() {
    reuses = false;
  }

  /**
   * Keeps the capture of a still screen in use if the tree, by which a gesture aims, is the same.
   */
  void recheckTree() {
    if (reuses && still && !isFresh()) {
      if (phone.windows().equals(fetched)) {
        treeSeenAt = Instant.now();
      } else {
        invalidate();
      }
    }
  }

  /** Returns whether only its tree had kept the last capture in use, which then ends. */
  boolean dropOldPixels() {
    boolean old = treeSeenAt.isAfter(pixelsSeenAt);
    treeSeenAt = pixelsSeenAt;
    return old;
  }

  DisplayCapture capture() {
    if (last != null && reuses && still && isFresh()) {
      return last;
    }
    Instant touch = touchedAt;
    touchedAt = null;
    still = false;
    last = touch == null ? captureWith(screenshot()) : captureOnceStill(touch);
    pixelsSeenAt = Instant.now();
    treeSeenAt = pixelsSeenAt;
    return last;
  }

  private boolean isFresh() {
    return Instant.now().isBefore(treeSeenAt.plus(FRESH));
  }

  private DisplayCapture captureWith(Screenshot now) {
    if (last != null && atLastFetch != null && areAlike(atLastFetch, now)) {
      still = true;
      return new DisplayCapture(last.display(), now);
    }
    return captureOf(phone.windows(), now);
  }

  /** Waiting out the app's reaction is cheaper than watching it. */
  private DisplayCapture captureOnceStill(Instant touch) {
    Instant reacted = touch.plus(LONGEST_REACTION);
    if (Instant.now().isBefore(reacted)) {
      Polling.pause(Duration.between(Instant.now(), reacted).abs());
    }
    Screenshot before = screenshot();
    if (atLastFetch != null && areAlike(atLastFetch, before)) {
      return captureWith(before);
    }
    List<NativeNode> windows = phone.windows();
    Screenshot now = nextScreenshot();
    if (areAlike(before, now)) {
      DisplayCapture capture = captureOf(windows, now);
      still = true;
      return capture;
    }
    while (!areAlike(before, now) && Instant.now().isBefore(touch.plus(LONGEST_MOTION))) {
      before = now;
      now = nextScreenshot();
    }
    return captureWith(now);
  }

  private DisplayCapture captureOf(List<NativeNode> windows, Screenshot now) {
    NativeNode display =
        withTheFocus(NativeNode.plain("", now.box()).withChildren(toasts.placed(windows, now)));
    display = display.with(Trait.ILLEGIBLE, display.hasLabelOrText() && isBlack(now));
    onFetch.accept(display);
    fetched = windows;
    atLastFetch = now;
    return new DisplayCapture(display, now);
  }

  private NativeNode withTheFocus(NativeNode display) {
    List<NativeNode> fields = display.where(node -> node.is(Role.FIELD));
    if (fields.isEmpty() || fields.stream().anyMatch(field -> field.is(Trait.FOCUSED))) {
      return display;
    }
    Box focus = phone.focus().orElse(new Box(0, 0, 0, 0));
    return fields.stream()
        .filter(field -> focus.shareIn(field.box()) > .5 && field.box().shareIn(focus) > .5)
        .reduce((back, front) -> front)
        .map(field -> display.replacing(field, field.with(Trait.FOCUSED)))
        .orElse(display);
  }

  private Screenshot nextScreenshot() {
    ThreadUtils.sleepQuietly(BETWEEN_SCREENSHOTS);
    return screenshot();
  }

  /** Reducing a screenshot is slow, so it is not done again for the same file. */
  private Screenshot screenshot() {
    Screenshot now = phone.screenshot();
    if (fullSize == null || !fullSize.isTheSameFileAs(now)) {
      fullSize = now;
    }
    return fullSize.reduced();
  }

  /** A window that forbids screenshots is black, though the system's bars may still be drawn. */
  private static boolean isBlack(Screenshot screenshot) {
    double width = screenshot.box().width();
    double height = screenshot.box().height();
    Box lowerPart = new Box(0, .6 * height, width, .3 * height);
    // One row first, as that settles it for nearly every screenshot.
    return Stream.of(1.0, height / 2)
            .flatMap(rows -> Stream.of(screenshot.pixels(new Box(0, height / 10, width, rows))))
            .flatMapToInt(IntStream::of)
            .allMatch(rgb -> (rgb & 0xffffff) == 0)
        && TextPaintCheck.isSomewhereIn(screenshot, lowerPart) == Truth.FALSE;
  }

  /** Whether the two are the same but for a blinking caret. */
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
    // A strip at a time, as most screenshots that differ do so long before their end.
    for (double top = 0; top < all.height(); top += STRIP_HEIGHT) {
      Box strip = new Box(0, top, all.width(), STRIP_HEIGHT);
      int[][] these = one.pixels(strip);
      int[][] those = other.pixels(strip);
      for (int row = 0; row < these.length; row++, y++) {
        int firstChange = Arrays.mismatch(these[row], those[row]);
        for (int x = firstChange; x >= 0 && x < these[row].length; x++) {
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
