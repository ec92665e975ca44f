package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.find.SortOrderChecker;
import dev.cukesight.find.TableGrid;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the order of texts on the screen, and of the values in a column or list. */
record OrderCheck(CheckContext sight) {
  CheckResult inOrder(Check.InOrder check) {
    List<List<Element>> places = new ArrayList<>();
    for (Label text : check.texts()) {
      CheckResult seen =
          new TextCheck(sight, new Check.Text(text, true, ScreenOrPage.PAGE, check.scope()))
              .answer();
      if (seen.holds() != Truth.TRUE) {
        return new CheckResult(seen.holds(), text + ": " + seen.seen(), List.of());
      }
      places.add(placesOf(text, sight.screenIndex().scopes().elementsIn(check.scope())));
    }
    // Texts that are all in one list are compared there, and not with a toast that repeats one.
    List<List<Element>> compared =
        Stream.concat(
                sight.screenIndex().grids().stream().map(TableGrid::rows),
                sight.screenIndex().lists().stream().map(ItemList::entries))
            .map(
                entries ->
                    places.stream()
                        .map(
                            runs ->
                                runs.stream()
                                    .filter(
                                        run ->
                                            entries.stream()
                                                .anyMatch(
                                                    entry -> sight.screen().holds(entry, run)))
                                    .toList())
                        .toList())
            .filter(inList -> inList.stream().noneMatch(List::isEmpty))
            .findFirst()
            .orElse(places);
    Truth holds = Truth.TRUE;
    for (int i = 1; i < compared.size(); i++) {
      List<Element> later = compared.get(i);
      Set<Boolean> outcomes =
          compared.get(i - 1).stream()
              .flatMap(
                  one ->
                      later.stream()
                          .filter(other -> !other.equals(one))
                          .map(other -> precedes(one, other)))
              .collect(toSet());
      holds = holds.and(outcomes.size() == 1 ? Truth.of(outcomes.contains(true)) : Truth.UNKNOWN);
    }
    String seen =
        holds == Truth.TRUE
            ? "they are in that order"
            : holds == Truth.FALSE
                ? "they are in another order"
                : "a text stands in several places, so the order is open";
    return new CheckResult(holds, seen, compared.stream().flatMap(List::stream).toList());
  }

  private List<Element> placesOf(Label text, List<Element> inScope) {
    List<Element> whole = LabelMatcher.matchingTexts(text, inScope, false);
    return (whole.isEmpty()
            ? TextSearch.find(text.text(), inScope).stream().map(runs -> runs.get(0))
            : whole.stream())
        .filter(sight.screenIndex().actionability()::isVisible)
        .limit(50)
        .toList();
  }

  private static boolean precedes(Element one, Element other) {
    return one.box().sharesLineWith(other.box())
        ? (one.box().x() < other.box().x())
            != (one.is(Trait.RIGHT_TO_LEFT) && other.is(Trait.RIGHT_TO_LEFT))
        : one.box().y() < other.box().y();
  }

  CheckResult sorted(Check.Sorted check) {
    Target target = check.target();
    DisplayedValueReader values = new DisplayedValueReader(sight.screenIndex());
    List<DisplayedValue> shown;
    if (target.noun() == ElementKind.COLUMN || target.noun() == ElementKind.ANY) {
      List<Element> headings =
          new Locator(target.with(ElementKind.COLUMN), sight.screenIndex()).all();
      if (headings.size() > 1) {
        return CheckResult.tie(headings);
      }
      shown = values.of(target.with(ElementKind.COLUMN));
    } else if (target.noun() == ElementKind.HEADING) {
      // "The titles" may be a column, or the headings of cards, and are no list.
      shown = List.of();
    } else {
      List<ItemList> lists =
          target.noun() == ElementKind.TABLE || target.noun() == ElementKind.ROW
              ? List.of()
              : sight.screenIndex().tables().lists(target);
      shown =
          lists.size() != 1 ? List.of() : lists.get(0).entries().stream().map(values::of).toList();
    }
    String seen =
        shown.isEmpty()
            ? "no such column or list was found"
            : "the values are "
                + shown.stream()
                    .limit(12)
                    .map(DisplayedValue::text)
                    .map(Words::quote)
                    .collect(joining(", "));
    return new CheckResult(SortOrderChecker.isSorted(shown, check.order()), seen, List.of())
        .expecting(check.wanted());
  }
}
