package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A table as a person reads it: a cell belongs to the heading above it.
 *
 * @param roots the table's elements; a heading that stays in place is often a table of its own
 */
@API(status = INTERNAL)
public record Grid(List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
  static List<Grid> on(Screen screen) {
    List<Grid> grids = new ArrayList<>();
    for (Element table :
        screen.innermost(screen.elements().stream().filter(e -> e.is(Trait.TABLE)).toList())) {
      Grid grid = of(table, screen);
      Grid above = grids.isEmpty() ? null : grids.get(grids.size() - 1);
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

  private static Grid of(Element table, Screen screen) {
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
  private static Grid of(
      List<Element> roots, List<Element> headings, List<Element> rows, Screen screen) {
    return new Grid(
        roots,
        headings,
        rows.stream()
            .filter(row -> headings.size() < 2 || cellsOf(row, screen).size() > 1)
            .toList(),
        screen);
  }

  private static List<Element> cellsOf(Element row, Screen screen) {
    return screen.outermost(screen.subtree(row).stream().filter(e -> e.is(Trait.CELL)).toList());
  }

  /** Its rows, under the last of its roots: an earlier one holds only the headings. */
  public Listing body() {
    return new Listing(roots.get(roots.size() - 1), rows);
  }

  public List<Element> cellsOf(Element row) {
    return cellsOf(row, screen);
  }

  public List<Element> headings(Label label) {
    return Labels.firstOf(
        () ->
            headings.stream()
                .filter(
                    heading ->
                        Labels.isWhole(label, screen.textOf(heading))
                            || Passage.in(screen.runsIn(heading)).stream()
                                .anyMatch(passage -> Labels.isWhole(label, passage.text()))
                            || screen.subtree(heading).stream()
                                .anyMatch(
                                    e ->
                                        e.role().isControl()
                                            && Labels.isWhole(label, screen.textOf(e))))
                .toList(),
        () ->
            headings.stream()
                .filter(heading -> Labels.isPart(label, screen.textOf(heading)))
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
