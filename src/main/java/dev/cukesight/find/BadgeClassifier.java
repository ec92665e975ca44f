package dev.cukesight.find;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises badges, tags and chips: small boxes that fit closely around a few words. */
record BadgeClassifier(Screen screen) {
  private static final Pattern TAG =
      Pattern.compile("\\b(tag|chip|badge|ui \\w* ?\\w* ?\\w* ?label)\\b");

  /** Other elements have these class names too, so they count only on a box of a tag's shape. */
  private static final Pattern LIKE_A_TAG = Pattern.compile("\\b(pill|lozenge|label|token)\\b");

  private static final Pattern OTHER =
      Pattern.compile("\\b(avatar|kbd|key|step\\w*|pagination|thumb)\\b");
  private static final double TALLEST_UNMARKED = 40;
  private static final double TALLEST = 48;
  private static final double TALLEST_POSSIBLE = 72;
  private static final double WIDEST_PADDING = 72;

  Truth isABadge(Element element, boolean labelled) {
    Box box = element.box();
    if (element.isText() || box.height() > TALLEST_POSSIBLE || element.is(Trait.CELL)) {
      return Truth.FALSE;
    }
    boolean shaped = KindRecogniser.hasOwnShape(element, screen);
    List<Element> runs = screen.runsIn(element);
    if (runs.isEmpty()) {
      return Truth.fromBounds(
          false, shaped && box.width() <= 16 && element.hints().contains("badge"));
    }
    double padding = box.width() - Box.around(runs.stream().map(Element::box).toList()).width();
    boolean snug = padding <= WIDEST_PADDING;
    boolean marked = element.hintsAt(TAG) && !element.hints().contains("group");
    if (box.height() < TALLEST
        && ((marked && (labelled || snug)) || isRemovable(element))
        && TextPassage.in(runs).stream().filter(e -> Words.hasLettersOrDigits(e.text())).count()
            == 1) {
      return Truth.TRUE;
    }
    if (!shaped || !snug || box.height() > TALLEST_UNMARKED) {
      return Truth.fromBounds(false, marked || (shaped && snug && element.hintsAt(LIKE_A_TAG)));
    }
    return byShape(element, padding, labelled);
  }

  private Truth byShape(Element element, double padding, boolean labelled) {
    Box box = element.box();
    if (screen
        .lineage(element)
        .takeWhile(e -> e.box().area() <= 1.3 * box.area())
        .anyMatch(e -> e.hintsAt(TAG) || e.hintsAt(LIKE_A_TAG))) {
      return Truth.TRUE;
    }
    List<Element> withParent = screen.lineage(element).limit(2).toList();
    if (element.isClickable()
        || box.height() > 32
        || withParent.stream().anyMatch(e -> e.isControl() && e.box().area() <= 1.5 * box.area())) {
      return Truth.FALSE;
    }
    // Where styles have no names, a badge is known by its shape alone.
    boolean pill =
        padding >= 10
            && box.width() >= 1.4 * box.height()
            && screen.runsIn(element).get(0).fontSize() <= 15;
    boolean counter =
        box.height() <= 22
            && screen.textOf(element).matches("\\d{1,3}\\+?")
            && withParent.stream().anyMatch(e -> e.is(Trait.LIFTED));
    return Truth.fromBounds(
        labelled || (element.is(Trait.ROUNDED) && element.is(Trait.PAINTED) && (pill || counter)),
        !element.hintsAt(OTHER));
  }

  /** Whether a small box has one text and a cross, and is no toast, tab or field. */
  private boolean isRemovable(Element box) {
    return box.box().width() < 240
        && box.is(Trait.PAINTED)
        && !box.is(Trait.PINNED)
        && screen.passagesIn(box).size() <= 2
        && !screen.hasPart(box, e -> e.isAny(Role.STATUS, Role.TAB, Role.FIELD, Role.CHOOSER))
        && !new IconFinder(screen).all("close", screen.subtree(box)).isEmpty();
  }
}
