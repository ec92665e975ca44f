package dev.cukesight.judge.measure;

import dev.cukesight.find.Labels;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds buttons, links and tabs, which are often marked up as one another. */
record Clickables(Sheet sheet) {
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button|fab)\\b");
  private static final Pattern TAB = Pattern.compile("\\b(tabs?|tabbar)\\b");
  private static final double TALLEST_BUTTON = 72;

  List<Sighting> find(Noun kind, Label label) {
    Screen screen = sheet.screen();
    List<Sighting> found = new ArrayList<>();
    for (Element element : sheet.inView()) {
      if (kind == Noun.BUTTON
          && !isNamedAsOne(element)
          && isShapedAsOne(element)
          && found.stream().noneMatch(outer -> screen.holds(outer.element(), element))) {
        found.add(
            Sighting.of(
                kind,
                sheet,
                element,
                Kinds.hasLabel(screen.textOf(element), label).and(Truth.UNKNOWN)));
      }
      if (!(element.isClickable() || (kind == Noun.BUTTON && isNamedAsOne(element)))
          || element.role() == Role.FIELD
          || element.role() == Role.TOGGLE
          || (!found.isEmpty()
              && found.get(found.size() - 1).identity() == Truth.TRUE
              && screen.holds(found.get(found.size() - 1).element(), element))) {
        continue;
      }
      if (screen.runsIn(element).stream().anyMatch(run -> run.is(Trait.RECOGNISED))) {
        continue; // A canvas that takes clicks is not the button that is drawn on it.
      }
      String text = screen.labelOf(element);
      Truth labelled =
          Kinds.hasLabel(text, label)
              .or(
                  Truth.of(
                      !Labels.textsReading(label, screen.subtree(element), false).isEmpty()
                          && kind != Noun.BUTTON))
              .or(Truth.banded(false, Kinds.isSame(element.name(), label)));
      Truth ofKind = labelled == Truth.FALSE ? Truth.FALSE : is(kind, element, !label.isEmpty());
      if (ofKind != Truth.FALSE) {
        found.removeIf(outer -> ofKind == Truth.TRUE && screen.holds(outer.element(), element));
        found.add(Sighting.of(kind, sheet, element, ofKind.and(labelled)));
      }
    }
    found.removeIf(each -> each.identity() == Truth.FALSE);
    return found;
  }

  /**
   * A box with a few words in it may have been made to act as a button, with nothing in the tree to
   * say so.
   */
  private boolean isShapedAsOne(Element box) {
    Screen screen = sheet.screen();
    boolean shaped =
        box.role() == Role.IMAGE
            || (box.role() == Role.OTHER
                && box.is(Trait.ROUNDED)
                && (box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED)));
    if (!shaped
        || box.box().height() < 32
        || box.box().height() > TALLEST_BUTTON
        || box.box().width() < 1.4 * box.box().height()
        || box.is(Trait.PINNED)) {
      return false;
    }
    List<Element> runs = screen.runsIn(box);
    return runs.size() == 1
        && Math.abs(runs.get(0).box().centreX() - box.box().centreX()) < 16
        && box.box().width() - runs.get(0).box().width() < 120
        && Stream.concat(screen.lineage(box), screen.subtree(box).stream())
            .noneMatch(e -> e.isClickable() || e.role() == Role.STATUS);
  }

  /** A component for touch screens may have no role and no pointer, only its name and its box. */
  private boolean isNamedAsOne(Element box) {
    Screen screen = sheet.screen();
    return box.role() == Role.OTHER
        && box.hintsAt(BUTTON)
        && box.box().height() <= TALLEST_BUTTON
        && Passage.in(screen.runsIn(box)).size() <= 1
        && (box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED) || box.hints().endsWith("button"))
        && Stream.concat(screen.lineage(box), screen.subtree(box).stream())
            .noneMatch(Element::isClickable);
  }

  private boolean isALinkInABox(Element element) {
    return element.role() == Role.LINK
        && element.is(Trait.ROUNDED)
        && element.box().height() >= 32
        && sheet
            .screen()
            .lineage(element)
            .limit(4)
            .noneMatch(e -> e.is(Trait.LIST) || e.is(Trait.NAVIGATION));
  }

  /** A label leaves less to the kind: nobody minds whether a "Delete" of bare words is a link. */
  private Truth is(Noun kind, Element element, boolean labelled) {
    Screen screen = sheet.screen();
    boolean boxed =
        (element.is(Trait.PAINTED)
                || element.is(Trait.ENCLOSED)
                || element.is(Trait.GROUNDED)
                || (element.role() == Role.IMAGE && !screen.runsIn(element).isEmpty()))
            && element.box().height() <= TALLEST_BUTTON;
    boolean worded = !screen.runsIn(element).isEmpty();
    boolean tab =
        element.role() == Role.TAB
            || (worded
                && element.box().height() <= TALLEST_BUTTON
                && screen
                    .lineage(element)
                    .limit(4)
                    .anyMatch(e -> e.hintsAt(TAB) && e.box().height() <= TALLEST_BUTTON));
    boolean button = element.role() == Role.BUTTON || element.hintsAt(BUTTON);
    return switch (kind) {
      case TAB -> Truth.banded(tab, labelled);
      case LINK ->
          element.role() == Role.LINK || (labelled && element.role() == Role.OTHER)
              ? Truth.banded(labelled || (worded && !boxed && !button && !tab), true)
              : Truth.banded(
                  labelled && !boxed && !tab,
                  labelled || (worded && !boxed && !tab && element.box().height() < 32));
      default -> {
        boolean other =
            tab
                || element.role() == Role.OPTION
                || element.role() == Role.CHOOSER
                || element.is(Trait.ROW);
        yield Truth.banded(
            !other
                && (button || (boxed && !element.is(Trait.SELECTED)))
                && (labelled
                    || (worded && (button || isALinkInABox(element)))
                    || (button && element.hints().contains("fab"))),
            labelled || button || (boxed && !other));
      }
    };
  }
}
