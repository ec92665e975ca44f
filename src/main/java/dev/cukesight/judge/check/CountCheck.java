package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.locate.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks how often a text shows, and what the rows of a list are. */
final class CountCheck {
  private CountCheck() {}

  static Answer occurrences(Instruction.Occurs check, Frame frame) {
    List<List<Element>> matches = TextSearch.find(check.text(), frame.screen().elements());
    List<Truth> readable =
        matches.stream()
            .map(
                runs ->
                    frame
                        .canRead(runs)
                        .or(
                            Truth.banded(
                                false, runs.stream().anyMatch(run -> run.is(Trait.SCROLLED_AWAY)))))
            .toList();
    int certain = Collections.frequency(readable, Truth.TRUE);
    int possible = certain + Collections.frequency(readable, Truth.UNKNOWN);
    return new Answer(
        "to see %s exactly %d times"
            .formatted(Words.quote(check.text()), check.times())
            .replace(" 1 times", " once"),
        Truth.banded(
            certain == check.times() && possible == certain,
            certain <= check.times() && check.times() <= possible),
        "it shows %d times".formatted(certain).replace(" 1 times", " once")
            + (possible > certain
                ? ", and may show %d more out of view".formatted(possible - certain)
                : ""),
        matches.stream().map(runs -> runs.get(0)).toList());
  }

  /** A row is named by any one of its texts, whole. */
  static Answer list(Instruction.ListShows check, Screen screen, Predicate<String> canBeSeen) {
    String wanted =
        "a list of exactly " + check.rows().stream().map(Words::quote).collect(joining(", "));
    Collection<List<Element>> lists =
        screen.elements().stream()
            .filter(e -> e.is(Trait.ROW) && !screen.runsIn(e).isEmpty())
            .collect(
                Collectors.groupingBy(Element::parent, LinkedHashMap::new, Collectors.toList()))
            .values();
    Optional<List<Element>> nearest =
        lists.stream()
            .max(
                Comparator.comparingLong(
                        (List<Element> rows) ->
                            check.rows().stream()
                                .filter(
                                    text ->
                                        rows.stream().anyMatch(row -> isNamed(row, text, screen)))
                                .count())
                    .thenComparing(rows -> -Math.abs(rows.size() - check.rows().size())));
    if (nearest.isEmpty()) {
      return new Answer(
          wanted, Truth.UNKNOWN, "nothing on the page is marked as a list or a table", List.of());
    }
    List<Element> rows =
        nearest.get().stream()
            .sorted(
                Comparator.comparingDouble((Element row) -> row.box().y())
                    .thenComparingDouble(row -> row.box().x()))
            .toList();
    boolean same =
        rows.size() == check.rows().size()
            && IntStream.range(0, rows.size())
                .allMatch(i -> isNamed(rows.get(i), check.rows().get(i), screen));
    boolean seen = same && check.rows().stream().allMatch(canBeSeen);
    return new Answer(
        wanted,
        Truth.of(seen),
        "the nearest list has "
            + rows.stream()
                .limit(12)
                .map(row -> Words.quote(screen.textOf(row)))
                .collect(joining(", "))
            + (same && !seen ? ", but not all of it can be read" : ""),
        rows);
  }

  private static boolean isNamed(Element row, String text, Screen screen) {
    List<Element> besideControls =
        screen.runsIn(row).stream()
            .filter(run -> screen.lineage(run).noneMatch(e -> e.role() == Role.BUTTON))
            .toList();
    return Stream.concat(
            Stream.of(screen.textOf(row), new Passage(besideControls).text()),
            Passage.in(screen.runsIn(row)).stream().map(Passage::text))
        .anyMatch(each -> Words.normalise(each).equals(Words.normalise(text)));
  }
}
