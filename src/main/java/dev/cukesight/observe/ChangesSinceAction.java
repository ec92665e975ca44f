package dev.cukesight.observe;

import static java.util.stream.Collectors.toMap;

import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has come and gone on a screen since one action began. */
final class ChangesSinceAction {
  private static final int MOST_KEPT_OVERLAYS = 8;
  private static final Duration LONGEST_DEBOUNCE = Duration.ofMillis(1500);
  private static final Set<Trait> STATES =
      Set.of(
          Trait.DISABLED,
          Trait.SELECTED,
          Trait.EXPANDED,
          Trait.INVALID,
          Trait.LOADING,
          Trait.BUSY_POINTER,
          Trait.SPINNING);

  private final Screen before;
  private final Optional<Gesture> gesture;
  private final Map<String, Element> elementsBefore = new HashMap<>();
  private final TransientMessageTracker messages;
  private final Map<String, Overlay> leftOvers = new HashMap<>();
  private final Map<String, Observation.TransientOverlay> kept = new LinkedHashMap<>();
  private Map<String, Element> lastSurfaces = Map.of();
  private @Nullable Screen lastScreen;
  private List<Overlay> lastOverlays = List.of();
  boolean alertAnswered;

  ChangesSinceAction(Screen before, List<Overlay> overlaysBefore, Optional<Gesture> gesture) {
    this.before = before;
    this.gesture = gesture;
    before.elements().forEach(element -> elementsBefore.put(element.id(), element));
    messages = new TransientMessageTracker(before, typedText().isPresent());
    overlaysBefore.stream()
        .filter(Overlay::mayBeShortLived)
        .forEach(overlay -> leftOvers.put(overlay.surface().id(), overlay));
  }

  Optional<String> typedText() {
    if (gesture.orElse(null) instanceof Gesture.Fill fill) {
      return Optional.of(fill.text());
    }
    return gesture.orElse(null) instanceof Gesture.TypeAtCaret typing
        ? Optional.of(typing.text())
        : Optional.empty();
  }

  List<Overlay> overlaysOn(Screen screen) {
    // On a page that has just loaded everything is new, which tells nothing.
    boolean samePage = isTheSamePage(screen);
    if (!screen.equals(lastScreen)) {
      lastScreen = screen;
      lastOverlays =
          OverlayDetector.on(screen, e -> samePage && !elementsBefore.containsKey(e.id()));
    }
    List<Overlay> overlays = lastOverlays;
    leftOvers.values().removeIf(old -> overlays.stream().noneMatch(now -> now.continues(old)));
    return overlays.stream().map(this::withItsAge).toList();
  }

  private Overlay withItsAge(Overlay overlay) {
    boolean leftOver = leftOvers.containsKey(overlay.surface().id());
    return new Overlay(
        overlay.surface(), overlay.kind(), overlay.text(), overlay.hints(), leftOver);
  }

  /**
   * Whether a new overlay has stood still since the last call, and is not yet kept as it now is.
   */
  boolean hasOverlayToKeep(Screen screen) {
    List<Overlay> overlays = overlaysOn(screen);
    Map<String, Element> previous = lastSurfaces;
    lastSurfaces = overlays.stream().collect(toMap(Overlay::identity, Overlay::surface));
    return overlays.stream()
        .filter(this::isWorthKeeping)
        .anyMatch(overlay -> stoodStill(overlay.surface(), previous.get(overlay.identity())));
  }

  private static boolean stoodStill(Element now, @Nullable Element earlier) {
    return earlier != null && earlier.box().equals(now.box()) && earlier.opacity() == now.opacity();
  }

  void keepOverlaysOf(Frame frame) {
    for (Overlay overlay : frame.overlays()) {
      if (isWorthKeeping(overlay) && frame.isSteady(overlay.surface())) {
        kept.put(overlay.surface().id(), new Observation.TransientOverlay(frame, overlay));
      }
    }
  }

  List<Observation.TransientOverlay> transientOverlays() {
    return List.copyOf(kept.values());
  }

  void noteChange(Screen screen, Instant now) {
    messages.note(screen, this::isOld, now);
  }

  List<String> goneMessages() {
    return messages.gone();
  }

  /** Whether the element was there before the action, with the same text and state. */
  boolean isOld(Element element) {
    Element earlier = elementsBefore.get(element.id());
    return earlier != null
        && earlier.text().equals(element.text())
        && STATES.stream().allMatch(state -> earlier.is(state) == element.is(state));
  }

  List<Element> newLoadingIndicators(Screen screen) {
    return screen.where(
        e -> screen.isInView(e) && !isOld(e) && LoadingIndicators.isInView(e, screen));
  }

  /** Once the step has timed out, a mere timer is no longer waited for. */
  Optional<PendingResponse> pendingOn(Screen screen, Duration elapsed, boolean timedOut) {
    List<Element> indicators = newLoadingIndicators(screen);
    boolean requesting = screen.has(Trait.AWAITS_AN_ANSWER);
    String reason;
    if (requesting) {
      reason = "a request that it started is unanswered, or is being repeated";
    } else if (!indicators.isEmpty()) {
      reason = "the screen shows that something is loading";
    } else if (!timedOut && expectsAResult(screen, elapsed)) {
      reason = "it has shown no result so far";
    } else {
      return Optional.empty();
    }
    boolean certain = requesting || !indicators.isEmpty();
    boolean changed =
        screen.hasAny(
            e -> (e.isText() || e.isControl()) && isAnAnswer(e) && !indicators.contains(e));
    boolean navigated = !screen.address().equals(before.address());
    return Optional.of(new PendingResponse(reason, certain, this::isOld, changed, navigated));
  }

  private boolean expectsAResult(Screen screen, Duration elapsed) {
    // A loop that ran before may be what notices a pause in typing.
    boolean mayDebounce = typedText().isPresent() && screen.has(Trait.RUNS_A_LOOP);
    boolean mayYetAnswer =
        elapsed.compareTo(mayDebounce ? LONGEST_DEBOUNCE : Waiter.QUIET) < 0
            || screen.has(Trait.HAS_PLANS)
            || screen.with(Trait.DISABLED).stream().anyMatch(this::wasDisabledByItsClick);
    return screen.activity() == Screen.Activity.EXPECTING
        || startedToPulse(screen)
        || (mayYetAnswer && !showsNewWords(screen));
  }

  private boolean wasDisabledByItsClick(Element button) {
    return button.role() == Role.BUTTON
        && gesture
            .flatMap(Gesture::target)
            .filter(clicked -> clicked.id().equals(button.id()) && !clicked.is(Trait.DISABLED))
            .isPresent();
  }

  /** A new animation may be a sign of work, or only an ornament. */
  private boolean startedToPulse(Screen screen) {
    List<String> earlier = before.with(Trait.PULSING).stream().map(Element::id).toList();
    return isTheSamePage(screen)
        && screen.with(Trait.PULSING).stream()
            .anyMatch(e -> screen.isInView(e) && !earlier.contains(e.id()));
  }

  private boolean isTheSamePage(Screen screen) {
    return !screen.elements().isEmpty() && elementsBefore.containsKey(screen.root().id());
  }

  /** A long timer that comes with new words is mostly the timer that takes them away again. */
  private boolean showsNewWords(Screen screen) {
    return screen.hasAny(e -> e.isText() && isAnAnswer(e) && !screen.isInside(e, Role.FIELD));
  }

  /** A clock's new time is no answer to anything. */
  private boolean isAnAnswer(Element element) {
    return !element.is(Trait.LOOPING) && !isOld(element);
  }

  private boolean isWorthKeeping(Overlay overlay) {
    if (!overlay.mayBeShortLived() || overlay.leftOver()) {
      return false;
    }
    Observation.TransientOverlay earlier = kept.get(overlay.surface().id());
    return earlier == null
        ? kept.size() < MOST_KEPT_OVERLAYS
        : !earlier.overlay().identity().equals(overlay.identity())
            || earlier.overlay().surface().opacity() < overlay.surface().opacity();
  }
}
