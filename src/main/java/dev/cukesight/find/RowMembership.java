package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Whether an element belongs to the row, card or label that has certain words. */
@API(status = INTERNAL)
public record RowMembership(ScreenIndex screenIndex) {
  /** In points, between things that no row or section holds together. */
  private static final double FARTHEST = 300;

  public boolean belongsTo(Element element, String words) {
    return belongingTo(words).test(element);
  }

  public Predicate<Element> belongingTo(String words) {
    Screen screen = screenIndex.screen();
    List<Element> places =
        Stream.concat(
                TextSearch.find(words, screen.elements()).stream().map(runs -> runs.get(0)),
                screen.elements().stream()
                    .filter(e -> e.names().anyMatch(name -> Words.contains(name, words))))
            .toList();
    // "Ann" means Ann's row before it means Ann Lee's.
    List<Element> whole = LabelMatcher.matchingTexts(Label.quoted(words), screen.elements(), false);
    List<Element> meant =
        whole.stream().anyMatch(this::isInARow)
            ? whole.stream().filter(this::isInARow).toList()
            : places;
    return element ->
        isUnderTheHeading(element, words)
            || (isInARow(element) && meant.stream().anyMatch(this::isInARow)
                    ? meant.stream().filter(this::isInARow)
                    : places.stream())
                .anyMatch(place -> areTogether(element, place));
  }

  /** The heading of the column that it is in, or empty. */
  public String columnHeadingOf(Element element) {
    Screen screen = screenIndex.screen();
    return screenIndex.grids().stream()
        .flatMap(
            grid ->
                grid.rows().stream()
                    .filter(row -> screen.holds(row, element))
                    .flatMap(
                        row ->
                            grid.headings().stream()
                                .filter(
                                    heading ->
                                        grid.cell(row, heading)
                                            .filter(cell -> screen.holds(cell, element))
                                            .isPresent())))
        .map(screen::textOf)
        .findFirst()
        .orElse("");
  }

  private boolean isUnderTheHeading(Element element, String words) {
    return Words.contains(columnHeadingOf(element), words);
  }

  public boolean isInARow(Element element) {
    return SectionFinder.markedRowOf(element, screenIndex.screen())
        .filter(row -> screenIndex.screen().runsIn(row).size() > 1)
        .isPresent();
  }

  private boolean areTogether(Element element, Element place) {
    Screen screen = screenIndex.screen();
    if (screen.holds(place, element)) {
      return true;
    }
    if (screen.holds(element, place)) {
      // The whole list holds the words too, and is no one row's.
      boolean isItsTitle =
          element.is(Trait.ROW)
              && screen.runsIn(element).stream().limit(1).anyMatch(place::equals)
              && SectionFinder.markedRowOf(place, screen).filter(element::equals).isPresent();
      return isItsTitle
          || screen
              .lineage(place)
              .takeWhile(e -> e.index() > element.index())
              .noneMatch(this::isOneOfSeveralEntries);
    }
    Element own = branchApartFrom(place, element);
    Element other = branchApartFrom(element, place);
    if (own.parent() < 0 || own.parent() != other.parent()) {
      return false;
    }
    Element common = screen.elements().get(own.parent());
    if (own.is(Trait.CELL) && other.is(Trait.CELL)) {
      return true;
    }
    boolean isAnothers =
        screen
            .lineage(place)
            .takeWhile(e -> e.index() > common.index())
            .anyMatch(
                box -> isOneOfSeveralEntries(box) && (box.is(Trait.ROW) || areAlike(box, own)));
    boolean pastTheNextLabel =
        screen.childrenOf(common).stream()
            .anyMatch(
                between ->
                    between.index() > Math.min(own.index(), other.index())
                        && between.index() < Math.max(own.index(), other.index())
                        && areAlike(between, other)
                        && !between.box().sharesLineWith(other.box())
                        && !common.is(Trait.ROW)
                        && other.role() != Role.TEXT);
    boolean near =
        AbsenceProof.isMarkedContainer(common)
            || element.box().grown(FARTHEST).within(place.box()).area() > 0
            || element.box().sharesLineWith(place.box());
    return !isAnothers && !pastTheNextLabel && near;
  }

  /** A row or card that says more than its label, beside others like it. */
  private boolean isOneOfSeveralEntries(Element box) {
    Screen screen = screenIndex.screen();
    Predicate<Element> saysMore =
        entry ->
            screen.subtree(entry).stream().filter(e -> e.role() == Role.TEXT).limit(2).count() > 1;
    return saysMore.test(box)
        && screen.siblingsOf(box).stream()
            .anyMatch(
                sibling -> areAlike(sibling, box) && saysMore.test(sibling) && !box.is(Trait.CELL));
  }

  private static boolean areAlike(Element one, Element other) {
    return (one.is(Trait.ROW) && other.is(Trait.ROW))
        || (one.role() == other.role()
            && StringUtils.substringBefore(one.hints(), " ")
                .equals(StringUtils.substringBefore(other.hints(), " ")));
  }

  /** The largest box around an element that does not hold another. */
  private Element branchApartFrom(Element another, Element element) {
    Screen screen = screenIndex.screen();
    return screen
        .lineage(element)
        .takeWhile(box -> !screen.holds(box, another))
        .reduce((inner, outer) -> outer)
        .orElse(element);
  }
}
