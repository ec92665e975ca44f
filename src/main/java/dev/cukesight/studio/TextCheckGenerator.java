package dev.cukesight.studio;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words the check of a text so that the same letters elsewhere on the screen cannot pass it. */
final class TextCheckGenerator {
  private final ScreenIndex screenIndex;
  private final ScreenTextQuoter quoter;
  private final TextPassage passage;

  TextCheckGenerator(ScreenIndex screenIndex, ScreenTextQuoter quoter, TextPassage passage) {
    this.screenIndex = screenIndex;
    this.quoter = quoter;
    this.passage = passage;
  }

  /**
   * Words that cannot be singled out are checked as they are. A bare figure is not, as it would
   * prove next to nothing.
   *
   * @param places where it may be said to be, each with its leading space
   */
  Optional<DraftStep> check(List<String> places) {
    String text = passage.text();
    boolean isWords = Words.hasLetters(text);
    Stream<String> alone = Stream.of(text);
    return Stream.of(
            (isWords ? Stream.concat(alone, withItsLabel()) : Stream.concat(withItsLabel(), alone))
                .flatMap(each -> seeing(each, "", this::findsOnlyThis)),
            places.stream().flatMap(place -> seeing(text, place, this::findsOnlyThis)),
            seeing(text, "", check -> isWords))
        .flatMap(Function.identity())
        .findFirst();
  }

  /** As "Total $18.00" for the amount. The badge on a control has no label outside it. */
  private Stream<String> withItsLabel() {
    Element first = passage.runs().get(0);
    return TextPassage.in(screenIndex.screen().elements().subList(0, first.index())).stream()
        .reduce((earlier, later) -> later)
        .filter(
            label ->
                Words.hasLetters(label.text())
                    && label.runs().stream()
                        .allMatch(
                            run -> !run.is(Trait.MASKED) && run.box().sharesLineWith(first.box())))
        .filter(label -> controlAround(label.runs().get(0)).equals(controlAround(first)))
        .map(label -> label.text() + " " + passage.text())
        .stream();
  }

  private Optional<Element> controlAround(Element run) {
    return new ControlFinder(screenIndex).enclosingControl(run);
  }

  private Stream<DraftStep> seeing(String text, String place, Predicate<Check.Text> fits) {
    return quoter
        .quoted(text)
        .map(quoted -> DraftStep.check("I should see " + quoted + place))
        .filter(
            step ->
                SentenceParser.parse(quoter.secrets().resolvePlainValues(step.sentence()))
                        instanceof Instruction.Assertion assertion
                    && assertion.asCheck().orElse(null) instanceof Check.Text check
                    && Words.normalise(check.text().text()).equals(Words.normalise(text))
                    && fits.test(check))
        .stream();
  }

  /** A toast is no rival, as it will have gone in another run. */
  private boolean findsOnlyThis(Check.Text check) {
    Predicate<List<Element>> isThis = runs -> runs.stream().anyMatch(passage.runs()::contains);
    List<List<Element>> found =
        TextSearch.find(check.text().text(), screenIndex.scopes().elementsIn(check.scope()));
    return found.stream().anyMatch(isThis)
        && found.stream()
            .allMatch(
                isThis.or(
                    runs -> screenIndex.overlayFinder().isIn(Overlay.Kind.TOAST, runs.get(0))));
  }
}
