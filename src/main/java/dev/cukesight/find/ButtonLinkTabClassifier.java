package dev.cukesight.find;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells buttons, links and tabs, which are often marked up as one another. */
record ButtonLinkTabClassifier(Screen screen) {
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button|fab)\\b");
  private static final Pattern TAB = Pattern.compile("\\b(tabs?|tabbar)\\b");
  private static final double TALLEST = 72;

  /** Whether the page itself calls it one. */
  static boolean isDeclaredAButton(Element element) {
    return element.role() == Role.BUTTON
        || (element.role() == Role.LINK && element.hintsAt(BUTTON));
  }

  Truth isAButton(Element element, boolean labelled) {
    if (!isPressable(element) && !isNamedAsAButton(element)) {
      return Truth.fromBounds(false, isShapedAsAButton(element));
    }
    if (isDeclaredAButton(element)) {
      return Truth.TRUE;
    }
    boolean named = element.hintsAt(BUTTON);
    boolean boxed = isBoxed(element);
    boolean other =
        isATab(element)
            || element.role() == Role.OPTION
            || element.role() == Role.CHOOSER
            || element.is(Trait.ROW);
    return Truth.fromBounds(
        !other
            && (named || (boxed && !element.is(Trait.SELECTED)))
            && (labelled
                || (isWorded(element) && (named || isALinkInABox(element)))
                || (named && element.hints().contains("fab")))
            && screen.subtree(element).stream().skip(1).noneMatch(e -> e.role().isControl()),
        labelled || named || (boxed && !other));
  }

  Truth isALink(Element element, boolean labelled) {
    if (!isPressable(element) || element.role() == Role.LINK) {
      return Truth.of(element.role() == Role.LINK);
    }
    boolean bare = !isBoxed(element) && !isATab(element);
    return labelled
        ? Truth.fromBounds(bare || element.role() == Role.OTHER, true)
        : Truth.fromBounds(false, bare && isWorded(element) && element.box().height() < 32);
  }

  Truth isATab(Element element, boolean labelled) {
    return isPressable(element) ? Truth.fromBounds(isATab(element), labelled) : Truth.FALSE;
  }

  private boolean isATab(Element element) {
    return element.role() == Role.TAB
        || (element.box().height() <= TALLEST
            && isWorded(element)
            && screen.lineage(element).limit(4).anyMatch(e -> e.hintsAt(TAB) && isAStrip(e))
            && screen.subtree(element).stream()
                    .skip(1)
                    .filter(e -> e.isClickable() && isWorded(e))
                    .count()
                < 2);
  }

  /** A tab's panel may be named for it too, but has more in it than a row or column of labels. */
  private boolean isAStrip(Element box) {
    if (box.box().height() <= TALLEST) {
      return true;
    }
    return box.box().width() < screen.viewport().width() / 3
        && !box.hints().matches(".*\\b(pane|panel|content)\\b.*")
        && screen.runsIn(box).stream()
            .allMatch(run -> screen.lineage(run).anyMatch(Element::isClickable));
  }

  /** A canvas that takes clicks is not the button that is drawn on it. */
  private boolean isPressable(Element element) {
    return element.isClickable()
        && element.role() != Role.FIELD
        && element.role() != Role.TOGGLE
        && screen.subtree(element).stream().noneMatch(run -> run.is(Trait.RECOGNISED));
  }

  /**
   * A box with a few words in it may have been made to act as a button, with nothing in the tree to
   * say so.
   */
  private boolean isShapedAsAButton(Element box) {
    boolean shaped =
        box.role() == Role.IMAGE
            || (box.role() == Role.OTHER
                && box.is(Trait.ROUNDED)
                && (box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED)));
    if (!shaped
        || box.box().height() < 32
        || box.box().height() > TALLEST
        || box.box().width() < 1.4 * box.box().height()
        || box.is(Trait.PINNED)) {
      return false;
    }
    List<Element> runs = screen.runsIn(box);
    return runs.size() == 1
        && Math.abs(runs.get(0).box().centreX() - box.box().centreX()) < 16
        && box.box().width() - runs.get(0).box().width() < 120
        && aroundAndIn(box).noneMatch(e -> e.isClickable() || e.role() == Role.STATUS);
  }

  /** A component for touch screens may have no role and no pointer, only its name and its box. */
  private boolean isNamedAsAButton(Element box) {
    return box.role() == Role.OTHER
        && box.box().height() <= TALLEST
        && box.hintsAt(BUTTON)
        && TextPassage.in(screen.runsIn(box)).size() <= 1
        && (box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED) || box.hints().endsWith("button"))
        && aroundAndIn(box).noneMatch(Element::isClickable);
  }

  private boolean isALinkInABox(Element element) {
    return element.role() == Role.LINK
        && element.is(Trait.ROUNDED)
        && element.box().height() >= 32
        && screen
            .lineage(element)
            .limit(4)
            .noneMatch(e -> e.is(Trait.LIST) || e.is(Trait.NAVIGATION));
  }

  private boolean isBoxed(Element element) {
    return element.box().height() <= TALLEST
        && (KindRecogniser.isBoxed(element) || (element.role() == Role.IMAGE && isWorded(element)));
  }

  private boolean isWorded(Element element) {
    return !screen.runsIn(element).isEmpty();
  }

  private Stream<Element> aroundAndIn(Element box) {
    return Stream.concat(screen.lineage(box), screen.subtree(box).stream());
  }
}
