package dev.cukesight.find;

import dev.cukesight.find.RegionFinder.Region;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the part of a page that a title heads, or that a text belongs to. */
final class SectionFinder {
  private SectionFinder() {}

  /** The sections that have a name or a title; with no label, all that the page marks. */
  static List<Region> named(Label label, List<Element> around, ScreenIndex screenIndex) {
    Screen screen = screenIndex.screen();
    if (label.isEmpty()) {
      return screen
          .outermost(
              around.stream().filter(e -> e.role() == Role.SECTION && !e.is(Trait.ROW)).toList())
          .stream()
          .map(screenIndex::regionOf)
          .toList();
    }
    List<Element> titles = LabelMatcher.matchingTexts(label, around, true);
    Stream<Region> named =
        around.stream()
            .filter(
                e ->
                    (e.role() == Role.SECTION || e.role() == Role.BAR || e.role() == Role.DIALOG)
                        && LabelMatcher.matchesWhole(label, e.name()))
            .map(screenIndex::regionOf);
    Function<Predicate<Element>, List<Region>> titledBy =
        fits -> titles.stream().filter(fits).map(title -> under(title, screenIndex)).toList();
    List<Region> titled =
        LabelMatcher.firstOf(
            () -> titledBy.apply(run -> isHeading(run, screen)),
            () -> titledBy.apply(run -> screen.lineage(run).noneMatch(e -> e.role().isControl())));
    return LabelMatcher.firstOf(
        () -> Stream.concat(named, titled.stream()).toList(),
        // The title of an accordion's panel is a button.
        () ->
            titledBy.apply(
                run ->
                    screen
                        .lineage(run)
                        .anyMatch(e -> e.is(Trait.EXPANDED) || e.is(Trait.COLLAPSED))));
  }

  static Region under(Element title, ScreenIndex screenIndex) {
    if (title.is(Trait.RECOGNISED)) {
      return screenIndex.regionOf(title); // Nothing on a canvas says where a section ends.
    }
    List<Element> elements = sectionUnder(title, screenIndex.screen());
    return new Region(elements.get(0), elements);
  }

  /** The list item or table row around an element, where the page marks one. */
  static Optional<Element> markedRowOf(Element element, Screen screen) {
    return screen.lineage(element).filter(e -> e.is(Trait.ROW)).findFirst();
  }

  /** The marked row around an element, or else all that is on its line. */
  static Element rowOf(Element element, Screen screen) {
    return markedRowOf(element, screen)
        .orElseGet(
            () ->
                screen
                    .lineage(element)
                    .takeWhile(
                        e ->
                            e.equals(element)
                                || (e.box().height() <= 4 * element.box().height()
                                    && screen.runsIn(e).stream()
                                        .allMatch(
                                            other -> other.box().sharesLineWith(element.box()))))
                    .reduce((inner, outer) -> outer)
                    .orElse(element));
  }

  /**
   * The marked row around a text, or else its card, or the box that it has in common with others
   * like it.
   */
  static Element rowOrCardOf(Element run, Screen screen) {
    Predicate<Element> holdsMore =
        box ->
            screen.subtree(box).stream()
                .anyMatch(
                    e ->
                        e.role() == Role.TEXT
                            ? e.passage() != run.passage()
                            : e.role().isControl() && !screen.holds(e, run));
    Predicate<Element> isRepeated =
        box ->
            !box.hints().isEmpty()
                && screen.siblingsOf(box).stream()
                    .anyMatch(other -> other.hints().equals(box.hints()));
    return markedRowOf(run, screen)
        .or(
            () ->
                screen
                    .lineage(run)
                    .skip(1)
                    .limit(7)
                    .takeWhile(box -> box.box().height() < screen.viewport().height() * .7)
                    .filter(box -> (isCard(box) || isRepeated.test(box)) && holdsMore.test(box))
                    .findFirst()
                    // In a box with several lines alike, the text belongs to its own line.
                    .filter(
                        box ->
                            !holdsMore.test(rowOf(run, screen))
                                || screen.runsIn(box).get(0).passage() == run.passage()
                                || isRepeated.test(box)))
        .orElseGet(() -> rowOf(run, screen));
  }

  /**
   * From a title to the next title of its rank, within the first box around it that holds more than
   * its header: a card, or else the largest container that the title begins.
   */
  private static List<Element> sectionUnder(Element title, Screen screen) {
    Element container = title;
    for (Element ancestor : screen.lineage(title).skip(1).toList()) {
      List<Element> runs = screen.runsIn(ancestor);
      boolean hasBody = hasBody(container, title, screen);
      if (hasBody
          && (isCard(container)
              || isColumn(container, title, screen)
              || (!runs.isEmpty() && !runs.get(0).equals(title)))) {
        break;
      }
      container = ancestor;
    }
    boolean begins =
        screen.runsIn(container).stream().findFirst().filter(title::equals).isPresent();
    return screen.subtree(container).stream()
        .dropWhile(e -> !begins && !isCardAround(e, title, screen) && e.index() < title.index())
        .takeWhile(e -> e.index() <= title.index() || !isRivalTitle(e, title, screen))
        .toList();
  }

  private static boolean isCardAround(Element element, Element title, Screen screen) {
    return element.role() == Role.SECTION
        && screen.holds(element, title)
        && screen.subtree(element).stream()
            .noneMatch(e -> e.index() < title.index() && isRivalTitle(e, title, screen));
  }

  private static boolean hasBody(Element container, Element title, Screen screen) {
    return screen.subtree(container).stream()
        .anyMatch(
            e ->
                e.index() > title.index()
                    && (e.isClickable() || e.role() == Role.TEXT)
                    && e.passage() != title.passage()
                    && (container.role() == Role.SECTION || e.box().y() >= title.box().bottom()));
  }

  /** Whether the next box stands beside this one, and has a title and text of its own. */
  private static boolean isColumn(Element container, Element title, Screen screen) {
    int next = container.index() + screen.subtree(container).size();
    if (next == screen.elements().size()
        || screen.elements().get(next).parent() != container.parent()) {
      return false;
    }
    List<Element> runs =
        screen.runsIn(screen.elements().get(next)).stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role().isControl()))
            .toList();
    return TextPassage.in(runs).size() > 1
        && runs.get(0).box().x() >= container.box().right() - 1
        && runs.get(0).box().y() < title.box().bottom()
        && StringUtils.isAlpha(StringUtils.left(runs.get(0).text(), 1));
  }

  private static boolean isCard(Element element) {
    return element.role() == Role.SECTION
        || element.role() == Role.DIALOG
        || element.is(Trait.ENCLOSED);
  }

  private static boolean isRivalTitle(Element element, Element title, Screen screen) {
    if (element.role() != Role.TEXT
        || element.passage() == title.passage()
        || element.fontSize() < title.fontSize()) {
      return false;
    }
    String style = screen.elements().get(title.parent()).hints();
    boolean styledAlike =
        !style.isEmpty() && screen.elements().get(element.parent()).hints().equals(style);
    return isHeading(element, screen) || styledAlike;
  }

  static boolean isHeading(Element run, Screen screen) {
    return screen.lineage(run).anyMatch(e -> e.role() == Role.HEADING);
  }
}
