package dev.cukesight.act;

import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.Survey;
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
record Aim(String deed, Function<Survey, Located> finder, Optional<Target> target) {
  /** The target, if its words may be a description that only an eye can follow. */
  Optional<Target> described() {
    return target.filter(loose -> !loose.description().isEmpty());
  }

  static Aim at(Target target, String deed, Function<Locator, Located> purpose) {
    return new Aim(deed, survey -> purpose.apply(new Locator(target, survey)), Optional.of(target));
  }

  static Aim among(String deed, String absence, Function<Survey, List<Element>> candidates) {
    return new Aim(
        deed, survey -> Located.among(candidates.apply(survey), absence), Optional.empty());
  }

  /** Looks the other way when this one finds nothing. */
  Aim or(Function<Survey, Located> other) {
    return new Aim(
        deed,
        survey -> {
          Located first = finder.apply(survey);
          Located second = first instanceof Located.Missing ? other.apply(survey) : first;
          return second instanceof Located.Missing ? first : second;
        },
        target);
  }
}
