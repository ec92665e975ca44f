package dev.cukesight.act.widget;

import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import org.apache.commons.lang3.math.NumberUtils;

/** A slider, which takes a number or a percentage. */
final class SliderWidget extends Widget {
  SliderWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return kind() == ElementKind.SLIDER
        && Words.normalise(value.text()).matches("-?\\d+(\\.\\d+)?%?");
  }

  @Override
  void set() {
    double number = Double.parseDouble(Words.normalise(value.text()).replace("%", ""));
    Element moved =
        performer.perform(query, control, slider -> new Gesture.Slide(slider, number)).element();
    performer.confirm(
        query,
        "the slider did not come to that value",
        now ->
            now.screen()
                .byId(moved.id())
                .map(Element::text)
                .filter(NumberUtils::isParsable)
                .map(text -> Truth.of(Double.parseDouble(text) == number))
                .orElse(Truth.UNKNOWN));
  }
}
