package dev.cukesight.act.widget;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** A read-only number between a minus and a plus button, as in many shopping carts. */
final class StepperWidget extends Widget {
  private static final int MOST_CLICKS = 100;

  StepperWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return kind() == ElementKind.FIELD
        && control.element().is(Trait.READ_ONLY)
        && NumberUtils.isParsable(value.text())
        && read(control.screenIndex()).isPresent()
        && Stream.of("increase", "decrease").allMatch(icon -> control.iconBeside(icon).isPresent());
  }

  @Override
  void set() {
    double wanted = Double.parseDouble(value.text());
    double number = read(control.screenIndex()).orElseThrow();
    boolean up = wanted > number;
    Element button = control.iconBeside(up ? "increase" : "decrease").orElseThrow();
    for (int clicks = 0; up ? number < wanted : number > wanted; clicks++) {
      double before = number;
      performer.click(query.description(), button);
      number =
          performer
              .waiter()
              .until(() -> read(performer.look()).orElse(before), now -> now != before);
      if (number == before || (number > before) != up || clicks == MOST_CLICKS) {
        throw performer.unknownWidget(
            query, "its button did not bring it to that value", "check its limits.");
      }
    }
    performer.confirm(
        query,
        "its steps went past that value",
        now -> read(now).map(shown -> Truth.of(shown == wanted)).orElse(Truth.UNKNOWN));
  }

  private Optional<Double> read(ScreenIndex now) {
    return control.on(now).map(Element::text).filter(NumberUtils::isParsable).map(Double::valueOf);
  }
}
