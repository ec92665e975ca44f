package dev.cukesight.judge.check;

import static java.util.Objects.requireNonNull;

import dev.cukesight.find.ItemList;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;

/** Scrolls through content that a web page draws on demand, if it could change a result. */
record LazyContentGuard(CheckContext context, Check check) {
  private static final int MOST_SCROLLS = 100;

  /** {@code decide} evaluates the check again after each scroll. */
  CheckResult review(CheckResult result, Function<CheckContext, CheckResult> decide) {
    CheckCoverage coverage = new CheckCoverage(check);
    // "30 results" may be a text on the page, which needs no counting.
    boolean stated =
        check instanceof Check.Count
            && result.isTrue()
            && !result.elements().isEmpty()
            && result.elements().stream().allMatch(Element::isText);
    boolean needsAll = coverage.needsEveryEntry() && !stated;
    if (needsAll && isAboutAPartlyDrawnList(result)) {
      return result.isFalse() && !coverage.isAboutTheLast()
          ? result
          : result.undecidable(CheckResult.PARTLY_DRAWN);
    }
    boolean absence = coverage.isAnAbsence();
    boolean foundNothing =
        absence
            ? result.isTrue()
            : !result.isTrue() && result.elements().isEmpty() && coverage.isAboutOneElement();
    ScreenObserver observer = context.observer();
    List<Element> areas =
        (needsAll || foundNothing) && coverage.dependsOnScrolling() && observer.waiter().isQuiet()
            ? areasToScroll(coverage.scope())
            : List.of();
    if (areas.isEmpty()) {
      return result;
    }
    AtomicReference<CheckResult> latest = new AtomicReference<>(result);
    Predicate<Observation> findsIt =
        further -> {
          CheckResult there = decide.apply(new CheckContext(observer, further));
          latest.set(there);
          return !needsAll && absence != there.isTrue();
        };
    return switch (observer.scroller().throughAreas(areas, MOST_SCROLLS, findsIt)) {
      case FOUND -> requireNonNull(latest.get());
      case END -> needsAll ? requireNonNull(latest.get()) : result;
      case OUT_OF_BUDGET, STILL_LOADING ->
          result.undecidable(
              "the page still drew more after "
                  + MOST_SCROLLS
                  + " screens; search or filter it first");
    };
  }

  /** Scrolling the page would close a menu, and would show no more of a dialog. */
  private List<Element> areasToScroll(Optional<Scope> scope) {
    ScreenIndex index = context.index();
    Screen screen = context.screen();
    if (!screen.has(Trait.MAY_DRAW_MORE)) {
      return List.of();
    }
    List<Element> inFront = new ArrayList<>(index.dialogs().surfaces());
    index.overlayFinder().openMenus().forEach(menu -> inFront.add(menu.root()));
    List<Element> inScope = index.elementsIn(scope);
    return screen.with(Trait.MAY_DRAW_MORE).stream()
        .filter(index.actionability()::isVisible)
        .filter(area -> inFront.isEmpty() || screen.isInside(area, inFront::contains))
        .filter(e -> inScope.isEmpty() || screen.holds(e, inScope.get(0)) || inScope.contains(e))
        .toList();
  }

  private boolean isAboutAPartlyDrawnList(CheckResult result) {
    Predicate<ItemList> hasAMatch =
        list -> result.elements().stream().anyMatch(e -> context.screen().holds(list.root(), e));
    boolean anyList = check instanceof Check.Occurs || result.elements().isEmpty();
    return context.index().partlyDrawnLists().stream().anyMatch(e -> anyList || hasAMatch.test(e));
  }
}
