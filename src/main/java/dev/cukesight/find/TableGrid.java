package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A table as a person reads it: a cell belongs to the heading above it.
 *
 * @param roots the table's elements; a heading row that stays in place is often a table of its own
 */
@API(status = INTERNAL)
public record TableGrid(
    List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
  private static final Lexicon WORDS = Lexicon.of("tables");
  private static final Pattern NAMING_HEADING = WORDS.pattern("naming-column");
  private static final Pattern REFERRING_HEADING = WORDS.pattern("referring-column");
  private static final int MOST_ROWS_READ = 30;

  static List<TableGrid> on(Screen screen) {
    Deque<TableGrid> grids = new ArrayDeque<>();
    for (Element table : screen.innermost(screen.with(Trait.TABLE))) {
      TableGrid grid = of(table, screen);
      if (!grids.isEmpty() && grids.getLast().isHeadingRowOf(grid)) {
        TableGrid above = grids.removeLast();
        grid = withoutRemarks(List.of(above.root(), table), above.headings, grid.rows, screen);
      }
      grids.add(grid);
    }
    return List.copyOf(grids);
  }

  private static TableGrid of(Element table, Screen screen) {
    List<Element> headings = new ArrayList<>();
    List<Element> rows = new ArrayList<>();
    for (Element row : screen.outermost(screen.subtree(table), e -> e.is(Trait.ROW))) {
      List<Element> cells = cellsOf(row, screen);
      if (cells.isEmpty()
          || screen.isInside(row, e -> e.index() > table.index() && e.is(Trait.FOOTER))) {
        continue;
      }
      if (cells.stream().allMatch(cell -> cell.is(Trait.COLUMN_HEADER) || !screen.hasText(cell))
          && cells.stream().anyMatch(cell -> cell.is(Trait.COLUMN_HEADER))) {
        headings.addAll(rows.isEmpty() ? cells : List.of());
      } else if (screen.hasPart(row, e -> e.isText() || e.isControl())) {
        rows.add(row);
      }
    }
    return withoutRemarks(List.of(table), headings, rows, screen);
  }

  /** One cell across all the columns is a remark, such as "No data", and not a row. */
  private static TableGrid withoutRemarks(
      List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
    List<Element> dataRows =
        rows.stream()
            .filter(row -> headings.size() < 2 || cellsOf(row, screen).size() > 1)
            .filter(row -> rows.size() > 1 || !ItemList.isEmptyStateMessage(row, screen))
            .toList();
    return new TableGrid(roots, headings, dataRows, screen);
  }

  private boolean isHeadingRowOf(TableGrid below) {
    return rows.isEmpty()
        && below.headings.isEmpty()
        && Math.abs(root().box().x() - below.root().box().x()) < 4;
  }

  Element root() {
    return roots.get(0);
  }

  /** The rows, under the last root, as an earlier root holds only the headings. */
  public ItemList body() {
    return new ItemList(roots.get(roots.size() - 1), rows);
  }

  public List<Element> cellsOf(Element row) {
    return cellsOf(row, screen);
  }

  private static List<Element> cellsOf(Element row, Screen screen) {
    List<Element> cells =
        new ArrayList<>(screen.outermost(screen.subtree(row), e -> e.is(Trait.CELL)));
    if (cells.addAll(cellsSpanningInto(row, screen))) {
      cells.sort(ItemList.inWritingDirectionOf(row));
    }
    return cells;
  }

  /** The cells of earlier rows that reach down into a row. */
  static List<Element> cellsSpanningInto(Element row, Screen screen) {
    return screen.with(Trait.SPANS_ROWS).stream()
        .filter(cell -> row.is(Trait.ROW) && screen.parentOf(cell).parent() == row.parent())
        .filter(cell -> cell.index() < row.index() && cell.box().bottom() > row.box().centreY())
        .toList();
  }

  /** The later rows that a text's cell reaches down into. */
  Stream<Element> rowsSpannedBy(Element run) {
    return screen
        .lineage(run)
        .filter(e -> e.is(Trait.SPANS_ROWS))
        .flatMap(
            cell -> rows.stream().filter(row -> cellsSpanningInto(row, screen).contains(cell)));
  }

  public List<Element> headings(Label label) {
    return Ranks.of(() -> headings.stream().filter(heading -> hasLabel(heading, label)).toList())
        .add(
            () ->
                headings.stream()
                    .filter(e -> LabelMatcher.matchesPart(label, screen.textOf(e)))
                    .toList())
        .best();
  }

  public Optional<Element> cell(Element row, Element heading) {
    return cellsOf(row).stream().filter(cell -> spansMiddleOf(cell, heading)).findFirst();
  }

  Stream<Element> column(Element heading) {
    return rows.stream().flatMap(row -> cell(row, heading).stream());
  }

  /** The headings of the cell that holds an element. */
  Stream<Element> headingsOver(Element element) {
    return rows.stream()
        .filter(row -> screen.holds(row, element))
        .flatMap(row -> headings.stream().filter(heading -> cellHolds(row, heading, element)));
  }

  List<Element> elements() {
    return roots.stream().flatMap(root -> screen.subtree(root).stream()).toList();
  }

  /** Whether a text may be its row's name. A name in a later column, such as "Manager", is not. */
  boolean mayNameItsRow(Element run) {
    Optional<Element> own =
        headings.stream().filter(heading -> spansMiddleOf(heading, run)).findFirst();
    if (own.isEmpty() || isACode(run.text())) {
      return true;
    }
    Stream<Element> earlier = headings.stream().takeWhile(heading -> !heading.equals(own.get()));
    return !refersToAnother(own.get())
        && (NAMING_HEADING.matcher(Words.normalise(screen.textOf(own.get()))).matches()
            || earlier.noneMatch(this::holdsNames));
  }

  private boolean cellHolds(Element row, Element heading, Element element) {
    return cell(row, heading).filter(cell -> screen.holds(cell, element)).isPresent();
  }

  private boolean hasLabel(Element heading, Label label) {
    return LabelMatcher.matchesWhole(label, screen.textOf(heading))
        || LabelMatcher.matchesAPassage(label, screen.passagesIn(heading))
        || screen.hasPart(
            heading, e -> e.isControl() && LabelMatcher.matchesWhole(label, screen.textOf(e)));
  }

  private boolean holdsNames(Element heading) {
    List<String> texts =
        rows.stream()
            .limit(MOST_ROWS_READ)
            .flatMap(row -> cell(row, heading).stream())
            .map(screen::textOf)
            .toList();
    return !texts.isEmpty()
        && !refersToAnother(heading)
        && texts.stream().allMatch(text -> Words.hasLetters(text) && !isACode(text))
        && texts.stream().distinct().count() == texts.size();
  }

  /** Whether a column names something other than its row, as "Invited by" and "Reports to" do. */
  private boolean refersToAnother(Element heading) {
    return REFERRING_HEADING.matcher(Words.label(screen.textOf(heading))).matches();
  }

  private static boolean spansMiddleOf(Element wide, Element element) {
    return wide.box().x() <= element.box().centreX()
        && element.box().centreX() < wide.box().right();
  }

  private static boolean isACode(String text) {
    return text.chars().anyMatch(c -> Character.isDigit(c) || c == '@');
  }
}
