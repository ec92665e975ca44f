package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * An element that is, or may be, of a kind. An action takes only a certain one, and an absence
 * needs that there is none at all.
 */
@API(status = INTERNAL)
public record ElementMatch(Element element, Truth certainty) {
  boolean isCertain() {
    return certainty == Truth.TRUE;
  }

  /**
   * The matches among elements in reading order, each thing once: a certain match stands for all
   * that it holds, and for the uncertain ones around it.
   */
  static List<ElementMatch> among(
      List<Element> elements, Screen screen, Function<Element, Truth> test) {
    List<ElementMatch> found = new ArrayList<>();
    Element taken = null;
    for (Element element : elements) {
      Truth certainty =
          taken != null && screen.holds(taken, element) ? Truth.FALSE : test.apply(element);
      if (certainty == Truth.TRUE) {
        taken = element;
        while (!found.isEmpty() && screen.holds(found.get(found.size() - 1).element(), element)) {
          found.remove(found.size() - 1);
        }
      }
      if (certainty != Truth.FALSE) {
        found.add(new ElementMatch(element, certainty));
      }
    }
    return found;
  }

  static List<Element> certain(List<ElementMatch> matches) {
    return matches.stream().filter(ElementMatch::isCertain).map(ElementMatch::element).toList();
  }
}
