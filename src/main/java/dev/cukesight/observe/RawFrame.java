package dev.cukesight.observe;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.util.Set;

/** A screenshot, with the trees that were read just before and after it. */
record RawFrame(Screen before, Screenshot pixels, Screen after) {
  /** The ids of what moved or changed meanwhile. */
  Set<String> unsteady() {
    Set<Pose> posesAfter = after.elements().stream().map(Pose::new).collect(toSet());
    return before.elements().stream()
        .filter(e -> !posesAfter.contains(new Pose(e)))
        .map(Element::id)
        .collect(toSet());
  }

  /** Text is known by what it says and where, as apps redraw the same words with new nodes. */
  private record Pose(String what, Box box, double opacity) {
    Pose(Element element) {
      this(
          element.role() == Role.TEXT ? element.text() : element.id(),
          element.box(),
          element.opacity());
    }
  }
}
