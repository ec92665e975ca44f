package dev.cukesight.act.widget;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;

/** A control whose value is picked. A recording keeps the whole pick as one gesture. */
abstract class ListWidget extends Widget {
  ListWidget(Request request) {
    super(request);
  }

  abstract void pick();

  @Override
  boolean recognises() {
    return kind() == ElementKind.DROPDOWN;
  }

  @Override
  void set() {
    performer
        .observer()
        .asOneGesture(
            new Gesture.Choose(control.element(), value.text()),
            () -> {
              pick();
              return value;
            });
  }

  /** A dropdown must show the option. A menu's button is no input, and keeps its own label. */
  void confirmShown(Label option) {
    if (control.input().isPresent()) {
      performer.confirm(
          query,
          "the control did not change to that",
          now ->
              control
                  .on(now)
                  .or(() -> query.foundOn(now))
                  .map(dropdown -> shows(option, dropdown, now))
                  .orElse(Truth.TRUE));
    }
  }

  Truth shows(Label option, Element dropdown, ScreenIndex now) {
    List<String> parts = read(dropdown, now);
    boolean changed = !parts.equals(read(dropdown, control.screenIndex()));
    boolean whole =
        parts.stream()
            .flatMap(DisplayedValue::choicesIn)
            .map(Words::label)
            .anyMatch(Words.label(option.text())::equals);
    // A dropdown may show the choice in other words, or as "3 selected".
    return Truth.fromBounds(
        whole || (changed && Words.contains(String.join(" ", parts), option.text())), changed);
  }

  private static List<String> read(Element dropdown, ScreenIndex index) {
    return index
        .screen()
        .byId(dropdown.id())
        .map(there -> index.values().of(there).parts())
        .orElse(List.of());
  }
}
