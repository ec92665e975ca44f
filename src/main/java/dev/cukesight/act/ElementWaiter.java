package dev.cukesight.act;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Scroller;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Waits for the element of an action, and says whose fault it is when there is none. */
record ElementWaiter(ScreenObserver observer, Optional<SavedTargetLookup> savedTargets) {
  private static final int MOST_SCROLLS = 30;

  /** What a query gave on one screen. */
  private record Lookup(ElementQuery query, ScreenIndex index, LocatorResult result) {
    Lookup(ElementQuery query, ScreenIndex index) {
      this(query, index, query.locate(index));
    }

    boolean isMissing() {
      return result instanceof LocatorResult.Missing;
    }

    boolean found(Predicate<Element> test) {
      return result instanceof LocatorResult.Found found && test.test(found.element());
    }

    boolean foundInside(Predicate<Element> container) {
      return found(element -> index.screen().isInside(element, container));
    }

    boolean isDisabled() {
      return found(element -> index.states().isDisabled(element) == Truth.TRUE);
    }

    boolean isProvenAbsent() {
      return isMissing()
          && query.target().filter(new AbsenceProof(index)::provesAbsent).isPresent();
    }

    boolean usedOrdinal() {
      return query
          .target()
          .filter(target -> new Locator(target, index).usedOrdinal(result.elements()))
          .isPresent();
    }

    /** Whether waiting longer would change nothing. */
    boolean isFinal(boolean mustBeEnabled) {
      return result instanceof LocatorResult.Tie
          ? index.screen().activity().isAtRest()
          : !isMissing() && !(mustBeEnabled && isDisabled());
    }
  }

  /** With a takeover ready, only a proof that the app is wrong is worth the timeout. */
  ResolvedElement find(ElementQuery query, boolean mustBeEnabled, Handover handover) {
    boolean canHandOver = handover != Handover.NONE;
    observer.device().expectGesture();
    Lookup lookup = throughPhoneLists(look(query));
    if (isAboutToBeReplaced(lookup)) {
      lookup = observer.waiter().until(() -> look(query), next -> !isAboutToBeReplaced(next));
    }
    if (lookup.isMissing() && hoverOverItsRow(lookup)) {
      lookup = look(query);
    }
    if (canHandOver && !lookup.isFinal(mustBeEnabled)) {
      observer.waiter().awaitResponse();
      if (handover == Handover.TO_THE_MODEL) {
        observer.waiter().awaitQuiet();
      }
      lookup = look(query);
    }
    if (!(lookup.result() instanceof LocatorResult.Found)) {
      Optional<Lookup> saved = savedChoice(query);
      if (saved.isPresent()) {
        return require(saved.get(), mustBeEnabled);
      }
    }
    boolean handsOver = canHandOver && lookup.isMissing() && !lookup.isProvenAbsent();
    if (!handsOver && !lookup.isFinal(mustBeEnabled)) {
      lookup = observer.waiter().until(() -> look(query), next -> next.isFinal(mustBeEnabled));
    }
    Screen screen = lookup.index().screen();
    boolean mayDrawMore = !screen.isNativeApp() && screen.has(Trait.SCROLLED_AWAY);
    if (lookup.isProvenAbsent() && mayDrawMore && scrollUntilFound(query)) {
      lookup = look(query);
    }
    return require(lookup, mustBeEnabled);
  }

  private Lookup look(ElementQuery query) {
    return new Lookup(query, ScreenIndex.of(observer));
  }

  private boolean isAboutToBeReplaced(Lookup lookup) {
    return lookup.found(
        element -> observer.waiter().isAboutToBeReplaced(element, lookup.index().screen()));
  }

  /** A feed or a long list draws more only as it scrolls. Returns whether the element appeared. */
  boolean scrollUntilFound(ElementQuery query) {
    Gesture.Scroll down = new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty());
    Screen start = observer.waiter().settle();
    Scroller.Stop stop =
        observer.scroller().until(start, screen -> down, MOST_SCROLLS + 1, now -> isOn(now, query));
    if (stop == Scroller.Stop.STILL_LOADING) {
      throw new StepUndecided(
          EscalationCause.NOT_MADE_OUT,
          couldNot(query.description()),
          "the page still loaded more after %d screens".formatted(MOST_SCROLLS),
          "search for it, or filter the list first.");
    }
    return stop == Scroller.Stop.FOUND;
  }

  private static boolean isOn(Screen screen, ElementQuery query) {
    return !new Lookup(query, new ScreenIndex(screen)).isMissing();
  }

  /** Many lists show a row's controls only under the pointer. */
  private boolean hoverOverItsRow(Lookup lookup) {
    Optional<Scope> scope = lookup.query().target().flatMap(Target::scope);
    Device device = observer.device();
    if (scope.isEmpty()
        || !device.abilities().contains(DeviceAbility.HOVER)
        || device.info().isAPhone()) {
      return false;
    }
    Screen screen = lookup.index().screen();
    List<Element> rows = screen.outermost(lookup.index().elementsIn(scope));
    return rows.stream()
        .filter(row -> rows.size() == 1 && row.is(Trait.ROW))
        .flatMap(row -> screen.runsIn(row).stream())
        .filter(run -> !run.isAny(Trait.BLOCKED, Trait.CLIPPED))
        .filter(lookup.index().actionability()::isActionable)
        .findFirst()
        .flatMap(run -> observer.act(screen, new Gesture.Point(Action.PointerGesture.HOVER, run)))
        .isPresent();
  }

  private Optional<Lookup> savedChoice(ElementQuery query) {
    if (savedTargets.isEmpty() || !query.isDescribed() || !savedTargets.get().hasChoices()) {
      return Optional.empty();
    }
    Frame frame = observer.frame();
    return savedTargets
        .get()
        .choose(query.description(), frame)
        .map(LocatorResult.Found::new)
        .map(found -> new Lookup(query, new ScreenIndex(frame.screen()), found));
  }

  /** A phone's tree has only the rows in view. A list that lacks the element is scrolled back. */
  private Lookup throughPhoneLists(Lookup first) {
    ElementQuery query = first.query();
    boolean counts = first.usedOrdinal();
    boolean countsFromTheEnd = counts && query.target().orElseThrow().ordinal() < 0;
    if (countsFromTheEnd
        && first.foundInside(e -> e.is(Trait.SIDEWAYS) && e.is(Trait.INCOMPLETE))) {
      throw uncountable(query);
    }
    if (!first.index().screen().canBeExplored() || !(counts || first.isMissing())) {
      return first;
    }
    Screen screen = observer.scroller().explore(now -> !counts && isOn(now, query));
    Lookup lookup = new Lookup(query, new ScreenIndex(screen));
    boolean isInNoList = lookup.found(element -> !screen.isInside(element, screen::canBeExplored));
    if (lookup.usedOrdinal() && screen.canBeExplored() && !isInNoList) {
      throw uncountable(query);
    }
    if (lookup.isMissing()) {
      observer.scroller().scrollBack();
    }
    return lookup;
  }

  private StepUndecided uncountable(ElementQuery query) {
    return new StepUndecided(
        couldNot(query.description()),
        "the list could not be scrolled through, so its items cannot be counted",
        "name the item by its text.");
  }

  String couldNot(String description) {
    return "Could not %s on %s.".formatted(description, observer.device().info().title());
  }

  private ResolvedElement require(Lookup lookup, boolean mustBeEnabled) {
    String wanted = couldNot(lookup.query().description());
    List<Element> elements = lookup.result().elements();
    if (lookup.result() instanceof LocatorResult.Missing missing) {
      reportMissing(lookup, wanted, missing.seen());
    }
    if (lookup.result() instanceof LocatorResult.Tie) {
      String advice =
          "say which one, as in: I click \"label\" in the \"title\" section, next to \"text\", or the first \"label\".";
      throw StepUndecided.tie(
          new Problem(wanted, elements.size() + " things fit", advice), elements);
    }
    if (mustBeEnabled && lookup.isDisabled()) {
      throw new StepFailed(
          wanted,
          "it was not enabled " + observer.waiter().timeoutText(),
          "check that the earlier steps fill in everything that is required.");
    }
    return new ResolvedElement(lookup.index(), elements.get(0));
  }

  /** Fails the step if the absence is proven, and leaves it undecided if not. */
  private void reportMissing(Lookup lookup, String wanted, String seen) {
    Optional<Target> target = lookup.query().target();
    String onACanvas = lookup.index().doubtOfCanvas(target.flatMap(Target::scope));
    if (target.isPresent() && !onACanvas.isEmpty()) {
      throw new StepUndecided(
          EscalationCause.NOT_MADE_OUT,
          wanted,
          "it was not found; " + onACanvas,
          "check the label against the screenshot, or have the app expose its controls for accessibility.");
    }
    if (lookup.isProvenAbsent()) {
      Optional<PendingResponse> pending =
          observer.waiter().pendingOn(lookup.index().screen()).filter(PendingResponse::certain);
      if (pending.isPresent()) {
        throw new StepUndecided(
            wanted,
            "it is not there, and " + pending.get().describe(),
            "raise cukesight.timeout if the app is only slow.");
      }
      throw new StepFailed(
          wanted,
          "it could not be reached " + observer.waiter().timeoutText() + "; " + seen,
          "check the label against the screenshot, and that the earlier steps lead here.");
    }
    boolean loose = target.filter(named -> !named.isLiteral()).isPresent();
    throw new StepUndecided(
        loose ? EscalationCause.LOOSE_READING : EscalationCause.NOT_MADE_OUT,
        wanted,
        (loose ? "the page calls nothing by those words" : "it could not be made out")
            + (seen.isEmpty() ? "" : "; " + seen),
        "quote its whole label, as the screenshot shows it.");
  }
}
