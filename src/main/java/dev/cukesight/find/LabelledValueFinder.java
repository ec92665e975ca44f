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
record LabelledValueFinder(ScreenIndex screenIndex) {
  private static final Pattern AFTER_ITS_LABEL =
      Pattern.compile("(.{1,60}?)(?:\\s*[:：]\\s*|\\s+(?=[\\p{Sc}#-]?\\d))(.+)");
  private static final int MOST_TEXTS_ON_A_TILE = 5;

  /**
   * "Total: $24" in one text, or a label with its value after it or, on a small tile, before it.
   */
  List<DisplayedValue> beside(Target target, boolean loosely) {
    Screen screen = screenIndex.screen();
    Label label = target.label();
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());
    List<DisplayedValue> values = new ArrayList<>();
    for (TextPassage passage : TextPassage.in(inScope)) {
      Element first = passage.runs().get(0);
      Predicate<String> isLabel =
          text ->
              loosely
                  ? LabelMatcher.matchesPart(label, text) && text.length() < 40
                  : LabelMatcher.matchesWhole(label, text);
      Matcher split = AFTER_ITS_LABEL.matcher(passage.text());
      if (!screenIndex.actionability().isVisible(first)
          || first.is(Trait.PLACEHOLDER)
          || first.isAGuess()
          || screenIndex.grids().stream()
              .flatMap(grid -> grid.headings().stream())
              .anyMatch(heading -> screen.holds(heading, first))) {
        continue;
      }
      if (isLabel.test(passage.text()) && !(loosely && split.matches())) {
        values.addAll(after(passage).stream().toList());
      } else if (split.matches() && isLabel.test(split.group(1))) {
        values.add(new DisplayedValue(first, List.of(split.group(2)), passage.runs(), true));
      }
    }
    return LabelMatcher.firstOf(
        () -> values.stream().filter(DisplayedValue::certain).toList(), () -> values);
  }

  private Optional<DisplayedValue> after(TextPassage label) {
    Screen screen = screenIndex.screen();
    Element first = label.runs().get(0);
    for (Element box : screen.lineage(first).skip(1).limit(5).toList()) {
      List<TextPassage> texts = TextPassage.in(screen.runsIn(box));
      if (texts.size() > 1) {
        int at = texts.indexOf(label);
        Optional<TextPassage> next = texts.stream().skip(at + 1L).findFirst();
        boolean onItsLine =
            next.filter(passage -> passage.runs().get(0).box().sharesLineWith(first.box()))
                .isPresent();
        if (first.is(Trait.RECOGNISED) && !onItsLine) {
          return Optional.empty(); // Nothing on a canvas says what belongs together.
        }
        Optional<TextPassage> value =
            next.or(() -> texts.size() == 2 ? Optional.of(texts.get(0)) : Optional.empty());
        boolean isAControl =
            screen.lineage(first).anyMatch(e -> e.role() == Role.BUTTON || e.role() == Role.TAB);
        boolean certain =
            !isAControl
                && (texts.size() == 2
                    || onItsLine
                    || screen.lineage(first).anyMatch(e -> e.is(Trait.TERM))
                    || (texts.size() <= MOST_TEXTS_ON_A_TILE && at == 0)
                    || label.text().matches(".*[:：]"));
        return value
            .filter(passage -> at >= 0 && (certain || !SectionFinder.isHeading(first, screen)))
            .map(passage -> DisplayedValue.of(passage.runs().get(0), passage.runs(), certain));
      }
    }
    return Optional.empty();
  }
}
