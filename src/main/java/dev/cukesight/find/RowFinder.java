package dev.cukesight.find;

import dev.cukesight.language.Lexicon;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the row or list item that a text names or belongs to. */
record RowFinder(ScreenIndex index, Screen screen) {
  /** In "ticket T-43", the row has only the number. */
  private static final Pattern WORD_BEFORE_A_CODE =
      Pattern.compile(
          "^(\\p{Ll}+ |\\p{IsIdeographic}+ ?)(%s )?(?=\\S*\\d\\S*$)"
              .formatted(Lexicon.of("tables").regex("number-word")));

  /** The rows or items that have a text. */
  List<Region> named(Label label, List<Element> inScope) {
    Label code =
        new Label(WORD_BEFORE_A_CODE.matcher(label.text()).replaceFirst(""), label.style());
    List<Element> texts =
        Ranks.of(() -> LabelMatcher.wholeOrPartTexts(label, inScope))
            .addIf(!label.isQuoted(), () -> LabelMatcher.wholeOrPartTexts(code, inScope))
            .best();
    if (texts.isEmpty() && !label.isQuoted() && label.text().contains(" ")) {
      return withAllWords(StringUtils.split(label.text()), inScope);
    }
    // A step that names the column, or asks what a row contains, may match any cell.
    boolean mustNameItsRow =
        label.style() != Label.Style.FRAGMENT
            && texts.stream()
                .filter(run -> gridOf(run).isPresent())
                .flatMap(run -> markedRowOf(run).stream())
                .limit(1)
                .anyMatch(inScope::contains);
    if (mustNameItsRow) {
      return namedBy(texts).stream().distinct().toList();
    }
    // A name that is in a list and in a toast means the list's entry.
    return Ranks.of(() -> texts.stream().filter(run -> screen.isInside(run, Trait.ROW)).toList())
        .add(
            () ->
                outsideToasts(LabelMatcher.matchingTexts(label, inScope, index.grids().isEmpty())))
        .best()
        .stream()
        .map(run -> index.regionOf(rowOrCardOf(run)))
        .distinct()
        .toList();
  }

  /** The marked rows that texts name: each text's own row, and the rows that its cell spans. */
  List<Region> namedBy(List<Element> runs) {
    List<Element> rows = new ArrayList<>();
    for (Element run : runs) {
      Optional<TableGrid> grid = gridOf(run);
      if (grid.isEmpty() || grid.get().mayNameItsRow(run)) {
        markedRowOf(run).ifPresent(rows::add);
        grid.ifPresent(table -> table.rowsSpannedBy(run).forEach(rows::add));
      }
    }
    return index.regionsOf(rows);
  }

  Optional<TableGrid> gridOf(Element element) {
    return index.grids().stream()
        .filter(grid -> screen.holds(grid.body().root(), element))
        .findFirst();
  }

  /** The list item or table row around an element, where the page marks one. */
  Optional<Element> markedRowOf(Element element) {
    return screen.closest(element, e -> e.is(Trait.ROW));
  }

  List<Region> markedRowsOf(List<Element> elements) {
    return index.regionsOf(elements.stream().flatMap(e -> markedRowOf(e).stream()).toList());
  }

  /** The marked row around an element, or else its largest box with only one line. */
  Element rowOf(Element element) {
    Box line = element.box();
    Predicate<Element> isOneLine =
        e ->
            e.box().height() <= 4 * line.height()
                && screen.runsIn(e).stream().allMatch(run -> run.box().sharesLineWith(line));
    return markedRowOf(element).orElseGet(() -> index.widen(element, isOneLine));
  }

  /** The marked row around a text, or else its card or its repeated box, or else its line. */
  Element rowOrCardOf(Element run) {
    Element row = rowOf(run);
    if (row.is(Trait.ROW)) {
      return row;
    }
    return screen
        .ancestors(run, 7)
        .takeWhile(box -> box.box().height() < screen.viewport().height() * .7)
        .filter(box -> (SectionFinder.isCard(box) || isRepeated(box)) && holdsMoreThan(run, box))
        .findFirst()
        // In a box with several similar lines, the text belongs to its own line.
        .filter(
            box ->
                !holdsMoreThan(run, row)
                    || screen.runsIn(box).get(0).passage() == run.passage()
                    || isRepeated(box))
        .orElse(row);
  }

  /** "Overdue Northwind" names a row by two of its cells. */
  private List<Region> withAllWords(String[] words, List<Element> inScope) {
    Set<Element> rows = new HashSet<>(inScope);
    return index.grids().stream()
        .flatMap(grid -> grid.rows().stream())
        .filter(rows::contains)
        .filter(row -> Stream.of(words).allMatch(word -> Words.contains(screen.textOf(row), word)))
        .map(index::regionOf)
        .toList();
  }

  private List<Element> outsideToasts(List<Element> runs) {
    return runs.stream().filter(e -> !index.overlayFinder().isIn(Overlay.Kind.TOAST, e)).toList();
  }

  private boolean holdsMoreThan(Element run, Element box) {
    return screen.hasPart(
        box,
        e -> e.isText() ? e.passage() != run.passage() : e.isControl() && !screen.holds(e, run));
  }

  private boolean isRepeated(Element box) {
    return !box.hints().isEmpty()
        && screen.siblingsOf(box).stream().anyMatch(other -> other.hints().equals(box.hints()));
  }
}
