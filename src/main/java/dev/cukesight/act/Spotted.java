package dev.cukesight.act;

import dev.cukesight.find.Input;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;

/** An element, on the screen where it was found. */
record Spotted(ScreenIndex screenIndex, Element element) {
  Screen screen() {
    return screenIndex.screen();
  }

  Optional<Input> input() {
    return screenIndex.inputs().at(element);
  }

  Spotted but(Element other) {
    return new Spotted(screenIndex, other);
  }
}
