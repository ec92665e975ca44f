package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Regions.Region;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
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
public final class Tables {

  private final ScreenIndex screenIndex;
  private final Screen screen;

  Tables(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /**
   * The tables that a target names: by their name or title or, if there is one, by words that the
   * page has too.
   */
  public List<Grid> grids(Target table) {
    Set<Element> inScope = new HashSet<>(screenIndex.scopes().elementsIn(table.scope()));
    List<Grid> grids =
        screenIndex.grids().stream()
            .filter(
                grid ->
                    inScope.contains(grid.roots().get(0))
                        && screenIndex.reach().shows(grid.roots().get(0)))
            .toList();
    return owning(table.label(), grids, grid -> grid.roots().get(0));
  }

  public List<Listing> lists(Target list) {
    List<Element> around = screenIndex.scopes().elementsIn(list.scope());
    List<Listing> lists = listsIn(around, Noun.LIST);
    // People call a table of records "the list" too, and before any list of links around it.
    List<Listing> records =
        screenIndex.grids().stream()
            .filter(grid -> grid.headings().size() > 1)
            .map(Grid::body)
            .filter(listsIn(around, Noun.ROW)::contains)
            .toList();
    return Labels.firstOf(
        () ->
            owning(
                list.label(),
                records.isEmpty() || list.label().isQuoted()
                    ? lists
                    : lists.stream().filter(each -> !each.isOnlyLinks(screen)).toList(),
                Listing::root),
        () -> owning(list.label(), listsIn(around, Noun.ROW), Listing::root));
  }

  /** The tables, or the lists, among some elements. Rows are looked for in tables first. */
  public List<Listing> listsIn(List<Element> around, Noun noun) {
    Set<Element> inScope = new HashSet<>(around);
    List<Grid> grids =
        screenIndex.grids().stream()
            .filter(
                grid ->
                    inScope.contains(grid.body().root())
                        && screenIndex.reach().shows(grid.body().root()))
            .toList();
    // Beside a table with headings, one with none only lays the page out.
    List<Listing> tables =
        Labels.firstOf(
                () -> grids.stream().filter(grid -> !grid.headings().isEmpty()).toList(),
                () -> grids)
            .stream()
            .map(Grid::body)
            .toList();
    List<Listing> all =
        screenIndex.lists().stream()
            .filter(list -> inScope.contains(list.root()) && screenIndex.reach().shows(list.root()))
            .toList();
    List<Listing> proper = all.stream().filter(list -> !list.isFurniture(screen)).toList();
    List<Element> roots =
        screen.outermost(
            Labels.firstOf(
                    () -> proper,
                    () ->
                        tables.isEmpty() && around.size() < screen.elements().size()
                            ? all
                            : List.of())
                .stream()
                .map(Listing::root)
                .toList());
    List<Listing> lists = all.stream().filter(list -> roots.contains(list.root())).toList();
    return noun == Noun.ROW
        ? Labels.firstOf(() -> tables, () -> lists)
        : noun == Noun.LIST ? lists : Stream.concat(tables.stream(), lists.stream()).toList();
  }

  private <T> List<T> owning(Label label, List<T> candidates, Function<T, Element> root) {
    if (label.isEmpty()) {
      return candidates;
    }
    Set<Element> titled =
        Sections.called(label, screen.elements(), screenIndex).stream()
            .flatMap(section -> section.elements().stream())
            .collect(toSet());
    return Labels.firstOf(
        () ->
            candidates.stream()
                .filter(
                    each ->
                        root.apply(each).names().anyMatch(name -> Labels.isWhole(label, name))
                            || titled.contains(root.apply(each)))
                .toList(),
        () ->
            candidates.stream()
                .filter(each -> Labels.isAlludedTo(label, root.apply(each).hints()))
                .toList(),
        () ->
            candidates.size() == 1
                    && (Labels.isAlludedTo(
                            label, screen.address() + " " + screen.textOf(screen.elements().get(0)))
                        || !Labels.textsReading(label, screen.elements(), false).isEmpty())
                    && Labels.isAlludedTo(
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
    for (Grid grid : screenIndex.grids()) {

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
