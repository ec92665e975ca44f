package dev.cukesight.find;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells buttons, links and tabs apart, as pages often mark them up as one another. */
record ButtonLinkTabClassifier(Screen screen) {
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button|fab)\\b");
  private static final Pattern TAB = Pattern.compile("\\b(tabs?|tabbar)\\b");
  private static final Pattern PANEL = Pattern.compile("\\b(pane|panel|content)\\b");
  private static final double TALLEST = 72;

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
        isATab(element) || element.isAny(Role.OPTION, Role.CHOOSER) || element.is(Trait.ROW);
    boolean styled = !other && (named || (boxed && !element.is(Trait.SELECTED)));
    boolean hasContent =
        labelled
            || (screen.hasText(element) && (named || isALinkInABox(element)))
            || (named && element.hints().contains("fab"));
    return Truth.fromBounds(
        styled && hasContent && screen.descendants(element).stream().noneMatch(Element::isControl),
        labelled || named || (boxed && !other));
  }

  Truth isALink(Element element, boolean labelled) {
    if (!isPressable(element) || element.role() == Role.LINK) {
      return Truth.of(element.role() == Role.LINK);
    }
    boolean bare = !isBoxed(element) && !isATab(element);
    return labelled
        ? Truth.fromBounds(bare || element.role() == Role.OTHER, true)
        : Truth.fromBounds(false, bare && screen.hasText(element) && element.box().height() < 32);
  }

  Truth isATab(Element element, boolean labelled) {
    return isPressable(element) ? Truth.fromBounds(isATab(element), labelled) : Truth.FALSE;
  }

  private boolean isATab(Element element) {
    Stream<Element> innerControls =
        screen.descendants(element).stream().filter(e -> e.isClickable() && screen.hasText(e));
    return element.role() == Role.TAB
        || (element.box().height() <= TALLEST
            && screen.hasText(element)
            && screen.isInside(element, 4, e -> e.hintsAt(TAB) && isATabStrip(e))
            && innerControls.count() < 2);
  }

  /** A tab's panel may have the class "tab" too, but holds more than a strip of labels. */
  private boolean isATabStrip(Element box) {
    return box.box().height() <= TALLEST
        || (box.box().width() < screen.viewport().width() / 3
            && !box.hintsAt(PANEL)
            && screen.runsIn(box).stream().allMatch(e -> screen.isInside(e, Element::isClickable)));
  }

  /** A canvas that takes clicks is not the button that is drawn on it. */
  private boolean isPressable(Element element) {
    return element.isClickable()
        && !element.isAny(Role.FIELD, Role.TOGGLE)
        && !screen.hasPart(element, run -> run.is(Trait.RECOGNISED));
  }

  /** A script may make a box act as a button, with nothing in the tree to say so. */
  private boolean isShapedAsAButton(Element element) {
    Box box = element.box();
    boolean drawn =
        element.role() == Role.IMAGE
            || (element.role() == Role.OTHER && element.is(Trait.ROUNDED) && element.isBoxed());
    boolean sized =
        box.height() >= 32 && box.height() <= TALLEST && box.width() >= 1.4 * box.height();
    if (!drawn || !sized || element.is(Trait.PINNED)) {
      return false;
    }
    List<Element> runs = screen.runsIn(element);
    return runs.size() == 1
        && Math.abs(runs.get(0).box().centreX() - box.centreX()) < 16
        && box.width() - runs.get(0).box().width() < 120
        && ancestorsAndParts(element).noneMatch(e -> e.isClickable() || e.role() == Role.STATUS);
  }

  /** A touch component may have no role and no pointer, only its class name and its box. */
  private boolean isNamedAsAButton(Element box) {
    return box.role() == Role.OTHER
        && box.box().height() <= TALLEST
        && box.hintsAt(BUTTON)
        && screen.passagesIn(box).size() <= 1
        && (box.isBoxed() || box.hints().endsWith("button"))
        && ancestorsAndParts(box).noneMatch(Element::isClickable);
  }

  private boolean isALinkInABox(Element element) {
    return element.role() == Role.LINK
        && element.is(Trait.ROUNDED)
        && element.box().height() >= 32
        && !screen.isInside(element, 4, e -> e.isAny(Trait.LIST, Trait.NAVIGATION));
  }

  private boolean isBoxed(Element element) {
    return element.box().height() <= TALLEST
        && (KindRecogniser.drawsABox(element)
            || (element.role() == Role.IMAGE && screen.hasText(element)));
  }

  private Stream<Element> ancestorsAndParts(Element box) {
    return Stream.concat(screen.lineage(box), screen.subtree(box).stream());
  }
}
