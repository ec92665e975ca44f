package dev.cukesight.judge.check;

import static dev.cukesight.phrase.ElementKind.ANY;
import static dev.cukesight.phrase.ElementKind.CARD;
import static dev.cukesight.phrase.ElementKind.COLUMN;
import static dev.cukesight.phrase.ElementKind.DROPDOWN;
import static dev.cukesight.phrase.ElementKind.ITEM;
import static dev.cukesight.phrase.ElementKind.LIST;
import static dev.cukesight.phrase.ElementKind.OPTION;
import static dev.cukesight.phrase.ElementKind.ROW;
import static dev.cukesight.phrase.ElementKind.TABLE;
import static java.util.stream.Collectors.joining;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.Region;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TableGrid;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Check.RowMatching;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Compares the entries of a list, column, dropdown or table with the rows of a step. */
record RowsCheck(CheckContext context, Check.Rows check) {
  /** An entry on the screen. Each cell is the list of texts that may name that cell. */
  private record Entry(Element element, List<List<String>> cells, List<Element> runs) {
    String text() {
      return cells.stream().map(names -> names.get(0)).collect(joining(" | "));
    }

    /** A wanted row has its cells in order, and may leave some out. */
    boolean fits(List<String> row) {
      Deque<String> wanted = new ArrayDeque<>(row.stream().map(Words::normalise).toList());
      for (List<String> names : cells) {
        if (names.stream().map(Words::normalise).anyMatch(name -> name.equals(wanted.peek()))) {
          wanted.remove();
        }
      }
      return wanted.isEmpty();
    }
  }

  /** A list that the step may mean, and the step's rows without any row of headings. */
  private record CandidateList(
      List<Entry> entries, List<List<String>> wanted, boolean partlyDrawn) {
    boolean has(List<String> row) {
      return entries.stream().anyMatch(entry -> entry.fits(row));
    }

    long closeness() {
      return 1000 * wanted.stream().filter(this::has).count()
          - Math.abs(entries.size() - wanted.size());
    }
  }

  CheckResult evaluate() {
    String none =
        check.target().is(DROPDOWN) ? "its options show only when it is open" : CheckResult.NO_LIST;
    return candidates()
        .max(Comparator.comparingLong(CandidateList::closeness))
        .map(this::compare)
        .orElse(CheckResult.unknown(none));
  }

  private CheckResult compare(CandidateList list) {
    List<Entry> entries = list.entries();
    boolean matches = matches(list);
    Truth holds =
        entries.stream()
            .filter(e -> matches && !e.runs().isEmpty() && list.wanted().stream().anyMatch(e::fits))
            .map(entry -> context.maySee(entry.element(), entry.runs()))
            .reduce(Truth.of(matches), Truth::and);
    String texts = CheckResult.quoted(entries.stream().limit(12).map(Entry::text));
    String seen =
        (entries.isEmpty() ? "it is empty" : "it has " + texts)
            + (matches && holds != Truth.TRUE ? ", but not all of it can be read" : "");
    boolean provedByAPart = check.coverage().isAnywhere() && holds == Truth.TRUE;
    return new CheckResult(holds, seen, entries.stream().map(Entry::element).distinct().toList())
        .doubting(
            Truth.FALSE, mayBeAnother(list), seen + ", which may not be the list that is meant")
        .doubting(holds, list.partlyDrawn() && !provedByAPart, CheckResult.PARTLY_DRAWN);
  }

  /** One text is no list, and a list is the wrong one if all wanted rows show outside it. */
  private boolean mayBeAnother(CandidateList list) {
    Target target = check.target();
    boolean vague = !target.isLiteral() || target.is(ANY, OPTION) || target.noun().isMessage();
    Predicate<List<String>> isOnlyOutside =
        row ->
            !list.has(row) && !TextSearch.find(row.get(0), context.screen().elements()).isEmpty();
    return vague
        && ((list.entries().size() == 1 && list.wanted().size() > 1)
            || list.wanted().stream().allMatch(isOnlyOutside));
  }

  private boolean matches(CandidateList list) {
    RowMatching matching = check.coverage();
    boolean fromTheStart = matching == RowMatching.EXACTLY || matching == RowMatching.STARTS_WITH;
    List<Entry> left = new ArrayList<>(list.entries());
    for (List<String> row : list.wanted()) {
      int at = (int) left.stream().takeWhile(entry -> !entry.fits(row)).count();
      if (at == left.size() || (fromTheStart && at > 0)) {
        return false;
      }
      left.subList(matching == RowMatching.CONTAINS_IN_ORDER ? 0 : at, at + 1).clear();
    }
    return left.isEmpty() || matching.isAnywhere() || matching == RowMatching.STARTS_WITH;
  }

  private Stream<CandidateList> candidates() {
    Target target = check.target();
    ScreenIndex index = context.index();
    if (target.is(DROPDOWN)) {
      return options(index.locateAll(target));
    }
    if (target.is(COLUMN) && !target.label().isEmpty() && !index.values().of(target).isEmpty()) {
      return Stream.of(
          of(index.values().of(target).stream().map(DisplayedValue::element).toList(), false));
    }
    if (target.is(TABLE, ROW, LIST, ITEM)) {
      List<ItemList> lists = target.is(TABLE) ? List.of() : index.tables().lists(target);
      return Stream.concat(
          index.tables().grids(target).stream().map(this::of),
          lists.stream().filter(list -> !list.root().is(Trait.TABLE)).map(this::of));
    }
    if (target.label().isEmpty() && (!target.noun().isRegion() || target.is(COLUMN, CARD))) {
      List<Element> found = index.locateAll(target);
      return found.isEmpty() ? Stream.empty() : Stream.of(of(found, false));
    }
    return target.noun().isRegion()
        ? index.regions().named(target).stream().flatMap(this::listsIn)
        : index.values().of(target).stream()
            .map(value -> ofTexts(value.element(), value.parts().stream()));
  }

  private Stream<CandidateList> options(List<Element> dropdowns) {
    if (dropdowns.size() != 1) {
      return Stream.empty();
    }
    Element dropdown = dropdowns.get(0);
    if (dropdown.is(Trait.NATIVE_LIST)) {
      return Stream.of(ofTexts(dropdown, dropdown.text().lines().filter(StringUtils::isNotBlank)));
    }
    return context.index().states().isExpanded(dropdown) == Truth.FALSE
        ? Stream.empty()
        : context.index().overlayFinder().openMenus().stream().flatMap(this::listsIn);
  }

  /** If a region has no marked list, each of its texts is an entry. */
  private Stream<CandidateList> listsIn(Region region) {
    List<ItemList> lists = context.index().tables().listsIn(region.elements(), ITEM);
    Stream<Element> texts =
        TextPassage.in(region.elements()).stream()
            .filter(text -> Words.hasLettersOrDigits(text.text()))
            .map(text -> context.screen().parentOf(text.first()));
    return lists.isEmpty()
        ? Stream.of(of(texts.distinct().toList(), false))
        : lists.stream().map(this::of);
  }

  private CandidateList ofTexts(Element element, Stream<String> texts) {
    Stream<Entry> entries =
        texts.map(text -> new Entry(element, List.of(List.of(text)), List.of()));
    return new CandidateList(entries.toList(), check.rows(), false);
  }

  private CandidateList of(ItemList list) {
    return of(list.entries(), list.mayHaveUndrawnEntries(context.screen()));
  }

  private CandidateList of(List<Element> elements, boolean partlyDrawn) {
    Function<Element, Stream<List<String>>> cellsOf =
        check.rows().get(0).size() == 1
            ? entry -> Stream.of(namesOf(entry))
            : entry ->
                context.screen().passagesIn(entry).stream().map(text -> List.of(text.text()));
    return new CandidateList(entries(elements, cellsOf), check.rows(), partlyDrawn);
  }

  /** If the step's first row names columns of the table, only those columns are compared. */
  private CandidateList of(TableGrid grid) {
    List<List<Element>> headings =
        check.rows().get(0).stream().map(name -> grid.headings(Label.quoted(name))).toList();
    boolean headed = headings.stream().allMatch(found -> found.size() == 1);
    Function<Element, Stream<List<String>>> cellsOf =
        headed
            ? row ->
                headings.stream()
                    .map(
                        heading ->
                            grid.cell(row, heading.get(0)).map(this::namesOf).orElse(List.of("")))
            : row -> grid.cellsOf(row).stream().map(this::namesOf);
    return new CandidateList(
        entries(grid.rows(), cellsOf),
        check.rows().subList(headed ? 1 : 0, check.rows().size()),
        grid.body().mayHaveUndrawnEntries(context.screen()));
  }

  private List<Entry> entries(List<Element> rows, Function<Element, Stream<List<String>>> cellsOf) {
    return rows.stream()
        .map(row -> new Entry(row, cellsOf.apply(row).toList(), context.screen().runsIn(row)))
        .toList();
  }

  /** An entry or a cell is named by its value, by all its text, or by any one of its passages. */
  private List<String> namesOf(Element element) {
    return Stream.concat(
            Stream.of(
                context.index().values().of(element).text(), context.screen().textOf(element)),
            context.screen().passagesIn(element).stream().map(TextPassage::text))
        .toList();
  }
}
