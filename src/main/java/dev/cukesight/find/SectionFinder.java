package dev.cukesight.find;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the section or card that a title heads. */
record SectionFinder(ScreenIndex index, Screen screen) {
  private static final Pattern CARD = Pattern.compile("\\b(card|tile)\\b");
  private static final Pattern PART_OF_A_CARD =
      Pattern.compile("\\b(header|footer|body|content|title)\\b");

  static boolean isCard(Element element) {
    return element.isAny(Role.SECTION, Role.DIALOG) || element.is(Trait.ENCLOSED);
  }

  /** The sections with a name or a title; with an empty label, all that the page marks. */
  List<Region> named(Label label, List<Element> inScope) {
    if (label.isEmpty()) {
      return index.regionsOf(
          screen.outermost(inScope, e -> e.role() == Role.SECTION && !e.is(Trait.ROW)));
    }
    List<Element> texts = LabelMatcher.wholeOrPartTexts(label, inScope);
    Function<Predicate<Element>, List<Region>> titledBy =
        test -> texts.stream().filter(test).map(this::under).toList();
    List<Region> titled =
        Ranks.of(() -> titledBy.apply(this::isHeading))
            .add(() -> titledBy.apply(run -> !screen.isInside(run, Element::isControl)))
            .best();
    Stream<Region> named =
        inScope.stream()
            .filter(
                e ->
                    e.isAny(Role.SECTION, Role.BAR, Role.DIALOG)
                        && LabelMatcher.matchesWhole(label, e.name()))
            .map(index::regionOf);
    List<Region> found = Stream.concat(named, titled.stream()).toList();
    // The title of an accordion's panel is a button.
    return found.isEmpty()
        ? titledBy.apply(run -> screen.isInside(run, Trait.EXPANDED, Trait.COLLAPSED))
        : found;
  }

  List<Region> cards(Label label, List<Element> inScope) {
    List<Element> cards = screen.innermost(inScope, this::isMarkedAsCard);
    if (label.isEmpty()) {
      return index.regionsOf(cards);
    }
    List<Element> texts = LabelMatcher.wholeTexts(label, inScope);
    List<Region> holding = cardsHolding(texts, cards);
    boolean meansTheSection = texts.stream().anyMatch(this::isHeading) && holding.size() != 1;
    return new Ranks<Region>()
        .addIf(!meansTheSection, () -> holding)
        .add(() -> named(label, inScope))
        .add(() -> cardsHolding(LabelMatcher.wholeOrPartTexts(label, inScope), cards))
        .best();
  }

  /** The elements from a title to the next title of its rank, within the title's container. */
  Region under(Element title) {
    if (title.is(Trait.RECOGNISED)) {
      return index.regionOf(title); // Nothing on a canvas says where a section ends.
    }
    Element container = containerOf(title);
    boolean beginsWithTitle = screen.runsIn(container).indexOf(title) == 0;
    List<Element> elements =
        screen.subtree(container).stream()
            .dropWhile(
                e -> !beginsWithTitle && !isCardAround(e, title) && e.index() < title.index())
            .takeWhile(e -> e.index() <= title.index() || !isRivalTitle(e, title))
            .toList();
    return new Region(elements.get(0), elements);
  }

  /**
   * The first box around a title that holds more than a header: a card, a column, or else the
   * largest box that the title begins.
   */
  private Element containerOf(Element title) {
    Element container = title;
    for (Element parent : screen.lineage(title).skip(1).toList()) {
      boolean parentBeginsEarlier =
          screen.hasText(parent) && screen.runsIn(parent).indexOf(title) != 0;
      if (hasBody(container, title)
          && (isCard(container) || isColumn(container, title) || parentBeginsEarlier)) {
        break;
      }
      container = parent;
    }
    return container;
  }

  private boolean isMarkedAsCard(Element box) {
    return box.is(Trait.ENCLOSED)
        && box.hintsAt(CARD)
        && !box.hintsAt(PART_OF_A_CARD)
        && screen.hasText(box)
        && !box.isControl();
  }

  private List<Region> cardsHolding(List<Element> runs, List<Element> cards) {
    return index.regionsOf(
        runs.stream()
            .flatMap(run -> cards.stream().filter(card -> screen.holds(card, run)))
            .toList());
  }

  private boolean isCardAround(Element box, Element title) {
    return box.role() == Role.SECTION
        && screen.holds(box, title)
        && !screen.hasPart(box, e -> e.index() < title.index() && isRivalTitle(e, title));
  }

  private boolean hasBody(Element container, Element title) {
    return screen.subtree(container).stream()
        .filter(e -> e.index() > title.index() && e.passage() != title.passage())
        .filter(e -> e.isClickable() || e.isText())
        .anyMatch(e -> container.role() == Role.SECTION || e.box().y() >= title.box().bottom());
  }

  /** Whether the next box stands beside a container, and has a title and text of its own. */
  private boolean isColumn(Element container, Element title) {
    List<Element> runs =
        screen.siblingsOf(container).stream()
            .filter(sibling -> sibling.index() > container.index())
            .limit(1)
            .flatMap(next -> screen.runsIn(next).stream())
            .filter(run -> !screen.isInside(run, Element::isControl))
            .toList();
    return TextPassage.in(runs).size() > 1
        && runs.get(0).box().x() >= container.box().right() - 1
        && runs.get(0).box().y() < title.box().bottom()
        && StringUtils.isAlpha(StringUtils.left(runs.get(0).text(), 1));
  }

  private boolean isRivalTitle(Element run, Element title) {
    if (!run.isText() || run.passage() == title.passage() || run.fontSize() < title.fontSize()) {
      return false;
    }
    String style = screen.parentOf(title).hints();
    return isHeading(run) || (!style.isEmpty() && screen.parentOf(run).hints().equals(style));
  }

  private boolean isHeading(Element run) {
    return screen.isInside(run, Role.HEADING);
  }
}
