package dev.cukesight.judge.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apiguardian.api.API;

/** Decides the exact checks. */
@API(status = INTERNAL)
public final class Checker {
  private final Observer observer;

  public Checker(Observer observer) {
    this.observer = observer;
  }

  /** Waits for the check to hold, up to the timeout or the time that it names. */
  public Ruling await(Instruction.Exact check) {
    if (check instanceof Instruction.Within timed) {
      return observer.within(timed.time(), () -> await(timed.check()));
    }
    if (needsQuiet(check)) {
      observer.awaitQuiet();
    }
    return observer.retry(
        () -> on(check, observer.view()), ruling -> ruling.outcome() == Outcome.PASSED);
  }

  /** Whether a late reaction to the last action could make a check false again. */
  public static boolean needsQuiet(Instruction.Exact check) {
    return check instanceof Instruction.Occurs
        || check instanceof Instruction.ListShows
        || check instanceof Instruction.Gone
        || (check instanceof Instruction.Check text && !text.present())
        || (check instanceof Instruction.Within timed && needsQuiet(timed.check()));
  }

  /** Decides at once. */
  public Ruling on(Instruction.Exact check, View view) {
    if (check instanceof Instruction.Check text) {
      return new TextCheck(observer, text).on(view);
    }
    if (check instanceof Instruction.Gone gone) {
      return on(
          new Instruction.Check(gone.text(), false, Extent.PAGE, gone.scope()),
          view.withoutThePast());
    }
    if (check instanceof Instruction.Within timed) {
      return on(timed.check(), view);
    }
    if (check instanceof Instruction.AllOf all) {
      List<Ruling> rulings = all.checks().stream().map(each -> on(each, view)).toList();
      Ruling worst = Collections.max(rulings, Comparator.comparing(Ruling::outcome));
      return worst.outcome() != Outcome.PASSED
          ? worst
          : Ruling.passed(rulings.stream().flatMap(ruling -> ruling.exhibits().stream()).toList());
    }
    return answer(check, view).asRuling(view.now(), observer);
  }

  private Answer answer(Instruction.Exact check, View view) {
    Screen screen = view.now().screen();
    if (check instanceof Instruction.HasState state) {
      return ControlCheck.state(state, view.now());
    }
    if (check instanceof Instruction.HasValue value) {
      observer.secrets().reveal(value.value());
      return ControlCheck.value(value, view.now());
    }
    if (check instanceof Instruction.Occurs occurs) {
      return CountCheck.occurrences(occurs, view.now());
    }
    if (check instanceof Instruction.ListShows list) {
      return CountCheck.list(
          list,
          screen,
          row ->
              on(new Instruction.Check(row, true, Extent.PAGE, Scope.ANYWHERE), view).outcome()
                  == Outcome.PASSED);
    }
    if (check instanceof Instruction.AddressIs address) {
      String actual =
          address.title() ? observer.secrets().hide(observer.device().title()) : screen.address();
      boolean asPath =
          !address.title()
              && address.comparison() == Instruction.Comparison.EQUALS
              && observer.device().info().relativise(actual).equals(address.text());
      return new Answer(
          Answer.wanting(
              address.title() ? "the page's title" : "the URL",
              address.comparison(),
              address.text()),
          Truth.of(asPath || Answer.compares(actual, address.comparison(), address.text())),
          "it is " + Words.quote(actual),
          List.of());
    }
    String text = ((Instruction.AlertSays) check).text();
    return new Answer(
        "the browser's own alert to say " + Words.quote(text),
        Truth.of(view.alerts().stream().anyMatch(alert -> Words.contains(alert, text))),
        view.alerts().isEmpty()
            ? "there was no alert after the last action"
            : "it said " + Words.quote(String.join(" ", view.alerts())),
        List.of());
  }
}
