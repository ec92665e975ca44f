package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Words a target for an element, such as {@code "Delete" in the "Bob" row}. Each phrase is parsed
 * and located as a run would do it, and counts only if that leads back to the element. A control
 * and its parts count as one element, since a click on either does the same.
 */
@API(status = INTERNAL)
public final class TargetPhrases {
  private final ScreenIndex screenIndex;
  private final Literals literals;
  private final ControlIndex controls;

  public TargetPhrases(ScreenIndex screenIndex, Secrets secrets) {
    this.screenIndex = screenIndex;
    this.literals = new Literals(secrets);
    this.controls = new ControlIndex(screenIndex);
  }

  /**
   * The plainest phrase that picks the element; empty when none does.
   *
   * @param purpose such as {@code Locator::toClick}
   */
  public Optional<String> of(Element element, Function<Locator, Located> purpose) {
    return first(
        element,
        phrase ->
            Parser.parse(literals.secrets().spelt(Sentence.of("I click " + phrase)))
                    instanceof Action.Click click
                ? purpose.apply(new Locator(click.target(), screenIndex))
                : new Located.Missing(""));
  }

  /** The same, for a caller that puts the phrase into a sentence of its own and locates that. */
  public Optional<String> first(Element element, Function<String, Located> locate) {
    PhraseCandidates candidates = new PhraseCandidates(screenIndex, literals, element);
    return candidates.uncounted().stream()
        .filter(phrase -> picks(locate.apply(phrase), element))
        .findFirst()
        .or(
            () ->
                candidates.counted().stream()
                    .flatMap(ordinals -> counting(ordinals, element, locate).stream())
                    .findFirst());
  }

  /** Where the element may be said to be, each with its leading space. These are not verified. */
  public List<String> placesOf(Element element) {
    return new PhraseCandidates(screenIndex, literals, element).places();
  }

  private Optional<String> counting(
      List<String> ordinals, Element element, Function<String, Located> locate) {
    for (String phrase : ordinals) {
      Located located = locate.apply(phrase);
      if (picks(located, element)) {
        return Optional.of(phrase);
      }
      if (!(located instanceof Located.Found found) || found.element().index() > element.index()) {
        break;
      }
    }
    return Optional.empty();
  }

  private boolean picks(Located located, Element element) {
    return located instanceof Located.Found found
        && (found.element().equals(element)
            || ((element.role() != Role.TEXT || controls.around(element).isPresent())
                && controls.receiverOf(found.element()).equals(controls.receiverOf(element))));
  }
}
