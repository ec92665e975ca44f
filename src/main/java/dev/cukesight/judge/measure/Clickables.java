package dev.cukesight.judge.measure;

import dev.cukesight.locate.Labels;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds buttons, links and tabs, which are often marked up as one another. */
record Clickables(Sheet sheet) {
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button)\\b");
  private static final Pattern TAB = Pattern.compile("\\b(tabs?|tabbar)\\b");
  private static final double TALLEST_BUTTON = 72;

  List<Sighting> find(Noun kind, Label label) {
    Screen screen = sheet.screen();
    List<Sighting> found = new ArrayList<>();
    for (Element element : sheet.inView()) {
      if (!element.isClickable()
          || element.role() == Role.FIELD
          || element.role() == Role.TOGGLE
          || (!found.isEmpty()
              && found.get(found.size() - 1).identity() == Truth.TRUE
              && screen.holds(found.get(found.size() - 1).element(), element))) {
        continue;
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
    return found;
  }

  /** A label leaves less to the kind: nobody minds whether a "Delete" of bare words is a link. */
  private Truth is(Noun kind, Element element, boolean labelled) {
    Screen screen = sheet.screen();
    boolean boxed =
        (element.is(Trait.PAINTED) || element.is(Trait.ENCLOSED))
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
                && (labelled || (worded && button)),
            labelled || button || (boxed && !other));
      }
    };
  }
}
