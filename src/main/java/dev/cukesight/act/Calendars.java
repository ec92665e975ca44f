package dev.cukesight.act;

import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Overlay;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks a day in the calendar that a date field opens. */
record Calendars(ActionPerformer actor) {
  private static final Pattern ANOTHER_MONTH =
      Pattern.compile(
          "\\b(prev|previous|next|other|outside|adjacent|additional|unselectable|invisible)\\b");

  void pick(ElementQuery query, ResolvedElement field, LocalDate date) {
    actor.click(query, field);
    actor.observer().awaitQuiet();
    ScreenIndex open = new ScreenIndex(actor.observer().look());
    List<Element> days =
        open.overlays().stream()
            .map(Overlay::surface)
            .filter(calendar -> showsTheMonth(calendar, date, open.screen()))
            .flatMap(calendar -> daysIn(calendar, date, open.screen()))
            .distinct()
            .toList();
    if (days.size() != 1) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          actor.couldNot(query),
          "no calendar opened at that month, with that day in it once",
          "set the field to the date as it writes it.");
    }
    actor.click(query.description(), days.get(0));
    String before = field.element().text();
    actor.confirm(
        query,
        "the field did not take the date",
        screenIndex ->
            screenIndex
                .screen()
                .byId(field.element().id())
                .map(Element::text)
                .map(
                    now ->
                        Truth.fromBounds(
                            now.matches(".*(?<!\\d)0?%d(?!\\d).*".formatted(date.getDayOfMonth())),
                            !now.equals(before)))
                .orElse(Truth.UNKNOWN));
  }

  private static boolean showsTheMonth(Element calendar, LocalDate date, Screen screen) {
    String text = screen.textOf(calendar);
    return Words.contains(text, String.valueOf(date.getYear()))
        && Stream.of("MMMM", "MMM", "M月")
            .map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(date))
            .anyMatch(month -> Words.contains(text.replace(" 月", "月"), month));
  }

  private static Stream<Element> daysIn(Element calendar, LocalDate date, Screen screen) {
    List<Element> numbers =
        screen.runsIn(calendar).stream()
            .filter(
                run ->
                    run.text().matches("\\d\\d?")
                        && screen
                            .lineage(run)
                            .limit(4)
                            .noneMatch(
                                box -> box.hintsAt(ANOTHER_MONTH) || box.is(Trait.NATIVE_LIST)))
            .toList();
    // The days of the months before and after may fill the first and last weeks.
    List<Element> fromTheFirst =
        numbers.stream()
            .dropWhile(run -> !run.text().equals("1"))
            .limit(date.lengthOfMonth())
            .toList();
    return fromTheFirst.stream()
        .filter(run -> Integer.parseInt(run.text()) == date.getDayOfMonth());
  }
}
