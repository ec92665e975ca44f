package dev.cukesight.studio;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An element that a person picked on a frame. Earlier input may have changed the screen since. */
record SeenElement(PickableElement seen, ScreenTextQuoter quoter) {
  /** The same element on a later screen; empty if that is in doubt. */
  Optional<PickableElement> on(Screen now) {
    PickableElementFinder finder = new PickableElementFinder(new ScreenIndex(now));
    List<PickableElement> all = finder.all();
    Optional<PickableElement> sameNode =
        all.stream()
            .filter(other -> other.id().equals(seen.id()))
            .findFirst()
            .or(() -> finder.control(seen.id()));
    // An app may reuse a node for another row, or draw a new node in place of the old one.
    Stream<PickableElement> inItsPlace =
        all.stream()
            .filter(other -> other.kind() == seen.kind() && seen.box().shareIn(other.box()) > .5);
    return sameNode
        .filter(this::readsTheSame)
        .or(
            () ->
                Stream.concat(sameNode.stream(), inItsPlace)
                    .filter(this::hasTheSameStep)
                    .findFirst());
  }

  private boolean readsTheSame(PickableElement other) {
    return other.text().equals(seen.text()) && titleOfItsRow(other).equals(titleOfItsRow(seen));
  }

  private static Optional<String> titleOfItsRow(PickableElement picked) {
    Screen screen = picked.index().screen();
    return screen
        .closest(picked.element(), element -> element.is(Trait.ROW))
        .flatMap(
            row ->
                screen.passagesIn(row).stream()
                    .filter(text -> picked.index().inputs().at(text.first()).isEmpty())
                    .map(TextPassage::text)
                    .filter(Words::hasLetters)
                    .findFirst());
  }

  /** So "Cart" is still itself once it reads "Cart 1". */
  private boolean hasTheSameStep(PickableElement other) {
    Optional<DraftStep> step = new StepGenerator(seen, quoter).point("hover");
    return titleOfItsRow(other).equals(titleOfItsRow(seen))
        && step.isPresent()
        && step.equals(new StepGenerator(other, quoter).point("hover"));
  }
}
