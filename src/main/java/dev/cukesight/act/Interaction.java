package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import org.apiguardian.api.API;

/** An action that was done: the element that took it, and the screen before and after. */
@API(status = INTERNAL)
public record Interaction(Screen before, Element element, Screen after) {
  /** The same action, with a later screen as its result. */
  Interaction withAfter(Screen later) {
    return new Interaction(before, element, later);
  }

  boolean changedTheScreen() {
    return !before.appearance().equals(after.appearance())
        || !before.address().equals(after.address());
  }
}
