package dev.cukesight.device.phone;

import static java.util.Objects.requireNonNull;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A phone's screen as steps see it, and the scrolling that shows more of it. */
final class ScrollingScreenReader {
  private static final int MOST_STROKES = 40;

  /** What was scrolled past may have changed since. */
  private static final Duration MEMORY = Duration.ofSeconds(3);

  private final PhoneDriver phone;
  private final MaskedIds mask;
  private final AppStateMonitor appMonitor;
  private final PageSourceCache sourceCache;
  private final StableIdAssigner ids = new StableIdAssigner();
  private PageSourceCache.@Nullable DisplayCapture read;
  private @Nullable NativeScreenLayout layout;
  private @Nullable ListScrollTracker tracker;
  private boolean pulling;
  private Instant pulledAt = Instant.MIN;
  private double home;

  ScrollingScreenReader(PhoneDriver phone, AppStateMonitor appMonitor, MaskedIds mask) {
    this.phone = phone;
    this.appMonitor = appMonitor;
    this.mask = mask;
    this.sourceCache = new PageSourceCache(phone, appMonitor::check);
  }

  NativeScreenLayout read() {
    PageSourceCache.DisplayCapture before = read;
    read = sourceCache.capture();
    if (before == null || !read.display().is(before.display())) {
      layout = null;
      follow(read.display());
    }
    return latest();
  }

  /** As it was at the last look. */
  NativeScreenLayout latest() {
    if (read == null) {
      return read();
    }
    if (layout == null) {
      NativeNode display = tracker == null ? read.display() : tracker.shownIn(read.display());
      layout =
          new NativeScreenLayout(display.with(Trait.ELSEWHERE, appMonitor.isHidden()), ids, mask);
    }
    return layout;
  }

  /** The one that goes with the last look. */
  Screenshot picture() {
    latest();
    return requireNonNull(read).picture();
  }

  private void follow(NativeNode display) {
    Optional<NativeNode> list = ScrollAreaFinder.mainIn(display);
    if (list.isEmpty() || tracker == null || (!tracker.follow(list.get(), display) && !pulling)) {
      startOver(display);
    }
  }

  private void startOver(NativeNode display) {
    tracker =
        ScrollAreaFinder.mainIn(display)
            .map(list -> new ListScrollTracker(list, display))
            .orElse(null);
    home = 0;
    layout = null;
  }

  /** After an action, all that was known of what is out of view is void. */
  void afterAction() {
    sourceCache.touched();
    sourceCache.invalidate();
    tracker = null;
  }

  void invalidate() {
    sourceCache.invalidate();
    if (read != null && Instant.now().isAfter(pulledAt.plus(MEMORY))) {
      startOver(read.display());
    }
  }

  /** Shows one more stretch of what the tree leaves out. False when there is no way to. */
  boolean explore() {
    if (read()
        .display()
        .all()
        .anyMatch(node -> node.is(Trait.KEYBOARD) && node.is(Trait.INCOMPLETE))) {
      return hideKeyboard();
    }
    ListScrollTracker current = tracker;
    boolean advanced = current != null && current.advance(down -> pull(current, down));
    layout = null;
    return advanced;
  }

  /** Scrolls until an element shows. Empty if it has left the screen. */
  Optional<PlacedNode> reveal(Element element) {
    for (int strokes = 0; ; strokes++) {
      Optional<PlacedNode> draft = latest().nodeOf(element);
      if (draft.filter(found -> found.traits.contains(Trait.SCROLLED_AWAY)).isEmpty()) {
        return draft;
      }
      Box box = draft.get().node.box();
      Box window = draft.get().window;
      boolean underKeys = box.bottom() > window.bottom() && showsKeyboard();
      // Only a Back key puts the keyboard away without a word to the app.
      if (underKeys && phone.abilities().contains(DeviceAbility.BACK_KEY) && hideKeyboard()) {
        continue;
      }
      double down =
          box.height() > window.height() ? window.y() - box.y() : window.centreY() - box.centreY();
      boolean inTheList =
          draft.get().selfAndAncestors().anyMatch(outer -> outer.node.is(Trait.SCROLLS));
      if (strokes == MOST_STROKES || !inTheList || !scrollBy(down)) {
        if (draft.get().shown().height() >= Math.min(24, box.height() / 2)) {
          return draft;
        }
        throw new StepUndecided(
            "Could not bring it into view on %s.".formatted(phone.info().title()),
            underKeys ? "the keyboard lies over it" : "scrolling did not show it",
            underKeys
                ? "add the step: I hide the keyboard."
                : "scroll to it in a step of its own.");
      }
    }
  }

  void scrollBack() {
    for (int strokes = 0;
        tracker != null && Math.abs(home - tracker.travelled()) > 4 && strokes < MOST_STROKES;
        strokes++) {
      if (!scrollBy(home - tracker.travelled())) {
        break;
      }
    }
  }

  /** Whether the last picture was black though the tree has texts. */
  boolean isBlackedOut() {
    return read != null && read.display().is(Trait.ILLEGIBLE);
  }

  boolean showsKeyboard() {
    return latest().display().all().anyMatch(node -> node.is(Trait.KEYBOARD));
  }

  private boolean hideKeyboard() {
    phone.hideKeyboard();
    afterAction();
    read();
    return !showsKeyboard();
  }

  /** Whether the main list moved. */
  private boolean scrollBy(double down) {
    ListScrollTracker current = tracker;
    if (current == null) {
      return false;
    }
    double start = current.travelled();
    pull(current, down);
    return Math.abs(current.travelled() - start) > 1;
  }

  private void pull(ListScrollTracker list, double down) {
    phone.touch(list.strokeFor(down));
    sourceCache.touched();
    pulling = true;
    try {
      read();
    } finally {
      pulling = false;
      pulledAt = Instant.now();
    }
  }
}
