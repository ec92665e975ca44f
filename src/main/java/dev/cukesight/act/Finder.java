package dev.cukesight.act;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Absence;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Pending;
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
final class Finder {

  private static final int MOST_SCROLLS = 30;

  private final Observer observer;
  private final Optional<Chooser> chooser;

  Finder(Observer observer, Optional<Chooser> chooser) {
    this.observer = observer;
    this.chooser = chooser;
  }

  private record Attempt(ScreenIndex screenIndex, Located located) {}

  /**
   * @param canHandOver only the proof that the app is wrong is then worth the timeout
   */
  Spotted find(Aim aim, boolean mustBeEnabled, boolean canHandOver) {
    Supplier<Attempt> look =
        () -> {
          ScreenIndex screenIndex = ScreenIndex.of(observer);
          return new Attempt(screenIndex, aim.finder().apply(screenIndex));
        };
    Attempt attempt = look.get();
    boolean counted = hasCounted(aim, attempt);
    if (counted
        && aim.target().filter(target -> target.ordinal() < 0).isPresent()
        && attempt.located() instanceof Located.Found last
        && attempt
            .screenIndex()
            .screen()
            .lineage(last.element())
            .anyMatch(e -> e.is(Trait.SIDEWAYS) && e.is(Trait.INCOMPLETE))) {
      throw uncountable(aim);
    }

    if (attempt.screenIndex().screen().canBeExplored()
        && (counted || attempt.located() instanceof Located.Missing)) {
      attempt = byScrolling(aim, counted);
    }
    if (attempt.located() instanceof Located.Found found && isAboutToBeReplaced(found, attempt)) {
      attempt =
          observer.retry(
              look,
              next ->
                  !(next.located() instanceof Located.Found still
                      && isAboutToBeReplaced(still, next)));
    }
    if (attempt.located() instanceof Located.Missing
        && hoverOverItsRow(aim, attempt.screenIndex())) {
      attempt = look.get();
    }
    if (canHandOver && !isReady(attempt, mustBeEnabled)) {
      observer.awaitTheAnswer();
      observer.awaitQuiet();
      attempt = look.get();
    }
    Optional<Spotted> chosen =
        attempt.located() instanceof Located.Found ? Optional.empty() : savedChoice(aim);
    if (chosen.isPresent()) {
      return enabled(aim, chosen.get(), mustBeEnabled);
    }
    boolean handsOver =
        canHandOver
            && attempt.located() instanceof Located.Missing
            && !isProvenAbsent(aim, attempt.screenIndex());
    if (!handsOver && !isReady(attempt, mustBeEnabled)) {
      attempt = observer.retry(look, next -> isReady(next, mustBeEnabled));
    }
    if (attempt.located() instanceof Located.Missing
        && isProvenAbsent(aim, attempt.screenIndex())
        && mayDrawMore(attempt.screenIndex().screen())) {
      attempt = scrollUntilThereIs(aim) ? look.get() : attempt;
    }
    return enabled(aim, new Spotted(attempt.screenIndex(), require(aim, attempt)), mustBeEnabled);
  }

  private boolean isAboutToBeReplaced(Located.Found found, Attempt attempt) {
    return observer.isAboutToBeReplaced(found.element(), attempt.screenIndex().screen());
  }

  private static boolean mayDrawMore(Screen screen) {
    return !screen.isUnstyled()
        && screen.elements().stream().anyMatch(e -> e.is(Trait.SCROLLED_AWAY));
  }

  /** A feed or a long list has more only once it is scrolled. Returns whether the element came. */
  boolean scrollUntilThereIs(Aim aim) {
    Screen screen = observer.settle();
    for (int scrolls = 0;
        aim.finder().apply(new ScreenIndex(screen)) instanceof Located.Missing;
        scrolls++) {
      Screen before = screen;
      screen =
          observer
              .act(before, new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty()))
              .orElse(before);
      if (scrolls == MOST_SCROLLS && screen.elements().size() != before.elements().size()) {
        throw new StepUndecided(
            Cause.NOT_MADE_OUT,
            couldNot(aim),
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
  private boolean hoverOverItsRow(Aim aim, ScreenIndex screenIndex) {
    Optional<Scope> scope = aim.target().flatMap(Target::scope);
    if (scope.isEmpty()
        || !observer.device().abilities().contains(Ability.HOVER)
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
                        && screenIndex.reach().includes(run))
            .findFirst();
    return text.isPresent()
        && observer.act(screen, new Gesture.Point(Action.Manner.HOVER, text.get())).isPresent();
  }

  private Optional<Spotted> savedChoice(Aim aim) {
    return chooser
        .filter(saved -> aim.described().isPresent() && saved.hasChoices())
        .flatMap(
            saved -> {
              Frame frame = observer.frame();
              return saved
                  .choose(aim.deed(), frame)
                  .map(element -> new Spotted(new ScreenIndex(frame.screen()), element));
            });
  }

  /** A phone lists only what is in view. The list is left where the thing is, or else as it was. */
  private Attempt byScrolling(Aim aim, boolean counted) {
    ScreenIndex screenIndex =
        new ScreenIndex(
            observer.explore(
                screen ->
                    !counted
                        && !(aim.finder().apply(new ScreenIndex(screen))
                            instanceof Located.Missing)));
    Located located = aim.finder().apply(screenIndex);
    Attempt attempt = new Attempt(screenIndex, located);
    if (hasCounted(aim, attempt)
        && screenIndex.screen().canBeExplored()
        && !(located instanceof Located.Found found
            && isInNoList(found.element(), screenIndex.screen()))) {
      throw uncountable(aim);
    }
    if (located instanceof Located.Missing) {
      observer.device().perform(new Gesture.ScrollBack());
    }
    return attempt;
  }

  private static boolean hasCounted(Aim aim, Attempt attempt) {
    return aim.target()
        .filter(
            target ->
                new Locator(target, attempt.screenIndex()).hasCounted(attempt.located().elements()))
        .isPresent();
  }

  private StepUndecided uncountable(Aim aim) {
    return new StepUndecided(
        couldNot(aim),
        "the list could not be scrolled through, so its items cannot be counted",
        "name the item by its text.");
  }

  private static boolean isInNoList(Element element, Screen screen) {
    return screen.lineage(element).noneMatch(screen::canBeExplored);
  }

  String couldNot(Aim aim) {
    return "Could not %s on %s.".formatted(aim.deed(), observer.device().info().title());
  }

  private static boolean isReady(Attempt attempt, boolean mustBeEnabled) {
    return attempt.located() instanceof Located.Found found
        ? !(mustBeEnabled && isDisabled(attempt.screenIndex(), found.element()))
        : attempt.located() instanceof Located.Tie
            && attempt.screenIndex().screen().activity().isAtRest();
  }

  private static boolean isDisabled(ScreenIndex screenIndex, Element element) {
    return new States(screenIndex).isDisabled(element) == Truth.TRUE;
  }

  private Spotted enabled(Aim aim, Spotted spotted, boolean mustBeEnabled) {
    if (mustBeEnabled && isDisabled(spotted.screenIndex(), spotted.element())) {
      throw new StepFailed(
          couldNot(aim),
          "it was not enabled " + observer.patience(),
          "check that the earlier steps fill in everything that is required.");
    }
    return spotted;
  }

  private Element require(Aim aim, Attempt attempt) {
    if (attempt.located() instanceof Located.Found found) {
      return found.element();
    }
    if (attempt.located() instanceof Located.Tie tie) {
      throw StepUndecided.tie(
          new Problem(
              couldNot(aim),
              tie.candidates().size() + " things fit",
              "say which one, as in: I click \"label\" in the \"title\" section, next to \"text\", or the first \"label\"."),
          tie.candidates());
    }
    Located.Missing missing = (Located.Missing) attempt.located();
    ScreenIndex screenIndex = attempt.screenIndex();
    String onACanvas = screenIndex.doubtOfCanvas(aim.target().flatMap(Target::scope));
    if (aim.target().isPresent() && !onACanvas.isEmpty()) {
      throw new StepUndecided(
          Cause.NOT_MADE_OUT,
          couldNot(aim),
          "it was not found; " + onACanvas,
          "check the label against the screenshot, or have the app expose its controls for accessibility.");
    }
    Optional<Pending> pending = observer.pendingOn(screenIndex.screen()).filter(Pending::certain);
    if (pending.isPresent() && isProvenAbsent(aim, screenIndex)) {
      throw new StepUndecided(
          couldNot(aim),
          "it is not there, and " + pending.get().describe(),
          "raise cukesight.timeout if the app is only slow.");
    }
    if (isProvenAbsent(aim, screenIndex)) {
      throw new StepFailed(
          couldNot(aim),
          "it could not be reached " + observer.patience() + "; " + missing.seen(),
          "check the label against the screenshot, and that the earlier steps lead here.");
    }
    boolean loose = aim.target().filter(target -> !target.isLiteral()).isPresent();
    throw new StepUndecided(
        loose ? Cause.LOOSE_READING : Cause.NOT_MADE_OUT,
        couldNot(aim),
        (loose ? "the page calls nothing by those words" : "it could not be made out")
            + (missing.seen().isEmpty() ? "" : "; " + missing.seen()),
        "quote its whole label, as the screenshot shows it.");
  }

  private static boolean isProvenAbsent(Aim aim, ScreenIndex screenIndex) {
    return aim.target().filter(new Absence(screenIndex)::isProvenOf).isPresent();
  }
}
