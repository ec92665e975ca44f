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
import java.util.stream.Collectors;

/** What has come and gone on a screen since one action began. */
final class ChangesSinceAction {
  private static final int MOST_GLIMPSES = 8;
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
  private final boolean typed;
  private final Optional<Element> target;
  private final Map<String, Element> elementsBefore = new HashMap<>();
  private final TransientMessageTracker messages;
  private final Map<String, Overlay> leftOvers = new HashMap<>();
  private final Map<String, Observation.TransientOverlay> glimpses = new LinkedHashMap<>();
  private Map<String, Element> lastSurfaces = Map.of();

  ChangesSinceAction(Screen before, List<Overlay> layersBefore, Optional<Gesture> gesture) {
    typed =
        gesture
            .filter(made -> made instanceof Gesture.Fill || made instanceof Gesture.TypeAtCaret)
            .isPresent();
    target = gesture.flatMap(Gesture::target);
    this.before = before;
    before.elements().forEach(element -> elementsBefore.put(element.id(), element));
    messages = new TransientMessageTracker(before, typed);
    layersBefore.stream()
        .filter(Overlay::mayBeShortLived)
        .forEach(overlay -> leftOvers.put(overlay.surface().id(), overlay));
  }

  List<Overlay> overlaysOn(Screen screen) {
    // On a page that has just loaded everything is new, which tells nothing.
    boolean samePage = isTheSamePage(screen);
    List<Overlay> layers =
        OverlayDetector.on(
            screen, element -> samePage && !elementsBefore.containsKey(element.id()));
    Map<String, Overlay> bySurface =
        layers.stream()
            .collect(
                toMap(
                    overlay -> overlay.surface().id(), overlay -> overlay, (first, twin) -> first));
    leftOvers
        .values()
        .removeIf(
            old ->
                Optional.ofNullable(bySurface.get(old.surface().id()))
                    .filter(overlay -> overlay.continues(old))
                    .isEmpty());
    return layers.stream()
        .map(
            overlay ->
                new Overlay(
                    overlay.surface(),
                    overlay.kind(),
                    overlay.text(),
                    overlay.hints(),
                    leftOvers.containsKey(overlay.surface().id())))
        .toList();
  }

  /**
   * Whether something new has stood still since the last call, and is not yet kept as it now is.
   */
  boolean showsSomethingToKeep(List<Overlay> layers) {
    Map<String, Element> previous = lastSurfaces;
    lastSurfaces = layers.stream().collect(Collectors.toMap(Overlay::identity, Overlay::surface));
    return layers.stream()
        .filter(this::isWorthKeeping)
        .anyMatch(
            overlay -> {
              Element earlier = previous.get(overlay.identity());
              return earlier != null
                  && earlier.box().equals(overlay.surface().box())
                  && earlier.opacity() == overlay.surface().opacity();
            });
  }

  void keep(Frame frame) {
    for (Overlay overlay : frame.overlays()) {
      if (isWorthKeeping(overlay) && frame.isSteady(overlay.surface())) {
        glimpses.put(overlay.surface().id(), new Observation.TransientOverlay(frame, overlay));
      }
    }
  }

  List<Observation.TransientOverlay> glimpses() {
    return List.copyOf(glimpses.values());
  }

  void noteChange(Screen screen, Instant now) {
    messages.note(screen, this::isOld, now);
  }

  List<String> briefMessages() {
    return messages.gone();
  }

  /** Whether it was there before the action, with the same text and state. */
  boolean isOld(Element element) {
    Element earlier = elementsBefore.get(element.id());
    return earlier != null
        && earlier.text().equals(element.text())
        && STATES.stream().allMatch(state -> earlier.is(state) == element.is(state));
  }

  List<Element> newLoadingSigns(Screen screen) {
    return LoadingIndicators.on(screen, element -> !isOld(element));
  }

  /**
   * @param timedOut the timeout has passed, so a mere timer is no longer waited for
   */
  Optional<PendingResponse> pendingOn(Screen screen, Duration elapsed, boolean timedOut) {
    List<Element> signs = newLoadingSigns(screen);
    boolean asks = screen.has(Trait.AWAITS_AN_ANSWER);
    boolean changed =
        screen.elements().stream()
            .anyMatch(
                e ->
                    (e.role() == Role.TEXT || e.role().isControl())
                        && !isOld(e)
                        && !signs.contains(e));
    boolean expects =
        screen.activity() == Screen.Activity.EXPECTING
            || startedToMove(screen)
            || (mayYetAnswer(screen, elapsed) && !showsNewWords(screen));
    if (!asks && signs.isEmpty() && (timedOut || !expects)) {
      return Optional.empty();
    }
    String reason =
        asks
            ? "a request that it started is unanswered, or is being repeated"
            : signs.isEmpty()
                ? "it has shown no result so far"
                : "the screen shows that something is loading";
    return Optional.of(
        new PendingResponse(
            reason,
            asks || !signs.isEmpty(),
            this::isOld,
            changed,
            !screen.address().equals(before.address())));
  }

  private boolean mayYetAnswer(Screen screen, Duration elapsed) {
    // A loop that ran before may be what notices a pause in typing.
    return elapsed.compareTo(
                typed && screen.has(Trait.RUNS_A_LOOP) ? LONGEST_DEBOUNCE : ScreenObserver.QUIET)
            < 0
        || screen.has(Trait.HAS_PLANS)
        || screen.with(Trait.DISABLED).stream()
            .anyMatch(e -> e.role() == Role.BUTTON && wasDisabledByItsClick(e));
  }

  private boolean wasDisabledByItsClick(Element button) {
    return target
        .filter(clicked -> clicked.id().equals(button.id()) && !clicked.is(Trait.DISABLED))
        .isPresent();
  }

  /** It may be a sign of work, or only an ornament. */
  private boolean startedToMove(Screen screen) {
    List<Element> earlier = before.with(Trait.PULSING);
    return isTheSamePage(screen)
        && screen.with(Trait.PULSING).stream()
            .anyMatch(
                e ->
                    screen.isInView(e)
                        && earlier.stream().noneMatch(old -> old.id().equals(e.id())));
  }

  private boolean isTheSamePage(Screen screen) {
    return !screen.elements().isEmpty()
        && elementsBefore.containsKey(screen.elements().get(0).id());
  }

  /** A long timer that comes with new words is mostly the one that takes them away again. */
  private boolean showsNewWords(Screen screen) {
    return screen.elements().stream()
        .anyMatch(
            e ->
                e.role() == Role.TEXT
                    && !isOld(e)
                    && screen.lineage(e).noneMatch(outer -> outer.role() == Role.FIELD));
  }

  private boolean isWorthKeeping(Overlay overlay) {
    if (!overlay.mayBeShortLived() || overlay.leftOver()) {
      return false;
    }
    Observation.TransientOverlay kept = glimpses.get(overlay.surface().id());
    return kept == null
        ? glimpses.size() < MOST_GLIMPSES
        : !kept.overlay().identity().equals(overlay.identity())
            || kept.overlay().surface().opacity() < overlay.surface().opacity();
  }
}
