package dev.cukesight.judge.check;

import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Instruction.State;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Checks the state or value of one control. */
final class ControlCheck {
  private static final Pattern LOOKS_DISABLED = Pattern.compile("\\bdisabled\\b");

  private ControlCheck() {}

  static Answer state(Instruction.HasState check, Frame frame) {
    Screen screen = frame.screen();
    Locator locator = new Locator(check.target(), screen);
    String wanted =
        check.target().describe() + " to be " + check.state().name().toLowerCase(Locale.ROOT);
    return switch (check.state()) {
      case EMPTY ->
          about(
              wanted,
              locator.toTypeInto(),
              field -> holding(wanted, field, screen, String::isEmpty));
      case ENABLED, DISABLED ->
          about(
              wanted,
              locator.toClick(),
              control -> {
                // A class name alone disables nothing, but it may be all that the app goes by.
                Truth disabled =
                    Truth.banded(
                        screen.isDisabled(control),
                        screen.lineage(control).noneMatch(Element::isClickable)
                            || control.hintsAt(LOOKS_DISABLED)
                            || control.is(Trait.CLICK_THROUGH));
                return new Answer(
                    wanted,
                    check.state() == State.DISABLED ? disabled : disabled.not(),
                    said(disabled, "disabled", "enabled"),
                    List.of(control));
              });
      case SELECTED, UNSELECTED ->
          about(
              wanted,
              locator.toTick() instanceof Located.Missing ? locator.toClick() : locator.toTick(),
              control -> {
                Truth selected =
                    Truth.banded(
                        control.is(Trait.SELECTED),
                        control.role() != Role.TOGGLE && !control.is(Trait.UNSELECTED));
                return new Answer(
                    wanted,
                    check.state() == State.SELECTED ? selected : selected.not(),
                    said(selected, "selected", "not selected"),
                    List.of(control));
              });
    };
  }

  static Answer value(Instruction.HasValue check, Frame frame) {
    String wanted = Answer.wanting(check.field().describe(), check.comparison(), check.value());
    return about(
        wanted,
        new Locator(check.field(), frame.screen()).toTypeInto(),
        field ->
            field.is(Trait.PASSWORD)
                ? new Answer(
                    wanted,
                    Truth.UNKNOWN,
                    "it is a password field, whose value is never read",
                    List.of(field))
                : holding(
                    wanted,
                    field,
                    frame.screen(),
                    value -> Answer.compares(value, check.comparison(), check.value())));
  }

  private static Answer about(String wanted, Located located, Function<Element, Answer> judge) {
    if (located instanceof Located.Tie tie) {
      return new Answer(
          wanted,
          Truth.UNKNOWN,
          tie.candidates().size() + " controls fit that description",
          tie.candidates());
    }
    return located instanceof Located.Missing missing
        ? new Answer(wanted, Truth.FALSE, "it could not be reached; " + missing.seen(), List.of())
        : judge.apply(((Located.Found) located).element());
  }

  private static Answer holding(
      String wanted, Element field, Screen screen, Predicate<String> asWanted) {
    // A picker often keeps its own input empty, and draws the choice over it or beside it.
    Box inside = field.box().grown(-2);
    boolean drawnElsewhere =
        field.text().isEmpty()
            && (field.box().width() < 16
                || screen.elements().stream()
                    .anyMatch(
                        e ->
                            e.role() == Role.TEXT
                                && !screen.holds(field, e)
                                && !e.is(Trait.COVERED)
                                && e.box().shareIn(inside) > .5
                                && !Words.label(e.text()).equals(Words.label(field.name()))));
    if (drawnElsewhere) {
      return new Answer(
          wanted,
          Truth.UNKNOWN,
          "its input is empty, but something else may be showing its value",
          List.of(field));
    }
    return new Answer(
        wanted,
        Truth.of(asWanted.test(field.text())),
        field.text().isEmpty() ? "it is empty" : "it holds " + Words.quote(field.text()),
        List.of(field));
  }

  private static String said(Truth truth, String yes, String no) {
    return truth == Truth.UNKNOWN
        ? "the page does not say whether it is " + yes
        : "it is " + (truth == Truth.TRUE ? yes : no);
  }
}
