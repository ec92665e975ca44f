package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the tables, lists and columns that steps name. */
@API(status = INTERNAL)
public record TableFinder(ScreenIndex index, Screen screen) {
  /**
   * The tables that a target names by name or title. A page's only table may also be named by words
   * on the page.
   */
  public List<TableGrid> grids(Target table) {
    Predicate<Element> shows = isVisibleAmong(index.elementsIn(table.scope()));
    return named(
        table.label(),
        index.grids().stream().filter(grid -> shows.test(grid.root())).toList(),
        TableGrid::root);
  }

  public List<ItemList> lists(Target list) {
    List<Element> inScope = index.elementsIn(list.scope());
    List<ItemList> tables = listsIn(inScope, ElementKind.ROW);
    // People call a table of records "the list" too, and mean it before any list of links.
    boolean skipsLinks =
        !list.label().isQuoted()
            && index.grids().stream()
                .anyMatch(grid -> grid.headings().size() > 1 && tables.contains(grid.body()));
    List<ItemList> lists =
        listsIn(inScope, ElementKind.LIST).stream()
            .filter(each -> !skipsLinks || !each.isOnlyLinks(screen))
            .toList();
    return Ranks.of(() -> lists)
        .add(() -> tables)
        .narrow(rank -> named(list.label(), rank, ItemList::root))
        .best();
  }

  /** The tables or lists among some elements. Rows are looked for in tables first. */
  public List<ItemList> listsIn(List<Element> inScope, ElementKind noun) {
    Predicate<Element> shows = isVisibleAmong(inScope);
    List<TableGrid> grids =
        index.grids().stream().filter(grid -> shows.test(grid.body().root())).toList();
    // Beside a table with headings, a table without headings only lays the page out.
    List<ItemList> tables =
        Ranks.preferring(grids, grid -> !grid.headings().isEmpty()).stream()
            .map(TableGrid::body)
            .toList();
    List<ItemList> all = index.lists().stream().filter(list -> shows.test(list.root())).toList();
    List<ItemList> meant =
        Ranks.of(() -> all.stream().filter(list -> !list.isPageChrome(screen)).toList())
            .addIf(tables.isEmpty() && inScope.size() < screen.elements().size(), () -> all)
            .best();
    List<Element> roots = screen.outermost(meant.stream().map(ItemList::root).toList());
    List<ItemList> lists = meant.stream().filter(list -> roots.contains(list.root())).toList();
    return switch (noun) {
      case ROW -> tables.isEmpty() ? lists : tables;
      case LIST -> lists;
      default -> Stream.concat(tables.stream(), lists.stream()).toList();
    };
  }

  List<Element> entriesIn(List<Element> inScope, ElementKind noun) {
    return listsIn(inScope, noun).stream().flatMap(list -> list.entries().stream()).toList();
  }

  /** The column headings with a label; with an empty label, each table's row of headings. */
  List<Element> headings(Label label) {
    return index.grids().stream()
        .flatMap(
            grid ->
                label.isEmpty()
                    ? grid.headings().stream().limit(1).map(screen::parentOf)
                    : grid.headings(label).stream())
        .toList();
  }

  /** A column's root is its heading, and its elements are its cells that are in scope. */
  List<Region> columns(Target column) {
    Set<Element> inScope = new HashSet<>(index.elementsIn(column.scope()));
    List<Region> columns = new ArrayList<>();
    for (TableGrid grid : index.grids()) {
      for (Element heading : headingsOf(column, grid)) {
        List<Element> cells =
            grid.column(heading)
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

  private List<Element> headingsOf(Target column, TableGrid grid) {
    if (column.ordinal() != 0) {
      return column.pick(grid.headings());
    }
    return column.label().isEmpty()
        ? grid.headings().stream().filter(screen::hasText).toList()
        : grid.headings(column.label());
  }

  private Predicate<Element> isVisibleAmong(List<Element> elements) {
    Set<Element> inScope = new HashSet<>(elements);
    return root -> inScope.contains(root) && index.actionability().isVisible(root);
  }

  private <T> List<T> named(Label label, List<T> candidates, Function<T, Element> rootOf) {
    if (label.isEmpty()) {
      return candidates;
    }
    Set<Element> titled =
        new HashSet<>(Region.elementsOf(index.sections().named(label, screen.elements())));
    Function<Predicate<Element>, List<T>> where =
        test -> candidates.stream().filter(each -> test.test(rootOf.apply(each))).toList();
    return Ranks.of(
            () -> where.apply(e -> LabelMatcher.matchesAny(label, e.names()) || titled.contains(e)))
        .add(() -> where.apply(root -> LabelMatcher.hasAllWordsIn(label, root.hints())))
        .addIf(candidates.size() == 1, () -> where.apply(root -> pageIsAbout(label, root)))
        .best();
  }

  /** Whether the label's words are in the address, in the column headings, or outside the table. */
  private boolean pageIsAbout(Label label, Element table) {
    String outside =
        screen
            .where(e -> !screen.holds(table, e) || screen.isInside(e, Trait.COLUMN_HEADER))
            .stream()
            .map(Element::text)
            .collect(joining(" ", screen.address() + " ", ""));
    boolean onThePage =
        LabelMatcher.hasAllWordsIn(label, screen.address() + " " + screen.textOf(screen.root()))
            || !LabelMatcher.wholeTexts(label, screen.elements()).isEmpty();
    return onThePage
        && LabelMatcher.hasAllWordsIn(new Label(label.text(), Label.Style.WORDS), outside);
  }
}
