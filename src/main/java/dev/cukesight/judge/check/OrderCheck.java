package dev.cukesight.judge.check;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.SortOrderChecker;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;

/** Checks the order of texts on the screen, and of the values in a column or list. */
record OrderCheck(CheckContext context) {
  private static final int MOST_PLACES = 50;

  CheckResult inOrder(Check.InOrder check) {
    List<List<Element>> anywhere = new ArrayList<>();
    for (Label text : check.texts()) {
      CheckResult seen = TextCheck.seen(context, text, check.scope());
      if (!seen.isTrue()) {
        return CheckResult.of(seen.holds(), text + ": " + seen.seen());
      }
      anywhere.add(placesOf(text, context.index().elementsIn(check.scope())));
    }
    // Texts that are all in one list are compared there, and not with a toast that repeats one.
    List<List<Element>> places =
        context
            .index()
            .tablesAndLists()
            .map(list -> anywhere.stream().map(runs -> within(list, runs)).toList())
            .filter(inList -> inList.stream().noneMatch(List::isEmpty))
            .findFirst()
            .orElse(anywhere);
    Truth holds = Truth.TRUE;
    for (int i = 1; i < places.size(); i++) {
      holds = holds.and(allPrecede(places.get(i - 1), places.get(i)));
    }
    String seen =
        switch (holds) {
          case TRUE -> "they are in that order";
          case FALSE -> "they are in another order";
          case UNKNOWN -> "a text stands in several places, so the order is open";
        };
    return new CheckResult(holds, seen, places.stream().flatMap(List::stream).toList());
  }

  CheckResult sorted(Check.Sorted check) {
    ScreenIndex index = context.index();
    Target target = check.target();
    List<DisplayedValue> shown = List.of();
    if (target.is(ElementKind.COLUMN, ElementKind.ANY)) {
      List<Element> headings = index.locateAll(target.with(ElementKind.COLUMN));
      if (headings.size() > 1) {
        return CheckResult.tie(headings);
      }
      shown = index.values().of(target.with(ElementKind.COLUMN));
    } else if (!target.is(ElementKind.HEADING, ElementKind.TABLE, ElementKind.ROW)) {
      // "The titles" may be a column or the headings of cards, and a table needs a column.
      List<ItemList> lists = index.tables().lists(target);
      if (lists.size() == 1) {
        shown = lists.get(0).entries().stream().map(index.values()::of).toList();
      }
    }
    String values = CheckResult.quoted(shown.stream().limit(12).map(DisplayedValue::text));
    String seen = shown.isEmpty() ? "no such column or list was found" : "the values are " + values;
    return CheckResult.of(SortOrderChecker.isSorted(shown, check.order()), seen)
        .expecting(check.wanted());
  }

  private List<Element> placesOf(Label text, List<Element> inScope) {
    List<Element> whole = LabelMatcher.wholeTexts(text, inScope);
    List<Element> places = whole.isEmpty() ? TextSearch.firstRuns(text.text(), inScope) : whole;
    return places.stream()
        .filter(context.index().actionability()::isVisible)
        .limit(MOST_PLACES)
        .toList();
  }

  private List<Element> within(ItemList list, List<Element> runs) {
    return runs.stream()
        .filter(run -> list.entries().stream().anyMatch(e -> context.screen().holds(e, run)))
        .toList();
  }

  /** Unknown if the answer depends on which place of each text is taken. */
  private static Truth allPrecede(List<Element> earlier, List<Element> later) {
    return Truth.agreed(
        earlier.stream()
            .flatMap(one -> later.stream().filter(e -> !e.equals(one)).map(e -> precedes(one, e)))
            .toList());
  }

  private static Truth precedes(Element one, Element other) {
    boolean rightToLeft = one.is(Trait.RIGHT_TO_LEFT) && other.is(Trait.RIGHT_TO_LEFT);
    return Truth.of(
        one.box().sharesLineWith(other.box())
            ? (one.box().x() < other.box().x()) != rightToLeft
            : one.box().y() < other.box().y());
  }
}
