package dev.cukesight.act;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Chooser;
import dev.cukesight.find.Labels;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Waits for the element that an action is aimed at: by the tree first, and then by the chooser's
 * eye.
 */
final class Finder {
  private static final int MOST_SCREENS = 4;
  private static final int MOST_CHANGES = 2;

  private final Observer observer;
  private final Optional<Chooser> chooser;

  Finder(Observer observer, Optional<Chooser> chooser) {
    this.observer = observer;
    this.chooser = chooser;
  }

  private record Attempt(ScreenIndex screenIndex, Located located) {}

  Spotted find(Aim aim, boolean mustBeEnabled) {
    Supplier<Attempt> look =
        () -> {
          ScreenIndex screenIndex = new ScreenIndex(observer.look());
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
    if (needsAnEye(aim, attempt.located())) {
      observer.awaitQuiet();
      attempt = look.get();
    }
    if (needsAnEye(aim, attempt.located())) {
      Spotted chosen = choose(aim, chooser.orElseThrow());
      return enabled(aim, chosen, mustBeEnabled);
    }
    if (!isReady(attempt, mustBeEnabled)) {
      attempt = observer.retry(look, next -> isReady(next, mustBeEnabled));
    }
    return enabled(
        aim, new Spotted(attempt.screenIndex(), require(aim, attempt), false), mustBeEnabled);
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

  private boolean needsAnEye(Aim aim, Located located) {
    return chooser.isPresent()
        && aim.described()
            .filter(
                target ->
                    located instanceof Located.Missing
                        || (located instanceof Located.Tie && target.noun() == Noun.ICON))
            .isPresent();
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
    if (attempt.located() instanceof Located.Tie tie) {
      throw new StepUndecided(
          couldNot(aim),
          tie.candidates().size()
              + " things fit:\n"
              + tie.candidates().stream()
                  .limit(8)
                  .map(e -> describe(e, attempt.screenIndex().screen()))
                  .collect(joining("\n")),
          "say which one, as in: I click \"label\" in the \"title\" section, next to \"text\", or the first \"label\".");
    }
    if (attempt.located() instanceof Located.Missing missing) {
      String onACanvas = attempt.screenIndex().doubtOfCanvas(aim.target().flatMap(Target::scope));
      if (aim.target().isPresent() && !onACanvas.isEmpty()) {
        throw unread(aim, onACanvas);
      }
      if (aim.described()
          .filter(
              target ->
                  target.noun() == Noun.ICON
                      || !observer.hasShown(target.label().text())
                      || target.scope().filter(scope -> !scope.place().isLiteral()).isPresent())
          .isPresent()) {
        requireItsQuotes(aim, attempt.screenIndex().screen());
        throw new StepUndecided(
            couldNot(aim),
            "the page calls nothing by those words; " + missing.seen(),
            "quote its label or, for a description, name a model: "
                + ModelSettings.HOW_TO_NAME_ONE
                + ".");
      }
      if (aim.target()
          .filter(target -> isUnrecognised(target, attempt.screenIndex()))
          .isPresent()) {
        throw new StepUndecided(
            couldNot(aim),
            "it may be there, but the page does not mark it as such",
            "click its parts by their labels, or describe them for a model.");
      }
      throw unreached(aim, missing.seen());
    }
    return ((Located.Found) attempt.located()).element();
  }

  /** Components draw icons, sliders, switches and dropdowns in more ways than can be known. */
  private static boolean isUnrecognised(Target target, ScreenIndex screenIndex) {
    return target.noun() == Noun.ICON
        || ((target.noun() == Noun.SLIDER
                || target.noun() == Noun.SWITCH
                || target.noun() == Noun.DROPDOWN)
            && !screenIndex
                .reach()
                .among(
                    Labels.textsReading(
                        target.label(), screenIndex.scopes().elementsIn(target.scope()), false))
                .isEmpty());
  }

  private StepUndecided unread(Aim aim, String doubt) {
    return new StepUndecided(
        couldNot(aim),
        "it was not found; " + doubt,
        "check the label against the screenshot, or have the app expose its controls for accessibility.");
  }

  private StepFailed unreached(Aim aim, String seen) {
    return new StepFailed(
        couldNot(aim),
        "it could not be reached " + observer.patience() + "; " + seen,
        "check the label against the screenshot, and that the earlier steps lead here.");
  }

  /** A model must not find "the red "Delete" button" where nothing says "Delete". */
  private void requireItsQuotes(Aim aim, Screen screen) {
    Target target = aim.described().orElseThrow();
    for (String quoted :
        target.noun() == Noun.ICON && target.label().isQuoted()
            ? List.<String>of()
            : Quotes.in(target.description()).literals()) {
      if (TextSearch.find(quoted, screen.elements()).isEmpty()
          && screen.elements().stream().noneMatch(e -> Words.contains(e.name(), quoted))) {
        if (screen.isMostlyCanvas()) {
          throw unread(aim, new ScreenIndex(screen).doubtOfCanvas(Optional.empty()));
        }
        throw unreached(aim, "nothing says " + Words.quote(quoted));
      }
    }
  }

  private Spotted choose(Aim aim, Chooser eye) {
    requireItsQuotes(aim, observer.look());
    int screens = 1;
    for (int changes = 0; changes < MOST_CHANGES; ) {
      Frame asked = observer.frame();
      Chooser.Choice choice = eye.choose(aim.deed(), asked, Chooser.candidatesOn(asked.screen()));
      if (choice instanceof Chooser.One one) {
        observer.device().perform(new Gesture.Hold(one.element()));
        Frame now = observer.frame();
        Optional<Element> same =
            now.screen()
                .byId(one.element().id())
                .filter(element -> now.showsTheSame(element, asked, one.element()));
        if (same.isPresent()) {
          return new Spotted(new ScreenIndex(now.screen()), same.get(), true);
        }
        changes++;
        continue;
      }
      boolean moreBelow =
          asked.screen().elements().stream()
              .anyMatch(
                  e ->
                      e.isClickable()
                          && e.is(Trait.SCROLLED_AWAY)
                          && e.box().y() > asked.screen().viewport().bottom());
      if (choice instanceof Chooser.None && !moreBelow) {
        throw new StepFailed(
            couldNot(aim),
            "the model finds no such thing: " + choice.reason(),
            "check the description against the screenshot.");
      }
      if (choice instanceof Chooser.Unsure || screens++ == MOST_SCREENS) {
        throw new StepUndecided(
            couldNot(aim),
            "the model could not pick it out: " + choice.reason(),
            "describe it more exactly, quote its label, or scroll to it first.");
      }
      observer.act(new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty()));
    }
    throw new StepUndecided(
        couldNot(aim),
        "it changed each time while the model was choosing",
        "name it by its label, which needs no model, or stop it from changing.");
  }

  private static String describe(Element element, Screen screen) {
    String where =
        screen
            .lineage(element)
            .filter(e -> e.role() == Role.SECTION)
            .findFirst()
            .flatMap(section -> Passage.in(screen.runsIn(section)).stream().findFirst())
            .map(title -> " in " + Words.quote(title.text()))
            .or(
                () ->
                    screen.elements().subList(0, element.index()).stream()
                        .filter(e -> e.role() == Role.HEADING)
                        .reduce((first, second) -> second)
                        .map(heading -> " under " + Words.quote(screen.textOf(heading))))
            .orElse("");
    return "the %s%s (%s)".formatted(element.role().word(), where, element.box());
  }
}
