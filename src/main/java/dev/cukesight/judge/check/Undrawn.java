package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.Regions;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Exact;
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
record Undrawn(Sight sight) {
  private static final int MOST_STOPS = 100;

  /**
   * @param answering decides the check on another view
   */
  Answer weigh(Exact check, Answer answer, Function<View, Answer> answering) {
    // "30 results" may be what the page itself says.
    boolean stated =
        check instanceof Exact.Count
            && answer.holds() == Truth.TRUE
            && !answer.elements().isEmpty()
            && answer.elements().stream().allMatch(e -> e.role() == Role.TEXT);
    boolean ofAll = needsEveryEntry(check) && !stated;
    if (ofAll && isAboutAPartlyDrawnList(check, answer)) {
      return answer.holds() == Truth.FALSE && !isAboutTheLast(check)
          ? answer
          : answer.undecidable("the list may draw only the entries that are in view");
    }
    boolean absence = Unlisted.isAnAbsence(check);

    boolean open =
        ofAll
            || (absence
                ? answer.holds() == Truth.TRUE
                : answer.holds() != Truth.TRUE
                    && answer.elements().isEmpty()
                    && isOfOneThing(check));
    List<Element> areas =
        open && Unlisted.couldChange(check) && sight.observer().isQuiet()
            ? areasFor(check)
            : List.of();
    if (areas.isEmpty()) {
      return answer;
    }
    Observer observer = sight.observer();
    int stops = 0;
    Answer latest = answer;
    try {
      for (Element area : areas) {
        while (observer.device().perform(new Gesture.ScrollThrough(area))) {
          observer.retry(observer::settle, screen -> screen.activity() == Screen.Activity.IDLE);
          latest = answering.apply(observer.view());
          if (!ofAll && absence == (latest.holds() != Truth.TRUE)) {
            return latest;
          }
          if (++stops == MOST_STOPS) {
            return answer.undecidable(
                "the page still drew more after %d screens; search or filter it first"
                    .formatted(MOST_STOPS));
          }
        }
      }
      return ofAll ? latest : answer;
    } finally {
      observer.device().perform(new Gesture.EndScrollingThrough());
    }
  }

  /** Scrolling the page would close a menu, and shows nothing more of a dialog. */
  private List<Element> areasFor(Exact check) {
    Screen screen = sight.screen();
    List<Element> areas =
        screen.with(Trait.MAY_DRAW_MORE).stream()
            .filter(sight.screenIndex().reach()::shows)
            .toList();
    if (areas.isEmpty()) {
      return areas;
    }
    List<Element> inFront =
        Stream.concat(
                sight.screenIndex().popups().openMenus().stream().map(Regions.Region::root),
                Layers.dialogsAmong(sight.screenIndex().layers(), screen).stream()
                    .map(Layer::surface))
            .toList();
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(Unlisted.scopeOf(check));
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

  private static boolean isOfOneThing(Exact check) {
    return check instanceof Exact.Text
        || (check instanceof Exact.About about
            && !check.needsQuiet()
            && !about.target().isCounted());
  }

  private static boolean needsEveryEntry(Exact check) {
    return check instanceof Exact.Sorted
        || (check instanceof Exact.Occurs occurs && occurs.times().most() < Integer.MAX_VALUE)
        || (check instanceof Exact.Count count && count.amount().most() < Integer.MAX_VALUE)
        || (check instanceof Exact.Rows rows && !rows.coverage().isAnywhere())
        || (check instanceof Exact.Reads reads && reads.each())
        || (check instanceof Exact.HasState state && state.each())
        || isAboutTheLast(check);
  }

  private static boolean isAboutTheLast(Exact check) {
    return Stream.concat(
            check instanceof Exact.About about ? Stream.of(about.target()) : Stream.empty(),
            Unlisted.scopeOf(check).map(Scope::place).stream())
        .flatMap(Target::withItsPlaces)
        .anyMatch(target -> target.ordinal() < 0);
  }

  private boolean isAboutAPartlyDrawnList(Exact check, Answer answer) {
    Screen screen = sight.screen();
    return sight.screenIndex().partlyDrawnLists().stream()
        .anyMatch(
            list ->
                check instanceof Exact.Occurs
                    || answer.elements().isEmpty()
                    || answer.elements().stream()
                        .anyMatch(element -> screen.holds(list.root(), element)));
  }
}
