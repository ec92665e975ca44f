package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.find.NumberParser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Raises or lowers a number with its plus or minus button, or else with an arrow key. */
record IncrementCommand(ActionPerformer performer) {
  void perform(Action.Increment increment) {
    ElementQuery query = ElementQuery.at(increment, Locator::toFill);
    ResolvedElement field = performer.find(query);
    BigDecimal start =
        NumberParser.parse(field.element().text(), false)
            .orElseThrow(
                () ->
                    performer.unknownWidget(
                        query, "it holds no number", "set it to the value instead."));
    ToDoubleFunction<ScreenIndex> gainOn =
        now -> {
          BigDecimal number =
              field.on(now).flatMap(there -> NumberParser.parse(there.text(), false)).orElse(start);
          return number.subtract(start).doubleValue() * (increment.up() ? 1 : -1);
        };
    Optional<Element> button = field.iconBeside(increment.up() ? "increase" : "decrease");
    String key = increment.up() ? "ArrowUp" : "ArrowDown";
    int amount = increment.amount();
    double gained = 0;
    double before;
    do {
      button.ifPresentOrElse(
          control -> performer.click(query.description(), control),
          () ->
              performer.perform(
                  query,
                  performer.find(query),
                  input -> new Gesture.Press(key, Optional.of(input))));
      before = gained;
      gained = gainOn.applyAsDouble(performer.look());
    } while (gained > before && gained < amount);
    performer.confirm(
        query,
        "the number did not change by that",
        now ->
            Truth.of(
                amount == 0 ? gainOn.applyAsDouble(now) > 0 : gainOn.applyAsDouble(now) == amount));
  }
}
