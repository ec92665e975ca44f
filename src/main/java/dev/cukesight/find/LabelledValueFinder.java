package dev.cukesight.find;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the plain text that stands beside a label. */
record LabelledValueFinder(ScreenIndex index) {
  private static final Pattern LABEL_AND_VALUE =
      Pattern.compile("(.{1,60}?)(?:\\s*[:：]\\s*|\\s+(?=[\\p{Sc}#-]?\\d))(.+)");
  private static final int MOST_TEXTS_ON_A_TILE = 5;

  /** Finds "Total: $24" in one text, or a value after its label, or before it on a tile. */
  List<DisplayedValue> beside(Target target, boolean loosely) {
    Label label = target.label();
    Predicate<String> isLabel =
        loosely
            ? text -> LabelMatcher.matchesPart(label, text) && text.length() < 40
            : text -> LabelMatcher.matchesWhole(label, text);
    List<DisplayedValue> values = new ArrayList<>();
    for (TextPassage passage : TextPassage.in(index.elementsIn(target.scope()))) {
      if (!mayBeALabel(passage.first())) {
        continue;
      }
      Matcher split = LABEL_AND_VALUE.matcher(passage.text());
      if (isLabel.test(passage.text()) && !(loosely && split.matches())) {
        valueBeside(passage).ifPresent(values::add);
      } else if (split.matches() && isLabel.test(split.group(1))) {
        values.add(
            new DisplayedValue(passage.first(), List.of(split.group(2)), passage.runs(), true));
      }
    }
    return Ranks.preferring(values, DisplayedValue::certain);
  }

  private boolean mayBeALabel(Element run) {
    return index.actionability().isVisible(run)
        && !run.is(Trait.PLACEHOLDER)
        && !run.isAGuess()
        && index.grids().stream()
            .flatMap(grid -> grid.headings().stream())
            .noneMatch(heading -> index.screen().holds(heading, run));
  }

  private Optional<DisplayedValue> valueBeside(TextPassage label) {
    Screen screen = index.screen();
    Element first = label.first();
    List<TextPassage> texts =
        screen
            .ancestors(first, 5)
            .map(screen::passagesIn)
            .filter(passages -> passages.size() > 1)
            .findFirst()
            .orElse(List.of());
    int at = texts.indexOf(label);
    boolean isLast = at == texts.size() - 1;
    if (at < 0 || (isLast && texts.size() != 2)) {
      return Optional.empty();
    }
    TextPassage value = texts.get(isLast ? 0 : at + 1);
    boolean followsOnItsLine = !isLast && value.first().box().sharesLineWith(first.box());
    if (first.is(Trait.RECOGNISED) && !followsOnItsLine) {
      return Optional.empty(); // Nothing on a canvas says what belongs together.
    }
    boolean isTile = texts.size() == 2 || (texts.size() <= MOST_TEXTS_ON_A_TILE && at == 0);
    boolean isTerm = screen.isInside(first, Trait.TERM) || label.text().matches(".*[:：]");
    boolean certain =
        (isTile || isTerm || followsOnItsLine) && !screen.isInside(first, Role.BUTTON, Role.TAB);
    return certain || !screen.isInside(first, Role.HEADING)
        ? Optional.of(DisplayedValue.of(value.first(), value.runs(), certain))
        : Optional.empty();
  }
}
