package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.Region;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a web page draws only once it is scrolled to, and which answers that puts in doubt. */
record LazyContentGuard(CheckContext sight) {
  private static final int MOST_STOPS = 100;

  /**
   * @param answering decides the check on another view
   */
  CheckResult weigh(Check check, CheckResult result, Function<Observation, CheckResult> answering) {
    // "30 results" may be what the page itself says.
    boolean stated =
        check instanceof Check.Count
            && result.holds() == Truth.TRUE
            && !result.elements().isEmpty()
            && result.elements().stream().allMatch(e -> e.role() == Role.TEXT);
    boolean ofAll = needsEveryEntry(check) && !stated;
    if (ofAll && isAboutAPartlyDrawnList(check, result)) {
      return result.holds() == Truth.FALSE && !isAboutTheLast(check)
          ? result
          : result.undecidable("the list may draw only the entries that are in view");
    }
    boolean absence = OffscreenRowsGuard.isAnAbsence(check);

    boolean open =
        ofAll
            || (absence
                ? result.holds() == Truth.TRUE
                : result.holds() != Truth.TRUE
                    && result.elements().isEmpty()
                    && isOfOneThing(check));
    List<Element> areas =
        open && OffscreenRowsGuard.couldChange(check) && sight.observer().isQuiet()
            ? areasFor(check)
            : List.of();
    if (areas.isEmpty()) {
      return result;
    }
    ScreenObserver observer = sight.observer();
    int stops = 0;
    CheckResult latest = result;
    try {
      for (Element area : areas) {
        while (observer.device().perform(new Gesture.ScrollThrough(area))) {
          observer.retry(observer::settle, screen -> screen.activity() == Screen.Activity.IDLE);
          latest = answering.apply(observer.observe());
          if (!ofAll && absence == (latest.holds() != Truth.TRUE)) {
            return latest;
          }
          if (++stops == MOST_STOPS) {
            return result.undecidable(
                "the page still drew more after %d screens; search or filter it first"
                    .formatted(MOST_STOPS));
          }
        }
      }
      return ofAll ? latest : result;
    } finally {
      observer.device().perform(new Gesture.EndScrollingThrough());
    }
  }

  /** Scrolling the page would close a menu, and shows nothing more of a dialog. */
  private List<Element> areasFor(Check check) {
    Screen screen = sight.screen();
    List<Element> areas =
        screen.with(Trait.MAY_DRAW_MORE).stream()
            .filter(sight.screenIndex().actionability()::isVisible)
            .toList();
    if (areas.isEmpty()) {
      return areas;
    }
    List<Element> inFront =
        Stream.concat(
                sight.screenIndex().overlayFinder().openMenus().stream().map(Region::root),
                OverlayDetector.dialogsAmong(sight.screenIndex().overlays(), screen).stream()
                    .map(Overlay::surface))
            .toList();
    List<Element> inScope =
        sight.screenIndex().scopes().elementsIn(OffscreenRowsGuard.scopeOf(check));
    return areas.stream()
        .filter(
            area ->
                inFront.isEmpty()
                    || inFront.stream().anyMatch(surface -> screen.holds(surface, area)))
        .filter(
            area ->
                inScope.isEmpty() || screen.holds(area, inScope.get(0)) || inScope.contains(area))
        .toList();
  }

  private static boolean isOfOneThing(Check check) {
    return check instanceof Check.Text
        || (check instanceof Check.OfElement ofElement
            && !check.needsQuiet()
            && !ofElement.target().hasOrdinal());
  }

  private static boolean needsEveryEntry(Check check) {
    return check instanceof Check.Sorted
        || (check instanceof Check.Occurs occurs && occurs.times().most() < Integer.MAX_VALUE)
        || (check instanceof Check.Count count && count.amount().most() < Integer.MAX_VALUE)
        || (check instanceof Check.Rows rows && !rows.coverage().isAnywhere())
        || (check instanceof Check.HasValue hasValue && hasValue.each())
        || (check instanceof Check.HasState state && state.each())
        || isAboutTheLast(check);
  }

  private static boolean isAboutTheLast(Check check) {
    return Stream.concat(
            check instanceof Check.OfElement ofElement
                ? Stream.of(ofElement.target())
                : Stream.empty(),
            OffscreenRowsGuard.scopeOf(check).map(Scope::place).stream())
        .flatMap(Target::withEnclosingTargets)
        .anyMatch(target -> target.ordinal() < 0);
  }

  private boolean isAboutAPartlyDrawnList(Check check, CheckResult result) {
    Screen screen = sight.screen();
    return sight.screenIndex().partlyDrawnLists().stream()
        .anyMatch(
            list ->
                check instanceof Check.Occurs
                    || result.elements().isEmpty()
                    || result.elements().stream()
                        .anyMatch(element -> screen.holds(list.root(), element)));
  }
}
