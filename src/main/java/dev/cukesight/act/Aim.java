package dev.cukesight.act;

import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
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
record Aim(String deed, Function<ScreenIndex, Located> finder, Optional<Target> target) {
  /** The target, if its words may be a description that only an eye can follow. */
  Optional<Target> described() {
    return target.filter(loose -> !loose.description().isEmpty());
  }

  static Aim at(Target target, String deed, Function<Locator, Located> purpose) {
    return new Aim(
        deed, screenIndex -> purpose.apply(new Locator(target, screenIndex)), Optional.of(target));
  }

  static Aim among(String deed, String absence, Function<ScreenIndex, List<Element>> candidates) {
    return new Aim(
        deed,
        screenIndex -> Located.among(candidates.apply(screenIndex), absence),
        Optional.empty());
  }

  /** With the words whose absence from the page would prove the app wrong. */
  Aim naming(Target named) {
    return new Aim(deed, finder, Optional.of(named));
  }

  /** Looks the other way when this one finds nothing. */
  Aim or(Function<ScreenIndex, Located> other) {
    return new Aim(
        deed,
        screenIndex -> {
          Located first = finder.apply(screenIndex);
          Located second = first instanceof Located.Missing ? other.apply(screenIndex) : first;
          return second instanceof Located.Missing ? first : second;
        },
        target);
  }
}
