package dev.cukesight.device.phone;

import static java.util.Objects.requireNonNull;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a phone's screen, and scrolls it to add the rows that are out of view. */
final class ScrollingScreenReader implements Gesture.InspectionVisitor<Boolean> {
  private static final int MOST_STROKES = 40;

  /** How long rows that were scrolled past are trusted, as they may have changed since. */
  private static final Duration ROWS_TRUSTED_FOR = Duration.ofSeconds(3);

  private final PhoneDriver phone;
  private final MaskedIds mask;
  private final AppStateMonitor appMonitor;
  private final PageSourceCache sourceCache;
  private final StableIdAssigner ids = new StableIdAssigner();
  private PageSourceCache.@Nullable DisplayCapture capture;
  private @Nullable NativeScreenLayout layout;
  private @Nullable ListScrollTracker tracker;
  private Instant scrolledAt = Instant.MIN;

  ScrollingScreenReader(PhoneDriver phone, AppStateMonitor appMonitor, MaskedIds mask) {
    this.phone = phone;
    this.appMonitor = appMonitor;
    this.mask = mask;
    this.sourceCache = new PageSourceCache(phone, appMonitor::check);
  }

  NativeScreenLayout read() {
    return read(false);
  }

  /** A list that cannot be followed is another list, unless we have just scrolled it ourselves. */
  private NativeScreenLayout read(boolean justScrolled) {
    PageSourceCache.DisplayCapture before = capture;
    capture = sourceCache.capture();
    NativeNode display = capture.display();
    if (before == null || !display.isSameAs(before.display())) {
      layout = null;
      Optional<NativeNode> list = ScrollAreaFinder.mainIn(display);
      if (list.isEmpty()
          || tracker == null
          || (!tracker.follow(list.get(), display) && !justScrolled)) {
        forgetRows(display);
      }
    }
    return latest();
  }

  /** The screen as it was last read. */
  NativeScreenLayout latest() {
    if (capture == null) {
      return read();
    }
    if (layout == null) {
      NativeNode display = tracker == null ? capture.display() : tracker.shownIn(capture.display());
      layout =
          new NativeScreenLayout(display.with(Trait.ELSEWHERE, appMonitor.isHidden()), ids, mask);
    }
    return layout;
  }

  /** The screenshot that goes with {@link #latest}. */
  Screenshot screenshot() {
    if (capture == null || sourceCache.dropOldPixels()) {
      read();
    }
    return requireNonNull(capture).screenshot();
  }

  private void forgetRows(NativeNode display) {
    tracker =
        ScrollAreaFinder.mainIn(display)
            .map(list -> new ListScrollTracker(list, display))
            .orElse(null);
    layout = null;
  }

  /** An action may have changed anything, also the rows that are out of view. */
  void afterAction() {
    sourceCache.touched();
    sourceCache.invalidate();
    tracker = null;
  }

  void recheckTree() {
    sourceCache.recheckTree();
  }

  void stopReusing() {
    sourceCache.stopReusing();
  }

  void invalidate() {
    sourceCache.invalidate();
    if (capture != null && Instant.now().isAfter(scrolledAt.plus(ROWS_TRUSTED_FOR))) {
      forgetRows(capture.display());
    }
  }

  @Override
  public Boolean loadMoreRows() {
    if (read().display().any(node -> node.is(Trait.KEYBOARD) && node.is(Trait.INCOMPLETE))) {
      return hideKeyboard();
    }
    boolean advanced = tracker != null && tracker.advance(this::scrollBy);
    layout = null;
    return advanced;
  }

  @Override
  public Boolean guardNextTap(Gesture.GuardNextTap guard) {
    return read().nodeOf(guard.element()).isPresent();
  }

  @Override
  public Boolean reveal(Gesture.Reveal reveal) {
    return scrollIntoView(reveal.element()).isPresent();
  }

  /** The element's node once it shows. Empty if the element has left the screen. */
  Optional<PlacedNode> scrollIntoView(Element element) {
    for (int strokes = 0; ; strokes++) {
      Optional<PlacedNode> found = latest().nodeOf(element);
      if (found.isEmpty() || !found.get().is(Trait.SCROLLED_AWAY)) {
        return found;
      }
      Box box = found.get().node.box();
      Box window = found.get().window;
      boolean underKeys = box.bottom() > window.bottom() && showsKeyboard();
      // Only a Back key hides the keyboard without the app taking it for input.
      if (underKeys && phone.abilities().contains(DeviceAbility.BACK_KEY) && hideKeyboard()) {
        continue;
      }
      double down =
          box.height() > window.height() ? window.y() - box.y() : window.centreY() - box.centreY();
      boolean inTheList = found.get().closest(outer -> outer.is(Trait.SCROLLS)).isPresent();
      if (strokes == MOST_STROKES || !inTheList || !scrollBy(down)) {
        if (found.get().shown().height() >= Math.min(24, box.height() / 2)) {
          return found;
        }
        throw phone.couldNot(
            "bring it into view",
            underKeys ? "the keyboard lies over it" : "scrolling did not show it",
            underKeys
                ? "add the step: I hide the keyboard."
                : "scroll to it in a step of its own.");
      }
    }
  }

  @Override
  public Boolean scrollBack() {
    for (int strokes = 0; strokes < MOST_STROKES; strokes++) {
      if (tracker == null
          || Math.abs(tracker.travelled()) <= 4
          || !scrollBy(-tracker.travelled())) {
        break;
      }
    }
    return true;
  }

  @Override
  public Boolean scrollThrough(Gesture.ScrollThrough through) {
    return false; // Only a web page has such areas.
  }

  @Override
  public Boolean endScrollingThrough() {
    return true;
  }

  /** Whether the last screenshot was black though the tree has texts. */
  boolean isBlackedOut() {
    return capture != null && capture.display().is(Trait.ILLEGIBLE);
  }

  boolean showsKeyboard() {
    return latest().display().any(node -> node.is(Trait.KEYBOARD));
  }

  /** Returns whether the keyboard has gone. */
  boolean hideKeyboard() {
    phone.hideKeyboard();
    afterAction();
    read();
    return !showsKeyboard();
  }

  /** Moves the main list's content down by that distance, and returns whether it moved. */
  private boolean scrollBy(double down) {
    ListScrollTracker list = tracker;
    if (list == null) {
      return false;
    }
    double start = list.travelled();
    phone.touch(list.strokeFor(down));
    sourceCache.touched();
    read(true);
    scrolledAt = Instant.now();
    return Math.abs(list.travelled() - start) > 1;
  }
}
