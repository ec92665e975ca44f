package dev.cukesight.judge.measure;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds badges, tags and chips: small boxes that fit closely around a few words. */
record Badges(Sheet sheet) {
  private static final Pattern BADGE =
      Pattern.compile("\\b(badge|tag|chip|pill|lozenge|label|token)\\b");
  private static final double TALLEST = 40;

  List<Sighting> find(Label label) {
    Screen screen = sheet.screen();
    List<Sighting> found = new ArrayList<>();
    for (Element box : sheet.inView()) {
      Truth badge = isABadge(box, !label.isEmpty());
      if (badge != Truth.FALSE
          && (found.isEmpty() || !screen.holds(found.get(found.size() - 1).element(), box))) {
        Truth labelled = Kinds.hasLabel(screen.textOf(box).replaceFirst(" ?[×✕]$", ""), label);
        found.add(Sighting.of(Noun.TAG, sheet, box, badge.and(labelled)));
      }
    }
    found.removeIf(each -> each.identity() == Truth.FALSE);
    return found;
  }

  private Truth isABadge(Element box, boolean labelled) {
    Screen screen = sheet.screen();
    if (box.role() == Role.TEXT
        || box.box().height() > TALLEST
        || !sheet.hasOwnShape(box)
        || box.is(Trait.CELL)) {
      return Truth.FALSE;
    }
    List<Element> runs = screen.runsIn(box);
    boolean named =
        screen
            .lineage(box)
            .takeWhile(e -> e.box().area() <= 1.3 * box.box().area())
            .anyMatch(e -> e.hintsAt(BADGE));
    if (runs.isEmpty()) {
      return Truth.banded(false, named && box.box().width() <= 16 && box.hints().contains("badge"));
    }
    double spare = box.box().width() - Box.around(runs.stream().map(Element::box).toList()).width();
    boolean control =
        screen
            .lineage(box)
            .limit(2)
            .anyMatch(e -> e.role().isControl() && e.box().area() <= 1.5 * box.box().area());
    if (spare > 72 || (!named && (control || box.isClickable() || box.box().height() > 32))) {
      return Truth.FALSE;
    }
    // Where styles have no names, a badge is known by its shape alone.
    boolean pill =
        box.is(Trait.ROUNDED)
            && box.is(Trait.PAINTED)
            && spare >= 10
            && box.box().width() >= 1.4 * box.box().height()
            && runs.get(0).fontSize() <= 15
            && !control;
    boolean counter =
        box.is(Trait.ROUNDED)
            && box.is(Trait.PAINTED)
            && box.box().height() <= 22
            && screen.textOf(box).matches("\\d{1,3}\\+?")
            && screen.lineage(box).limit(2).anyMatch(e -> e.is(Trait.LIFTED));
    return Truth.banded(
        named || labelled || pill || counter,
        !box.hints().matches(".*\\b(avatar|kbd|key|step\\w*|pagination|thumb)\\b.*"));
  }
}
