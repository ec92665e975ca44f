package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Finds the element of an action again on each new screen.
 *
 * @param description the action, as it completes "Could not" in a message
 * @param target how the step names the element
 */
@API(status = INTERNAL)
public record ElementQuery(
    String description, Function<ScreenIndex, LocatorResult> finder, Optional<Target> target) {
  public static ElementQuery at(
      Target target, String description, Function<Locator, LocatorResult> purpose) {
    return new ElementQuery(
        description, index -> purpose.apply(new Locator(target, index)), Optional.of(target));
  }

  public static ElementQuery at(Action.Targeted action, Function<Locator, LocatorResult> purpose) {
    return at(action.target(), action.describe(), purpose);
  }

  public static ElementQuery among(
      String description, String absence, Function<ScreenIndex, List<Element>> candidates) {
    return new ElementQuery(
        description,
        index -> LocatorResult.among(candidates.apply(index), absence),
        Optional.empty());
  }

  /** For an element that was found on an earlier screen. */
  public static ElementQuery of(String description, Element element) {
    return among(
        description,
        "it left the screen",
        index -> index.screen().byId(element.id()).stream().toList());
  }

  public LocatorResult locate(ScreenIndex index) {
    return finder.apply(index);
  }

  /** Empty for a tie too. */
  public Optional<Element> foundOn(ScreenIndex index) {
    return locate(index) instanceof LocatorResult.Found found
        ? Optional.of(found.element())
        : Optional.empty();
  }

  /** Whether the step's words may describe a look or a place that the element tree cannot tell. */
  public boolean isDescribed() {
    return target.filter(named -> !named.description().isEmpty()).isPresent();
  }

  /** With the words whose absence from the page would prove the app wrong. */
  public ElementQuery naming(Target named) {
    return new ElementQuery(description, finder, Optional.of(named));
  }

  public ElementQuery findingBy(Function<ScreenIndex, LocatorResult> other) {
    return new ElementQuery(description, other, target);
  }

  /** Adds a fallback. If both miss, the message is that of the first finder. */
  public ElementQuery or(Function<ScreenIndex, LocatorResult> fallback) {
    return findingBy(
        index -> {
          LocatorResult first = locate(index);
          LocatorResult second =
              first instanceof LocatorResult.Missing ? fallback.apply(index) : first;
          return second instanceof LocatorResult.Missing ? first : second;
        });
  }

  public ElementQuery or(Target fallback, Function<Locator, LocatorResult> purpose) {
    return or(index -> purpose.apply(new Locator(fallback, index)));
  }

  public ElementQuery orAmong(Function<ScreenIndex, List<Element>> candidates) {
    return or(index -> LocatorResult.among(candidates.apply(index), ""));
  }
}
