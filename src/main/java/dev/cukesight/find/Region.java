package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import java.util.List;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * A part of a screen.
 *
 * @param root the element that stands for the region; a section under a title may have no box of
 *     its own
 */
@API(status = INTERNAL)
public record Region(Element root, List<Element> elements) {
  static List<Element> elementsOf(List<Region> regions) {
    return regions.stream().flatMap(region -> region.elements().stream()).toList();
  }

  /** The same root, with only the elements that pass a test. */
  Region narrowed(Predicate<Element> test) {
    return new Region(root, elements.stream().filter(test).toList());
  }
}
