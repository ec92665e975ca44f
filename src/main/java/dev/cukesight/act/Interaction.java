package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;
import org.apiguardian.api.API;

/** A gesture that was made: its element, and the screen before and after. */
@API(status = INTERNAL)
public record Interaction(Screen before, Element element, Screen after) {
  Interaction withAfter(Screen later) {
    return new Interaction(before, element, later);
  }

  public Optional<Element> elementAfter() {
    return after.byId(element.id());
  }

  boolean changedTheScreen() {
    return !before.looksLike(after) || !before.address().equals(after.address());
  }
}
