package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import org.apiguardian.api.API;

/** An action that was done: the element that took it, and the screen before and after. */
@API(status = INTERNAL)
public record Acted(Screen before, Element element, Screen after) {
  /** The same action, with a later screen as its result. */
  Acted until(Screen later) {
    return new Acted(before, element, later);
  }

  boolean changedTheScreen() {
    return !before.appearance().equals(after.appearance())
        || !before.address().equals(after.address());
  }
}
