package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A table as a person reads it: a cell belongs to the heading above it.
 *
 * @param roots the table's elements; a heading that stays in place is often a table of its own
 */
@API(status = INTERNAL)
public record TableGrid(
    List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
  private static final Pattern NAMING_HEADING =
      Pattern.compile(
          "^(?:(?:first|last|full|display|user|file|product|item) ?)?(?:name|surname|title|subject|description|summary|login|user|id|label|product|item)$|姓名|名称|标题|用户名|主题");
  private static final int MOST_ROWS_READ = 30;

  static List<TableGrid> on(Screen screen) {
    List<TableGrid> grids = new ArrayList<>();
    for (Element table :
        screen.innermost(screen.elements().stream().filter(e -> e.is(Trait.TABLE)).toList())) {
      TableGrid grid = of(table, screen);
      TableGrid above = grids.isEmpty() ? null : grids.get(grids.size() - 1);
      if (above != null
          && above.rows.isEmpty()
          && grid.headings.isEmpty()
          && Math.abs(above.roots.get(0).box().x() - table.box().x()) < 4) {
        grids.set(
            grids.size() - 1,
            of(List.of(above.roots.get(0), table), above.headings, grid.rows, screen));
      } else {
        grids.add(grid);
      }
    }
    return grids;
  }

  private static TableGrid of(Element table, Screen screen) {
    List<Element> headings = new ArrayList<>();
    List<Element> rows = new ArrayList<>();
    for (Element row :
        screen.outermost(screen.subtree(table).stream().filter(e -> e.is(Trait.ROW)).toList())) {
      List<Element> cells = cellsOf(row, screen);
      if (cells.isEmpty()
          || screen
              .lineage(row)
              .takeWhile(e -> !e.equals(table))
              .anyMatch(e -> e.is(Trait.FOOTER))) {
        continue;
      }
      if (cells.stream()
              .allMatch(cell -> cell.is(Trait.COLUMN_HEADER) || screen.runsIn(cell).isEmpty())
          && cells.stream().anyMatch(cell -> cell.is(Trait.COLUMN_HEADER))) {
        headings.addAll(rows.isEmpty() ? cells : List.of());
      } else if (screen.subtree(row).stream()
          .anyMatch(e -> e.role() == Role.TEXT || e.role().isControl())) {
        rows.add(row);
      }
    }
    return of(List.of(table), headings, rows, screen);
  }

  /** One cell across all the columns is a remark, such as "No data", and not a row. */
  private static TableGrid of(
      List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
    return new TableGrid(
        roots,
        headings,
        rows.stream()
            .filter(row -> headings.size() < 2 || cellsOf(row, screen).size() > 1)
            .filter(row -> rows.size() > 1 || !ItemList.isEmptyStateMessage(row, screen))
            .toList(),
        screen);
  }

  private static List<Element> cellsOf(Element row, Screen screen) {
    List<Element> own =
        screen.outermost(screen.subtree(row).stream().filter(e -> e.is(Trait.CELL)).toList());
    List<Element> spanning = cellsSpanningInto(row, screen);
    return spanning.isEmpty()
        ? own
        : Stream.concat(own.stream(), spanning.stream())
            .sorted(
                Comparator.comparingDouble(
                    cell -> (row.is(Trait.RIGHT_TO_LEFT) ? -1 : 1) * cell.box().x()))
            .toList();
  }

  /** The cells of earlier rows that reach down into a row. */
  static List<Element> cellsSpanningInto(Element row, Screen screen) {
    return !row.is(Trait.ROW)
        ? List.of()
        : screen.with(Trait.SPANS_ROWS).stream()
            .filter(
                cell ->
                    cell.index() < row.index()
                        && screen.elements().get(cell.parent()).parent() == row.parent()
                        && cell.box().bottom() > row.box().centreY())
            .toList();
  }

  /** The later rows that a text's cell reaches down into. */
  List<Element> rowsSpannedBy(Element run) {
    return screen
        .lineage(run)
        .filter(e -> e.is(Trait.SPANS_ROWS))
        .flatMap(cell -> rows.stream().filter(row -> cellsSpanningInto(row, screen).contains(cell)))
        .toList();
  }

  /**
   * Whether a text may be what its row is called. A name in a later column, such as "Manager", is
   * that of something else.
   */
  boolean mayNameItsRow(Element run) {
    Optional<Element> own =
        headings.stream()
            .filter(
                heading ->
                    heading.box().x() <= run.box().centreX()
                        && run.box().centreX() < heading.box().right())
            .findFirst();
    if (own.filter(this::refersToAnother).isPresent() && !isACode(run.text())) {
      return false;
    }
    if (own.isEmpty()
        || isACode(run.text())
        || NAMING_HEADING.matcher(Words.normalise(screen.textOf(own.get()))).find()) {
      return true;
    }
    return headings.stream()
        .takeWhile(heading -> !heading.equals(own.get()))
        .noneMatch(this::holdsNames);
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

  /** As "Invited by" and "Reports to" do. */
  private boolean refersToAnother(Element heading) {
    return Words.label(screen.textOf(heading)).matches(".+ (by|to|with|for)");
  }

  private static boolean isACode(String text) {
    return text.chars().anyMatch(c -> Character.isDigit(c) || c == '@');
  }

  /** Its rows, under the last of its roots: an earlier one holds only the headings. */
  public ItemList body() {
    return new ItemList(roots.get(roots.size() - 1), rows);
  }

  public List<Element> cellsOf(Element row) {
    return cellsOf(row, screen);
  }

  public List<Element> headings(Label label) {
    return LabelMatcher.firstOf(
        () ->
            headings.stream()
                .filter(
                    heading ->
                        LabelMatcher.matchesWhole(label, screen.textOf(heading))
                            || TextPassage.in(screen.runsIn(heading)).stream()
                                .anyMatch(
                                    passage -> LabelMatcher.matchesWhole(label, passage.text()))
                            || screen.subtree(heading).stream()
                                .anyMatch(
                                    e ->
                                        e.role().isControl()
                                            && LabelMatcher.matchesWhole(label, screen.textOf(e))))
                .toList(),
        () ->
            headings.stream()
                .filter(heading -> LabelMatcher.matchesPart(label, screen.textOf(heading)))
                .toList());
  }

  public Optional<Element> cell(Element row, Element heading) {
    double middle = heading.box().centreX();
    return cellsOf(row).stream()
        .filter(cell -> cell.box().x() <= middle && middle < cell.box().right())
        .findFirst();
  }

  List<Element> column(Element heading) {
    return rows.stream().flatMap(row -> cell(row, heading).stream()).toList();
  }

  List<Element> elements() {
    return roots.stream().flatMap(root -> screen.subtree(root).stream()).toList();
  }
}
