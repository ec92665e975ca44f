package dev.cukesight.judge.check;

import dev.cukesight.find.Locator;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a phone's tree leaves out, and which answers that puts in doubt. */
record OffscreenRowsGuard(CheckContext sight) {
  CheckResult weigh(Check check, CheckResult result) {
    Screen screen = sight.screen();
    if (!isAboutThePage(check) || result.holds() == Truth.UNKNOWN) {
      return result;
    }
    boolean counted =
        check instanceof Check.OfElement ofElement
            && new Locator(ofElement.target(), sight.screenIndex()).usedOrdinal(result.elements());
    if (result.holds() == Truth.TRUE
        && needsAll(check, counted)
        && screen.elements().stream().limit(1).anyMatch(root -> root.is(Trait.ELSEWHERE))
        && OverlayDetector.dialogsOn(screen).isEmpty()) {
      return result.doubting(Truth.TRUE, "the app is not in front, so its screen cannot be read");
    }
    // What has been found stays found, however much more there is.
    boolean settled =
        result.holds() == Truth.TRUE
            ? !needsAll(check, counted)
            : isDisprovedByASight(check, result, counted);
    Optional<Scope> scope = scopeOf(check);
    Set<Element> inScope = new HashSet<>(sight.screenIndex().scopes().elementsIn(scope));
    return screen.elements().stream()
        .filter(
            part ->
                !settled
                    && part.is(Trait.INCOMPLETE)
                    && (!part.is(Trait.BLOCKED) || part.is(Trait.TRANSLUCENT)))
        .filter(
            part ->
                scope.isEmpty()
                    || inScope.isEmpty()
                    || inScope.contains(part)
                    || isCutOffBy(part, inScope))
        // Only what was looked for by scrolling can have been missed there.
        .filter(part -> part.is(Trait.TRANSLUCENT) || !isAboutTheViewport(check))
        .filter(part -> result.holds() == Truth.TRUE || screen.canBeExplored(part))
        .findFirst()
        .map(
            part ->
                new CheckResult(
                    Truth.UNKNOWN,
                    whyNotListed(part),
                    result.elements(),
                    result.frame(),
                    screen.canBeExplored(part)))
        .orElse(result);
  }

  /** Whether seeing more of the page could decide a check. */
  static boolean couldChange(Check check) {
    if (check instanceof Check.AllOf all) {
      return all.checks().stream().anyMatch(OffscreenRowsGuard::couldChange);
    }
    return isAboutThePage(check) && !isAboutTheViewport(check);
  }

  /**
   * A section may go on beyond what is listed of the list that it is in. A row is whole once it is
   * clear of the ends.
   */
  private boolean isCutOffBy(Element list, Set<Element> inScope) {
    Screen screen = sight.screen();
    List<Element> runs = screen.runsIn(list);
    return !runs.isEmpty()
        && (inScope.contains(runs.get(0)) || inScope.contains(runs.get(runs.size() - 1)));
  }

  private static String whyNotListed(Element part) {
    if (part.is(Trait.TRANSLUCENT)) {
      return "the phone does not list what is behind the dialog; close it first, or say \"in the dialog\"";
    }
    String why =
        part.is(Trait.KEYBOARD)
            ? "the keyboard hides a part of the screen"
            : part.is(Trait.SIDEWAYS)
                ? "a part of the screen scrolls sideways, and the phone lists only what shows of it"
                : "the phone lists only what shows of a list, which could not be scrolled through";
    return why + "; say \"on the screen\" to mean only what shows";
  }

  private static boolean isAboutThePage(Check check) {
    return check instanceof Check.OfElement
        || check instanceof Check.Text
        || check instanceof Check.Gone
        || check instanceof Check.Occurs
        || check instanceof Check.InOrder;
  }

  private static boolean isAboutTheViewport(Check check) {
    return (check instanceof Check.Text text && text.extent() != ScreenOrPage.PAGE)
        || (check instanceof Check.Shown shown && shown.extent() != ScreenOrPage.PAGE)
        || Stream.concat(
                scopeOf(check).map(Scope::place).stream(),
                check instanceof Check.Shown shown ? Stream.of(shown.target()) : Stream.empty())
            .anyMatch(
                place ->
                    place.noun() == ElementKind.TOAST
                        || (check instanceof Check.Shown && place.noun() == ElementKind.DIALOG));
  }

  /** Whether more of the page could make it false. */
  private static boolean needsAll(Check check, boolean counted) {
    if (check instanceof Check.HasValue hasValue) {
      return hasValue.each() || counted;
    } else if (check instanceof Check.Rows rows) {
      return !rows.coverage().isAnywhere();
    }
    return (check.needsQuiet() && !(check instanceof Check.InOrder))
        || counted
        || scopeOf(check).filter(scope -> scope.place().hasOrdinal()).isPresent();
  }

  private static boolean isDisprovedByASight(Check check, CheckResult result, boolean counted) {
    return ((check instanceof Check.HasState || check instanceof Check.HasValue)
            && !result.elements().isEmpty()
            && !counted)
        || isAnAbsence(check);
  }

  static boolean isAnAbsence(Check check) {
    return check instanceof Check.Gone
        || (check instanceof Check.Text text && !text.present())
        || (check instanceof Check.Shown shown && !shown.present());
  }

  static Optional<Scope> scopeOf(Check check) {
    return check instanceof Check.Text text
        ? text.scope()
        : check instanceof Check.Gone gone
            ? gone.scope()
            : check instanceof Check.Occurs occurs
                ? occurs.scope()
                : check instanceof Check.OfElement ofElement
                    ? ofElement.target().scope()
                    : Optional.empty();
  }
}
