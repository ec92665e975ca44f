package dev.cukesight.act;

import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What an action is for, and how its element is found on each screen.
 *
 * @param deed completes "Could not", in a message
 * @param target what the step called it
 */
record ElementQuery(
    String description, Function<ScreenIndex, LocatorResult> finder, Optional<Target> target) {
  /** The target, if its words may be a description that only an eye can follow. */
  Optional<Target> described() {
    return target.filter(loose -> !loose.description().isEmpty());
  }

  static ElementQuery at(Target target, String deed, Function<Locator, LocatorResult> purpose) {
    return new ElementQuery(
        deed, screenIndex -> purpose.apply(new Locator(target, screenIndex)), Optional.of(target));
  }

  static ElementQuery among(
      String deed, String absence, Function<ScreenIndex, List<Element>> candidates) {
    return new ElementQuery(
        deed,
        screenIndex -> LocatorResult.among(candidates.apply(screenIndex), absence),
        Optional.empty());
  }

  /** With the words whose absence from the page would prove the app wrong. */
  ElementQuery naming(Target named) {
    return new ElementQuery(description, finder, Optional.of(named));
  }

  /** Looks the other way when this one finds nothing. */
  ElementQuery or(Function<ScreenIndex, LocatorResult> other) {
    return new ElementQuery(
        description,
        screenIndex -> {
          LocatorResult first = finder.apply(screenIndex);
          LocatorResult second =
              first instanceof LocatorResult.Missing ? other.apply(screenIndex) : first;
          return second instanceof LocatorResult.Missing ? first : second;
        },
        target);
  }
}
