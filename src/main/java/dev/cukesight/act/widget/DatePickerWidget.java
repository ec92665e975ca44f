package dev.cukesight.act.widget;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.language.Lexicon;
import dev.cukesight.observe.Overlay;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A date field: the browser's own takes keystrokes, and any other opens a calendar. */
final class DatePickerWidget extends ListWidget {
  private static final Pattern PICKER = Pattern.compile("date|picker|calendar");
  private static final Lexicon MONTHS = Lexicon.of("calendars");
  private static final Pattern ANOTHER_MONTH =
      Pattern.compile(
          "\\b(prev|previous|next|other|outside|adjacent|additional|unselectable|invisible)\\b");

  DatePickerWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return super.recognises()
        && control.element().role() == Role.FIELD
        && control.lineage(6).anyMatch(box -> box.hintsAt(PICKER))
        && DateInputs.dateIn(value.text()).isPresent();
  }

  @Override
  void pick() {
    LocalDate date = DateInputs.dateIn(value.text()).orElseThrow();
    if (DateInputs.isDateField(control.element()) && !control.element().is(Trait.READ_ONLY)) {
      performer.type(query, control, date.toString());
      return;
    }
    performer.click(query, control);
    performer.waiter().awaitQuiet();
    ScreenIndex open = performer.look();
    List<Element> days =
        open.overlays().stream()
            .map(Overlay::surface)
            .filter(calendar -> showsTheMonth(open.screen().textOf(calendar), date))
            .flatMap(calendar -> daysIn(calendar, date, open.screen()))
            .distinct()
            .toList();
    if (days.size() != 1) {
      throw performer.unknownWidget(
          query,
          "no calendar opened at that month, with that day in it once",
          "set the field to the date as it writes it.");
    }
    performer.click(query.description(), days.get(0));
    performer.confirm(
        query,
        "the field did not take the date",
        now -> control.on(now).map(field -> shows(date, field.text())).orElse(Truth.UNKNOWN));
  }

  private Truth shows(LocalDate date, String text) {
    boolean hasTheDay = text.matches(".*(?<!\\d)0?%d(?!\\d).*".formatted(date.getDayOfMonth()));
    return Truth.fromBounds(hasTheDay, !text.equals(control.element().text()));
  }

  private static boolean showsTheMonth(String text, LocalDate date) {
    return Words.contains(text, String.valueOf(date.getYear()))
        && MONTHS.pattern("month " + date.getMonthValue()).matcher(Words.normalise(text)).find();
  }

  private static Stream<Element> daysIn(Element calendar, LocalDate date, Screen screen) {
    Predicate<Element> isNoDayOfTheMonth =
        box -> box.hintsAt(ANOTHER_MONTH) || box.is(Trait.NATIVE_LIST);
    return screen.runsIn(calendar).stream()
        .filter(run -> run.text().matches("\\d\\d?"))
        .filter(run -> screen.lineage(run).limit(4).noneMatch(isNoDayOfTheMonth))
        // The days of the months before and after may fill the first and last weeks.
        .dropWhile(run -> !run.text().equals("1"))
        .limit(date.lengthOfMonth())
        .filter(run -> Integer.parseInt(run.text()) == date.getDayOfMonth());
  }
}
