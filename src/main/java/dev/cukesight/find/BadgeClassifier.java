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
import java.util.Set;
import java.util.regex.Pattern;

/** Tells badges, tags and chips: small boxes that fit closely around a few words. */
record BadgeClassifier(Screen screen) {
  private static final Pattern TAG =
      Pattern.compile("\\b(tag|chip|badge|ui \\w* ?\\w* ?\\w* ?label)\\b");

  /** Other things go by these words too, so they count only on a box of a tag's shape. */
  private static final Pattern LIKE_A_TAG = Pattern.compile("\\b(pill|lozenge|label|token)\\b");

  private static final Pattern OTHER =
      Pattern.compile("\\b(avatar|kbd|key|step\\w*|pagination|thumb)\\b");
  private static final double TALLEST_UNMARKED = 40;
  private static final double TALLEST = 48;
  private static final double TALLEST_POSSIBLE = 72;
  private static final double WIDEST_PADDING = 72;

  Truth isABadge(Element box, boolean labelled) {
    if (box.role() == Role.TEXT || box.box().height() > TALLEST_POSSIBLE || box.is(Trait.CELL)) {
      return Truth.FALSE;
    }
    boolean shaped = KindRecogniser.hasOwnShape(box, screen);
    List<Element> runs = screen.runsIn(box);
    if (runs.isEmpty()) {
      return Truth.fromBounds(
          false, shaped && box.box().width() <= 16 && box.hints().contains("badge"));
    }
    double padding =
        box.box().width() - Box.around(runs.stream().map(Element::box).toList()).width();
    boolean marked = box.hintsAt(TAG) && !box.hints().contains("group");
    if (box.box().height() < TALLEST
        && ((marked && (labelled || padding <= WIDEST_PADDING)) || isRemovable(box))
        && TextPassage.in(runs).stream()
                .filter(each -> Words.hasLettersOrDigits(each.text()))
                .count()
            == 1) {
      return Truth.TRUE;
    }
    if (!shaped || box.box().height() > TALLEST_UNMARKED || padding > WIDEST_PADDING) {
      return Truth.fromBounds(
          false, marked || (shaped && padding <= WIDEST_PADDING && box.hintsAt(LIKE_A_TAG)));
    }
    return byShape(box, runs, padding, labelled);
  }

  private Truth byShape(Element box, List<Element> runs, double padding, boolean labelled) {
    if (screen
        .lineage(box)
        .takeWhile(e -> e.box().area() <= 1.3 * box.box().area())
        .anyMatch(e -> e.hintsAt(TAG) || e.hintsAt(LIKE_A_TAG))) {
      return Truth.TRUE;
    }
    if (box.isClickable()
        || box.box().height() > 32
        || screen
            .lineage(box)
            .limit(2)
            .anyMatch(e -> e.role().isControl() && e.box().area() <= 1.5 * box.box().area())) {
      return Truth.FALSE;
    }
    // Where styles have no names, a badge is known by its shape alone.
    boolean pill =
        padding >= 10
            && box.box().width() >= 1.4 * box.box().height()
            && runs.get(0).fontSize() <= 15;
    boolean counter =
        box.box().height() <= 22
            && screen.textOf(box).matches("\\d{1,3}\\+?")
            && screen.lineage(box).limit(2).anyMatch(e -> e.is(Trait.LIFTED));
    return Truth.fromBounds(
        labelled || (box.is(Trait.ROUNDED) && box.is(Trait.PAINTED) && (pill || counter)),
        !box.hintsAt(OTHER));
  }

  /** A small box of one text and a cross, as a toast, a tab or a field may be too. */
  private boolean isRemovable(Element box) {
    return box.box().width() < 240
        && box.is(Trait.PAINTED)
        && !box.is(Trait.PINNED)
        && TextPassage.in(screen.runsIn(box)).size() <= 2
        && screen.subtree(box).stream()
            .noneMatch(
                e -> Set.of(Role.STATUS, Role.TAB, Role.FIELD, Role.CHOOSER).contains(e.role()))
        && !new IconFinder(screen).named("close", screen.subtree(box)).get(1).isEmpty();
  }
}
