package dev.cukesight.draft;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words the check of a text so that the same letters elsewhere on the screen cannot pass it. */
record TextCheckGenerator(ScreenIndex index, ScreenTextQuoter quoter, TextPassage passage) {
  /**
   * Words that cannot be singled out are checked as they are. A bare figure is not, as it would
   * prove next to nothing.
   *
   * @param places where the text may be said to be, each with its leading space
   */
  Optional<DraftStep> check(List<String> places) {
    String text = passage.text();
    boolean isWords = Words.hasLetters(text);
    List<String> wordings = new ArrayList<>(List.of(text));
    withItsLabel().ifPresent(labelled -> wordings.add(isWords ? 1 : 0, labelled));
    Stream<DraftStep> alone =
        wordings.stream().flatMap(each -> seeing(each, "", this::findsOnlyThis).stream());
    Stream<DraftStep> placed =
        places.stream().flatMap(place -> seeing(text, place, this::findsOnlyThis).stream());
    return (isAboutItsRow() ? Stream.concat(placed, alone) : Stream.concat(alone, placed))
        .findFirst()
        .or(() -> seeing(text, "", check -> isWords && !isAboutItsRow()));
  }

  /** Such as a status in a later cell of a table, which another row may show too. */
  private boolean isAboutItsRow() {
    Screen screen = index.screen();
    return screen
        .closest(passage.first(), Element::isDataCell)
        .filter(
            cell ->
                screen.siblingsOf(cell).stream()
                    .anyMatch(e -> e.index() < cell.index() && Words.hasLetters(screen.textOf(e))))
        .isPresent();
  }

  /** As "Total $18.00" for the amount. The badge on a control has no label outside the control. */
  private Optional<String> withItsLabel() {
    Element first = passage.first();
    ControlFinder controls = new ControlFinder(index);
    Optional<Element> control = controls.enclosingControl(first);
    Predicate<Element> isBeside =
        run -> !run.is(Trait.MASKED) && run.box().sharesLineWith(first.box());
    return TextPassage.in(index.screen().elements().subList(0, first.index())).stream()
        .reduce((earlier, later) -> later)
        .filter(label -> Words.hasLetters(label.text()) && label.runs().stream().allMatch(isBeside))
        .filter(label -> controls.enclosingControl(label.first()).equals(control))
        .map(label -> label.text() + " " + passage.text());
  }

  private Optional<DraftStep> seeing(String text, String place, Predicate<Check.Text> fits) {
    return quoter
        .quoted(text)
        .map(quoted -> DraftStep.of("check text", quoted + place))
        .filter(
            step ->
                step.parse(quoter) instanceof Instruction.Assertion assertion
                    && assertion.asCheck().orElse(null) instanceof Check.Text check
                    && Words.normalise(check.text().text()).equals(Words.normalise(text))
                    && fits.test(check));
  }

  /** The same text in a toast does not count, as the toast will have gone in another run. */
  private boolean findsOnlyThis(Check.Text check) {
    Predicate<List<Element>> isThis = runs -> runs.stream().anyMatch(passage.runs()::contains);
    Predicate<List<Element>> isInAToast =
        runs -> index.overlayFinder().isIn(Overlay.Kind.TOAST, runs.get(0));
    List<List<Element>> found =
        TextSearch.find(check.text().text(), index.elementsIn(check.scope()));
    return found.stream().anyMatch(isThis) && found.stream().allMatch(isThis.or(isInAToast));
  }
}
