package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Tells whether an element belongs to the row, card or label that has certain words. */
@API(status = INTERNAL)
public final class RowMembership {
  /** The largest distance, in points, between elements that no row or section holds together. */
  private static final double FARTHEST = 300;

  private final ScreenIndex index;
  private final Screen screen;

  public RowMembership(ScreenIndex index) {
    this.index = index;
    this.screen = index.screen();
  }

  public boolean belongsTo(Element element, String words) {
    return belongingTo(words).test(element);
  }

  public Predicate<Element> belongingTo(String words) {
    List<Element> anchors = new ArrayList<>(TextSearch.firstRuns(words, screen.elements()));
    anchors.addAll(screen.where(e -> e.names().anyMatch(name -> Words.contains(name, words))));
    // "Ann" means Ann's row before it means Ann Lee's.
    Ranks<Element> matches =
        Ranks.of(() -> LabelMatcher.wholeTexts(Label.quoted(words), screen.elements()))
            .add(() -> anchors);
    List<Element> rowAnchors =
        matches.narrow(rank -> rank.stream().filter(this::isInARow).toList()).best();
    return element -> {
      List<Element> meant = isInARow(element) && !rowAnchors.isEmpty() ? rowAnchors : anchors;
      return Words.contains(columnHeadingOf(element), words)
          || meant.stream().anyMatch(anchor -> areTogether(element, anchor));
    };
  }

  /** The heading of the element's column; empty if the element is in no column. */
  public String columnHeadingOf(Element element) {
    return index.grids().stream()
        .flatMap(grid -> grid.headingsOver(element))
        .map(screen::textOf)
        .findFirst()
        .orElse("");
  }

  public boolean isInARow(Element element) {
    return index
        .rows()
        .markedRowOf(element)
        .filter(row -> screen.runsIn(row).size() > 1)
        .isPresent();
  }

  private boolean areTogether(Element element, Element anchor) {
    if (screen.holds(anchor, element)) {
      return true;
    }
    if (screen.holds(element, anchor)) {
      // A whole list holds the words too, but does not belong to one of its rows.
      boolean anchorIsItsTitle =
          screen.runsIn(element).indexOf(anchor) == 0
              && index.rows().markedRowOf(anchor).equals(Optional.of(element));
      return anchorIsItsTitle
          || index.boxesBetween(anchor, element).noneMatch(this::isOneOfSeveralEntries);
    }
    Element own = largestBoxWithout(anchor, element);
    Element other = largestBoxWithout(element, anchor);
    if (own.parent() < 0 || own.parent() != other.parent()) {
      return false;
    }
    if (own.is(Trait.CELL) && other.is(Trait.CELL)) {
      return true;
    }
    Element common = screen.parentOf(own);
    boolean anchorIsInAnotherEntry =
        index
            .boxesBetween(anchor, common)
            .filter(this::isOneOfSeveralEntries)
            .anyMatch(entry -> entry.is(Trait.ROW) || areAlike(entry, own));
    boolean isPastTheNextLabel =
        !common.is(Trait.ROW)
            && !other.isText()
            && siblingsBetween(own, other)
                .anyMatch(box -> areAlike(box, other) && !box.box().sharesLineWith(other.box()));
    boolean isNear =
        AbsenceProof.isMarkedContainer(common)
            || element.box().grown(FARTHEST).within(anchor.box()).area() > 0
            || element.box().sharesLineWith(anchor.box());
    return !anchorIsInAnotherEntry && !isPastTheNextLabel && isNear;
  }

  private Stream<Element> siblingsBetween(Element one, Element other) {
    return screen.siblingsOf(one).stream()
        .filter(sibling -> sibling.index() > Math.min(one.index(), other.index()))
        .filter(sibling -> sibling.index() < Math.max(one.index(), other.index()));
  }

  /** Whether a box is a row or card with more text than its label, beside similar boxes. */
  private boolean isOneOfSeveralEntries(Element box) {
    return !box.is(Trait.CELL)
        && hasSeveralTexts(box)
        && screen.siblingsOf(box).stream().anyMatch(e -> areAlike(e, box) && hasSeveralTexts(e));
  }

  private boolean hasSeveralTexts(Element box) {
    return screen.subtree(box).stream().filter(Element::isText).limit(2).count() > 1;
  }

  private static boolean areAlike(Element one, Element other) {
    return (one.is(Trait.ROW) && other.is(Trait.ROW))
        || (one.role() == other.role() && firstHintOf(one).equals(firstHintOf(other)));
  }

  private static String firstHintOf(Element element) {
    return StringUtils.substringBefore(element.hints(), " ");
  }

  private Element largestBoxWithout(Element excluded, Element element) {
    return index.widen(element, box -> !screen.holds(box, excluded));
  }
}
