package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.Locator;
import dev.cukesight.find.RegionFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TableGrid;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Checks the entries of a list, column, dropdown or table against those of a step. */
record RowsCheck(CheckContext sight, Check.Rows check) {
  /** One entry on the screen, with each text that it may be named by in each of its cells. */
  private record Entry(Element element, List<List<String>> cells, List<Element> runs) {
    String text() {
      return cells.stream().map(names -> names.get(0)).collect(joining(" | "));
    }
  }

  /** The cells of a wanted row come in order, and may leave some out. */
  private record CandidateList(List<Entry> entries, List<List<String>> wanted, boolean partial) {
    boolean fits(Entry entry, List<String> row) {
      int next = 0;
      for (List<String> names : entry.cells()) {
        boolean named =
            next < row.size()
                && names.stream()
                    .map(Words::normalise)
                    .anyMatch(Words.normalise(row.get(next))::equals);
        next += named ? 1 : 0;
      }
      return next == row.size();
    }

    long closeness() {
      return 1000
              * wanted.stream()
                  .filter(row -> entries.stream().anyMatch(entry -> fits(entry, row)))
                  .count()
          - Math.abs(entries.size() - wanted.size());
    }
  }

  CheckResult answer() {
    Optional<CandidateList> nearest =
        readings().stream().max(Comparator.comparingLong(CandidateList::closeness));
    if (nearest.isEmpty()) {
      return CheckResult.unknown(
          check.target().noun() == ElementKind.DROPDOWN
              ? "its options show only when it is open"
              : "nothing there is marked as a list or a table");
    }
    CandidateList candidateList = nearest.get();
    List<Entry> entries = candidateList.entries();
    Truth holds = Truth.of(covers(candidateList));
    if (holds == Truth.TRUE) {
      holds =
          entries.stream()
              .filter(
                  entry ->
                      !entry.runs().isEmpty()
                          && candidateList.wanted().stream()
                              .anyMatch(row -> candidateList.fits(entry, row)))
              .map(entry -> sight.maySee(entry.element(), entry.runs()))
              .reduce(Truth.TRUE, Truth::and);
    }
    String seen =
        (entries.isEmpty()
                ? "it is empty"
                : "it has "
                    + entries.stream()
                        .limit(12)
                        .map(entry -> Words.quote(entry.text()))
                        .collect(joining(", ")))
            + (covers(candidateList) && holds != Truth.TRUE
                ? ", but not all of it can be read"
                : "");
    boolean provedByAPart = check.coverage().isAnywhere() && holds == Truth.TRUE;
    return new CheckResult(holds, seen, entries.stream().map(Entry::element).distinct().toList())
        .doubting(
            Truth.FALSE,
            mayBeAnother(candidateList) ? seen + ", which may not be the list that is meant" : "")
        .doubting(
            holds,
            candidateList.partial() && !provedByAPart
                ? "the list may draw only the entries that are in view"
                : "");
  }

  /** One text is no list, and nor is a list the one meant when all the entries show outside it. */
  private boolean mayBeAnother(CandidateList candidateList) {
    ElementKind noun = check.target().noun();
    boolean vague =
        !check.target().isLiteral()
            || noun == ElementKind.ANY
            || noun == ElementKind.OPTION
            || noun.isMessage();
    return vague
        && ((candidateList.entries().size() == 1 && candidateList.wanted().size() > 1)
            || candidateList.wanted().stream()
                .allMatch(
                    row ->
                        candidateList.entries().stream()
                                .noneMatch(entry -> candidateList.fits(entry, row))
                            && !TextSearch.find(row.get(0), sight.screen().elements()).isEmpty()));
  }

  private boolean covers(CandidateList candidateList) {
    List<Entry> left = new ArrayList<>(candidateList.entries());
    List<List<String>> wanted = candidateList.wanted();
    boolean ordered =
        check.coverage() == Check.RowMatching.EXACTLY
            || check.coverage() == Check.RowMatching.STARTS_WITH;
    for (List<String> row : wanted) {
      Optional<Entry> match =
          left.stream()
              .limit(ordered ? 1 : left.size())
              .filter(entry -> candidateList.fits(entry, row))
              .findFirst();
      if (match.isEmpty()) {
        return false;
      }
      int at = left.indexOf(match.get());
      left.subList(check.coverage() == Check.RowMatching.CONTAINS_IN_ORDER ? 0 : at, at + 1)
          .clear();
    }
    return left.isEmpty()
        || check.coverage().isAnywhere()
        || check.coverage() == Check.RowMatching.STARTS_WITH;
  }

  private List<CandidateList> readings() {
    Target target = check.target();
    ScreenIndex screenIndex = sight.screenIndex();
    RegionFinder regions = screenIndex.regions();
    DisplayedValueReader values = new DisplayedValueReader(screenIndex);
    List<Element> things = new Locator(target, screenIndex).all();
    if (target.noun() == ElementKind.DROPDOWN
        && things.size() == 1
        && things.get(0).is(Trait.NATIVE_LIST)) {
      return List.of(
          plain(
              things.get(0),
              things.get(0).text().lines().filter(StringUtils::isNotBlank).toList()));
    }
    if (target.noun() == ElementKind.DROPDOWN) {
      return things.size() == 1
              && new ElementStateReader(screenIndex).isExpanded(things.get(0)) != Truth.FALSE
          ? screenIndex.overlayFinder().openMenus().stream()
              .flatMap(menu -> inRegion(menu.elements()))
              .toList()
          : List.of();
    }
    if (target.noun() == ElementKind.COLUMN
        && !target.label().isEmpty()
        && !values.of(target).isEmpty()) {
      return List.of(of(values.of(target).stream().map(DisplayedValue::element).toList(), false));
    }
    if (target.noun() == ElementKind.TABLE
        || target.noun() == ElementKind.ROW
        || target.noun() == ElementKind.LIST
        || target.noun() == ElementKind.ITEM) {
      Stream<CandidateList> tables =
          sight.screenIndex().tables().grids(target).stream().map(this::of);
      return Stream.concat(
              tables,
              target.noun() == ElementKind.TABLE
                  ? Stream.empty()
                  : sight.screenIndex().tables().lists(target).stream()
                      .filter(list -> !list.root().is(Trait.TABLE))
                      .map(list -> of(list.entries(), list.mayHaveUndrawnEntries(sight.screen()))))
          .toList();
    }
    if (target.label().isEmpty()
        && (!target.noun().isRegion()
            || target.noun() == ElementKind.COLUMN
            || target.noun() == ElementKind.CARD)) {
      return things.isEmpty() ? List.of() : List.of(of(things, false));
    }
    return target.noun().isRegion()
        ? regions.named(target).stream().flatMap(region -> inRegion(region.elements())).toList()
        : values.of(target).stream().map(value -> plain(value.element(), value.parts())).toList();
  }

  private Stream<CandidateList> inRegion(List<Element> elements) {
    List<ItemList> lists = sight.screenIndex().tables().listsIn(elements, ElementKind.ITEM);
    return lists.isEmpty()
        ? Stream.of(
            of(
                TextPassage.in(elements).stream()
                    .filter(passage -> Words.hasLettersOrDigits(passage.text()))
                    .map(passage -> sight.screen().elements().get(passage.runs().get(0).parent()))
                    .distinct()
                    .toList(),
                false))
        : lists.stream()
            .map(list -> of(list.entries(), list.mayHaveUndrawnEntries(sight.screen())));
  }

  private CandidateList plain(Element element, List<String> texts) {
    return new CandidateList(
        texts.stream().map(text -> new Entry(element, List.of(List.of(text)), List.of())).toList(),
        check.rows(),
        false);
  }

  private CandidateList of(List<Element> elements, boolean partial) {
    boolean oneColumn = check.rows().get(0).size() == 1;
    Function<Element, List<List<String>>> cells =
        element ->
            oneColumn
                ? List.of(namesOf(element))
                : TextPassage.in(sight.screen().runsIn(element)).stream()
                    .map(passage -> List.of(passage.text()))
                    .toList();
    return new CandidateList(
        elements.stream()
            .map(
                element -> new Entry(element, cells.apply(element), sight.screen().runsIn(element)))
            .toList(),
        check.rows(),
        partial);
  }

  private CandidateList of(TableGrid grid) {
    List<List<Element>> headings =
        check.rows().get(0).stream().map(name -> grid.headings(Label.quoted(name))).toList();
    boolean headed = headings.stream().allMatch(found -> found.size() == 1);
    Function<Element, List<List<String>>> cells =
        row ->
            headed
                ? headings.stream()
                    .map(
                        heading ->
                            grid.cell(row, heading.get(0)).map(this::namesOf).orElse(List.of("")))
                    .toList()
                : grid.cellsOf(row).stream().map(this::namesOf).toList();
    return new CandidateList(
        grid.rows().stream()
            .map(row -> new Entry(row, cells.apply(row), sight.screen().runsIn(row)))
            .toList(),
        check.rows().subList(headed ? 1 : 0, check.rows().size()),
        grid.body().mayHaveUndrawnEntries(sight.screen()));
  }

  /** An entry is named by all its text, or by any one of its texts, whole. */
  private List<String> namesOf(Element element) {
    Screen screen = sight.screen();
    return Stream.concat(
            Stream.of(
                new DisplayedValueReader(sight.screenIndex()).of(element).text(),
                screen.textOf(element)),
            TextPassage.in(screen.runsIn(element)).stream().map(TextPassage::text))
        .toList();
  }
}
