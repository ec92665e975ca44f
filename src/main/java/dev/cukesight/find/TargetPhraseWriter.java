package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Writes a phrase that names an element, such as {@code "Delete" in the "Bob" row}. Each phrase is
 * parsed and located as a run would do it, and counts only if that leads back to the element. A
 * control and its parts count as one element, since a click on either does the same.
 */
@API(status = INTERNAL)
public final class TargetPhraseWriter {
  private final ScreenIndex index;
  private final ScreenTextQuoter quoter;
  private final ControlFinder controls;

  public TargetPhraseWriter(ScreenIndex index, ScenarioSecrets secrets) {
    this.index = index;
    this.quoter = new ScreenTextQuoter(secrets);
    this.controls = new ControlFinder(index);
  }

  /**
   * The plainest phrase that picks the element; empty when none does.
   *
   * @param purpose such as {@code Locator::toClick}
   */
  public Optional<String> of(Element element, Function<Locator, LocatorResult> purpose) {
    return first(
        element,
        phrase ->
            SentenceParser.parse(
                        quoter.secrets().resolvePlainValues(Sentence.of("I click " + phrase)))
                    instanceof Action.Click click
                ? purpose.apply(new Locator(click.target(), index))
                : new LocatorResult.Missing(""));
  }

  /**
   * Like {@link #of}, for a caller that puts the phrase into a sentence of its own and locates
   * that.
   */
  public Optional<String> first(Element element, Function<String, LocatorResult> locate) {
    TargetPhraseCandidates candidates = new TargetPhraseCandidates(index, quoter, element);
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
    return new TargetPhraseCandidates(index, quoter, element).places();
  }

  private Optional<String> counting(
      List<String> ordinals, Element element, Function<String, LocatorResult> locate) {
    for (String phrase : ordinals) {
      LocatorResult located = locate.apply(phrase);
      if (picks(located, element)) {
        return Optional.of(phrase);
      }
      if (!(located instanceof LocatorResult.Found found)
          || found.element().index() > element.index()) {
        break;
      }
    }
    return Optional.empty();
  }

  private boolean picks(LocatorResult located, Element element) {
    return located instanceof LocatorResult.Found found
        && (found.element().equals(element)
            || ((element.role() != Role.TEXT || controls.enclosingControl(element).isPresent())
                && controls
                    .clickReceiverOf(found.element())
                    .equals(controls.clickReceiverOf(element))));
  }
}
