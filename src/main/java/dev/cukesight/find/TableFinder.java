package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.RegionFinder.Region;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the tables, lists and columns that steps name. */
@API(status = INTERNAL)
public final class TableFinder {

  private final ScreenIndex screenIndex;
  private final Screen screen;

  TableFinder(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /**
   * The tables that a target names: by their name or title or, if there is one, by words that the
   * page has too.
   */
  public List<TableGrid> grids(Target table) {
    Set<Element> inScope = new HashSet<>(screenIndex.scopes().elementsIn(table.scope()));
    List<TableGrid> grids =
        screenIndex.grids().stream()
            .filter(
                grid ->
                    inScope.contains(grid.roots().get(0))
                        && screenIndex.actionability().isVisible(grid.roots().get(0)))
            .toList();
    return owning(table.label(), grids, grid -> grid.roots().get(0));
  }

  public List<ItemList> lists(Target list) {
    List<Element> around = screenIndex.scopes().elementsIn(list.scope());
    List<ItemList> lists = listsIn(around, ElementKind.LIST);
    // People call a table of records "the list" too, and before any list of links around it.
    List<ItemList> records =
        screenIndex.grids().stream()
            .filter(grid -> grid.headings().size() > 1)
            .map(TableGrid::body)
            .filter(listsIn(around, ElementKind.ROW)::contains)
            .toList();
    return LabelMatcher.firstOf(
        () ->
            owning(
                list.label(),
                records.isEmpty() || list.label().isQuoted()
                    ? lists
                    : lists.stream().filter(each -> !each.isOnlyLinks(screen)).toList(),
                ItemList::root),
        () -> owning(list.label(), listsIn(around, ElementKind.ROW), ItemList::root));
  }

  /** The tables, or the lists, among some elements. Rows are looked for in tables first. */
  public List<ItemList> listsIn(List<Element> around, ElementKind noun) {
    Set<Element> inScope = new HashSet<>(around);
    List<TableGrid> grids =
        screenIndex.grids().stream()
            .filter(
                grid ->
                    inScope.contains(grid.body().root())
                        && screenIndex.actionability().isVisible(grid.body().root()))
            .toList();
    // Beside a table with headings, one with none only lays the page out.
    List<ItemList> tables =
        LabelMatcher.firstOf(
                () -> grids.stream().filter(grid -> !grid.headings().isEmpty()).toList(),
                () -> grids)
            .stream()
            .map(TableGrid::body)
            .toList();
    List<ItemList> all =
        screenIndex.lists().stream()
            .filter(
                list ->
                    inScope.contains(list.root())
                        && screenIndex.actionability().isVisible(list.root()))
            .toList();
    List<ItemList> proper = all.stream().filter(list -> !list.isPageChrome(screen)).toList();
    List<Element> roots =
        screen.outermost(
            LabelMatcher.firstOf(
                    () -> proper,
                    () ->
                        tables.isEmpty() && around.size() < screen.elements().size()
                            ? all
                            : List.of())
                .stream()
                .map(ItemList::root)
                .toList());
    List<ItemList> lists = all.stream().filter(list -> roots.contains(list.root())).toList();
    return noun == ElementKind.ROW
        ? LabelMatcher.firstOf(() -> tables, () -> lists)
        : noun == ElementKind.LIST
            ? lists
            : Stream.concat(tables.stream(), lists.stream()).toList();
  }

  private <T> List<T> owning(Label label, List<T> candidates, Function<T, Element> root) {
    if (label.isEmpty()) {
      return candidates;
    }
    Set<Element> titled =
        SectionFinder.named(label, screen.elements(), screenIndex).stream()
            .flatMap(section -> section.elements().stream())
            .collect(toSet());
    return LabelMatcher.firstOf(
        () ->
            candidates.stream()
                .filter(
                    each ->
                        root.apply(each)
                                .names()
                                .anyMatch(name -> LabelMatcher.matchesWhole(label, name))
                            || titled.contains(root.apply(each)))
                .toList(),
        () ->
            candidates.stream()
                .filter(each -> LabelMatcher.hasAllWordsIn(label, root.apply(each).hints()))
                .toList(),
        () ->
            candidates.size() == 1
                    && (LabelMatcher.hasAllWordsIn(
                            label, screen.address() + " " + screen.textOf(screen.elements().get(0)))
                        || !LabelMatcher.matchingTexts(label, screen.elements(), false).isEmpty())
                    && LabelMatcher.hasAllWordsIn(
                        new Label(label.text(), Label.Style.WORDS),
                        outside(root.apply(candidates.get(0))))
                ? candidates
                : List.of());
  }

  /** What the page says of itself, and the first line of a table. */
  private String outside(Element root) {
    return screen.address()
        + " "
        + screen.elements().stream()
            .filter(
                e ->
                    !screen.holds(root, e)
                        || screen.lineage(e).anyMatch(cell -> cell.is(Trait.COLUMN_HEADER)))
            .map(Element::text)
            .collect(joining(" "));
  }

  /**
   * A column's root is its heading, and its elements are its cells, in the rows that are in scope.
   */
  List<Region> columns(Target column) {
    Set<Element> inScope = new HashSet<>(screenIndex.scopes().elementsIn(column.scope()));
    List<Region> columns = new ArrayList<>();
    for (TableGrid grid : screenIndex.grids()) {

      List<Element> headings =
          column.ordinal() == 0
              ? (column.label().isEmpty()
                  ? grid.headings().stream()
                      .filter(heading -> !screen.runsIn(heading).isEmpty())
                      .toList()
                  : grid.headings(column.label()))
              : column.pick(grid.headings());
      for (Element heading : headings) {
        List<Element> cells =
            grid.column(heading).stream()
                .filter(inScope::contains)
                .flatMap(cell -> screen.subtree(cell).stream())
                .toList();
        if (inScope.contains(heading) || !cells.isEmpty()) {
          columns.add(new Region(heading, cells));
        }
      }
    }
    return columns;
  }
}
