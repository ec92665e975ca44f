package dev.cukesight.act;

import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;

/** An element, on the screen where it was found. */
record ResolvedElement(ScreenIndex screenIndex, Element element) {
  Screen screen() {
    return screenIndex.screen();
  }

  Optional<InputControl> input() {
    return screenIndex.inputs().at(element);
  }

  ResolvedElement withElement(Element other) {
    return new ResolvedElement(screenIndex, other);
  }
}
