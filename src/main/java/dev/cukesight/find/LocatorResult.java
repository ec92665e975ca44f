package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import java.util.List;
import org.apiguardian.api.API;

/** What a {@link Locator} found: one element, a tie, or nothing. */
@API(status = INTERNAL)
public sealed interface LocatorResult {
  record Found(Element element) implements LocatorResult {}

  /** Picking one would be a guess, and a wrong click can still end in a passing scenario. */
  record Tie(List<Element> candidates) implements LocatorResult {}

  /** Nothing on the screen is certainly the target. {@code seen} says what is there instead. */
  record Missing(String seen) implements LocatorResult {}

  static LocatorResult among(List<Element> candidates, String absence) {
    return candidates.isEmpty()
        ? new Missing(absence)
        : candidates.size() == 1 ? new Found(candidates.get(0)) : new Tie(candidates);
  }

  default List<Element> elements() {
    return this instanceof Tie tie
        ? tie.candidates()
        : this instanceof Found found ? List.of(found.element()) : List.of();
  }
}
