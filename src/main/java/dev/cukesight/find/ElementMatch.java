package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * An element that is, or may be, of a kind. An action takes only a certain match, and an absence
 * needs that there is no match at all.
 */
@API(status = INTERNAL)
public record ElementMatch(Element element, Truth certainty) {
  /**
   * The matches among elements in reading order. A certain match stands for all that it holds, and
   * for the uncertain matches around it.
   */
  static List<ElementMatch> among(
      List<Element> elements, Screen screen, Function<Element, Truth> test) {
    Deque<ElementMatch> found = new ArrayDeque<>();
    Element taken = null;
    for (Element element : elements) {
      Truth certainty =
          taken != null && screen.holds(taken, element) ? Truth.FALSE : test.apply(element);
      if (certainty == Truth.TRUE) {
        taken = element;
        while (!found.isEmpty() && screen.holds(found.getLast().element(), element)) {
          found.removeLast();
        }
      }
      if (certainty != Truth.FALSE) {
        found.add(new ElementMatch(element, certainty));
      }
    }
    return List.copyOf(found);
  }
}
