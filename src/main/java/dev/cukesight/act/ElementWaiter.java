package dev.cukesight.act;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Waits for the element that an action is aimed at, and says whose fault it is when there is none.
 */
final class ElementWaiter {

  private static final int MOST_SCROLLS = 30;

  private final ScreenObserver observer;
  private final Optional<SavedTargetLookup> chooser;

  ElementWaiter(ScreenObserver observer, Optional<SavedTargetLookup> chooser) {
    this.observer = observer;
    this.chooser = chooser;
  }

  private record Attempt(ScreenIndex screenIndex, LocatorResult located) {}

  /**
   * @param canHandOver only the proof that the app is wrong is then worth the timeout
   */
  ResolvedElement find(ElementQuery query, boolean mustBeEnabled, boolean canHandOver) {
    Supplier<Attempt> look =
        () -> {
          ScreenIndex screenIndex = ScreenIndex.of(observer);
          return new Attempt(screenIndex, query.finder().apply(screenIndex));
        };
    Attempt attempt = look.get();
    boolean counted = hasCounted(query, attempt);
    if (counted
        && query.target().filter(target -> target.ordinal() < 0).isPresent()
        && attempt.located() instanceof LocatorResult.Found last
        && attempt
            .screenIndex()
            .screen()
            .lineage(last.element())
            .anyMatch(e -> e.is(Trait.SIDEWAYS) && e.is(Trait.INCOMPLETE))) {
      throw uncountable(query);
    }

    if (attempt.screenIndex().screen().canBeExplored()
        && (counted || attempt.located() instanceof LocatorResult.Missing)) {
      attempt = byScrolling(query, counted);
    }
    if (attempt.located() instanceof LocatorResult.Found found
        && isAboutToBeReplaced(found, attempt)) {
      attempt =
          observer.retry(
              look,
              next ->
                  !(next.located() instanceof LocatorResult.Found still
                      && isAboutToBeReplaced(still, next)));
    }
    if (attempt.located() instanceof LocatorResult.Missing
        && hoverOverItsRow(query, attempt.screenIndex())) {
      attempt = look.get();
    }
    if (canHandOver && !isReady(attempt, mustBeEnabled)) {
      observer.awaitResponse();
      observer.awaitQuiet();
      attempt = look.get();
    }
    Optional<ResolvedElement> chosen =
        attempt.located() instanceof LocatorResult.Found ? Optional.empty() : savedChoice(query);
    if (chosen.isPresent()) {
      return enabled(query, chosen.get(), mustBeEnabled);
    }
    boolean handsOver =
        canHandOver
            && attempt.located() instanceof LocatorResult.Missing
            && !isProvenAbsent(query, attempt.screenIndex());
    if (!handsOver && !isReady(attempt, mustBeEnabled)) {
      attempt = observer.retry(look, next -> isReady(next, mustBeEnabled));
    }
    if (attempt.located() instanceof LocatorResult.Missing
        && isProvenAbsent(query, attempt.screenIndex())
        && mayDrawMore(attempt.screenIndex().screen())) {
      attempt = scrollUntilThereIs(query) ? look.get() : attempt;
    }
    return enabled(
        query, new ResolvedElement(attempt.screenIndex(), require(query, attempt)), mustBeEnabled);
  }

  private boolean isAboutToBeReplaced(LocatorResult.Found found, Attempt attempt) {
    return observer.isAboutToBeReplaced(found.element(), attempt.screenIndex().screen());
  }

  private static boolean mayDrawMore(Screen screen) {
    return !screen.isNativeApp()
        && screen.elements().stream().anyMatch(e -> e.is(Trait.SCROLLED_AWAY));
  }

  /** A feed or a long list has more only once it is scrolled. Returns whether the element came. */
  boolean scrollUntilThereIs(ElementQuery query) {
    Screen screen = observer.settle();
    for (int scrolls = 0;
        query.finder().apply(new ScreenIndex(screen)) instanceof LocatorResult.Missing;
        scrolls++) {
      Screen before = screen;
      screen =
          observer
              .act(before, new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty()))
              .orElse(before);
      if (scrolls == MOST_SCROLLS && screen.elements().size() != before.elements().size()) {
        throw new StepUndecided(
            EscalationCause.NOT_MADE_OUT,
            couldNot(query),
            "the page still loaded more after %d screens".formatted(MOST_SCROLLS),
            "search for it, or filter the list first.");
      }
      if (scrolls == MOST_SCROLLS || screen.appearance().equals(before.appearance())) {
        return false;
      }
    }
    return true;
  }

  /** Many lists show a row's controls only under the pointer. */
  private boolean hoverOverItsRow(ElementQuery query, ScreenIndex screenIndex) {
    Optional<Scope> scope = query.target().flatMap(Target::scope);
    if (scope.isEmpty()
        || !observer.device().abilities().contains(DeviceAbility.HOVER)
        || observer.device().info().isAPhone()) {
      return false;
    }
    Screen screen = screenIndex.screen();
    List<Element> rows = screen.outermost(screenIndex.scopes().elementsIn(scope));
    Optional<Element> text =
        rows.stream()
            .filter(row -> rows.size() == 1 && row.is(Trait.ROW))
            .flatMap(row -> screen.runsIn(row).stream())
            .filter(
                run ->
                    !run.is(Trait.BLOCKED)
                        && !run.is(Trait.CLIPPED)
                        && screenIndex.actionability().isActionable(run))
            .findFirst();
    return text.isPresent()
        && observer
            .act(screen, new Gesture.Point(Action.PointerGesture.HOVER, text.get()))
            .isPresent();
  }

  private Optional<ResolvedElement> savedChoice(ElementQuery query) {
    return chooser
        .filter(saved -> query.described().isPresent() && saved.hasChoices())
        .flatMap(
            saved -> {
              Frame frame = observer.frame();
              return saved
                  .choose(query.description(), frame)
                  .map(element -> new ResolvedElement(new ScreenIndex(frame.screen()), element));
            });
  }

  /** A phone lists only what is in view. The list is left where the thing is, or else as it was. */
  private Attempt byScrolling(ElementQuery query, boolean counted) {
    ScreenIndex screenIndex =
        new ScreenIndex(
            observer.explore(
                screen ->
                    !counted
                        && !(query.finder().apply(new ScreenIndex(screen))
                            instanceof LocatorResult.Missing)));
    LocatorResult located = query.finder().apply(screenIndex);
    Attempt attempt = new Attempt(screenIndex, located);
    if (hasCounted(query, attempt)
        && screenIndex.screen().canBeExplored()
        && !(located instanceof LocatorResult.Found found
            && isInNoList(found.element(), screenIndex.screen()))) {
      throw uncountable(query);
    }
    if (located instanceof LocatorResult.Missing) {
      observer.device().perform(new Gesture.ScrollBack());
    }
    return attempt;
  }

  private static boolean hasCounted(ElementQuery query, Attempt attempt) {
    return query
        .target()
        .filter(
            target ->
                new Locator(target, attempt.screenIndex())
                    .usedOrdinal(attempt.located().elements()))
        .isPresent();
  }

  private StepUndecided uncountable(ElementQuery query) {
    return new StepUndecided(
        couldNot(query),
        "the list could not be scrolled through, so its items cannot be counted",
        "name the item by its text.");
  }

  private static boolean isInNoList(Element element, Screen screen) {
    return screen.lineage(element).noneMatch(screen::canBeExplored);
  }

  String couldNot(ElementQuery query) {
    return "Could not %s on %s.".formatted(query.description(), observer.device().info().title());
  }

  private static boolean isReady(Attempt attempt, boolean mustBeEnabled) {
    return attempt.located() instanceof LocatorResult.Found found
        ? !(mustBeEnabled && isDisabled(attempt.screenIndex(), found.element()))
        : attempt.located() instanceof LocatorResult.Tie
            && attempt.screenIndex().screen().activity().isAtRest();
  }

  private static boolean isDisabled(ScreenIndex screenIndex, Element element) {
    return new ElementStateReader(screenIndex).isDisabled(element) == Truth.TRUE;
  }

  private ResolvedElement enabled(
      ElementQuery query, ResolvedElement resolved, boolean mustBeEnabled) {
    if (mustBeEnabled && isDisabled(resolved.screenIndex(), resolved.element())) {
      throw new StepFailed(
          couldNot(query),
          "it was not enabled " + observer.timeoutText(),
          "check that the earlier steps fill in everything that is required.");
    }
    return resolved;
  }

  private Element require(ElementQuery query, Attempt attempt) {
    if (attempt.located() instanceof LocatorResult.Found found) {
      return found.element();
    }
    if (attempt.located() instanceof LocatorResult.Tie tie) {
      throw StepUndecided.tie(
          new Problem(
              couldNot(query),
              tie.candidates().size() + " things fit",
              "say which one, as in: I click \"label\" in the \"title\" section, next to \"text\", or the first \"label\"."),
          tie.candidates());
    }
    LocatorResult.Missing missing = (LocatorResult.Missing) attempt.located();
    ScreenIndex screenIndex = attempt.screenIndex();
    String onACanvas = screenIndex.doubtOfCanvas(query.target().flatMap(Target::scope));
    if (query.target().isPresent() && !onACanvas.isEmpty()) {
      throw new StepUndecided(
          EscalationCause.NOT_MADE_OUT,
          couldNot(query),
          "it was not found; " + onACanvas,
          "check the label against the screenshot, or have the app expose its controls for accessibility.");
    }
    Optional<PendingResponse> pending =
        observer.pendingOn(screenIndex.screen()).filter(PendingResponse::certain);
    if (pending.isPresent() && isProvenAbsent(query, screenIndex)) {
      throw new StepUndecided(
          couldNot(query),
          "it is not there, and " + pending.get().describe(),
          "raise cukesight.timeout if the app is only slow.");
    }
    if (isProvenAbsent(query, screenIndex)) {
      throw new StepFailed(
          couldNot(query),
          "it could not be reached " + observer.timeoutText() + "; " + missing.seen(),
          "check the label against the screenshot, and that the earlier steps lead here.");
    }
    boolean loose = query.target().filter(target -> !target.isLiteral()).isPresent();
    throw new StepUndecided(
        loose ? EscalationCause.LOOSE_READING : EscalationCause.NOT_MADE_OUT,
        couldNot(query),
        (loose ? "the page calls nothing by those words" : "it could not be made out")
            + (missing.seen().isEmpty() ? "" : "; " + missing.seen()),
        "quote its whole label, as the screenshot shows it.");
  }

  private static boolean isProvenAbsent(ElementQuery query, ScreenIndex screenIndex) {
    return query.target().filter(new AbsenceProof(screenIndex)::provesAbsent).isPresent();
  }
}
