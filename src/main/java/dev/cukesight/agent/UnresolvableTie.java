package dev.cukesight.agent;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Function;

/** Recognises a tie that not even a model could settle, such as a bare "Delete" in a table. */
record UnresolvableTie(List<Element> candidates, Screen screen) {

  /** Whether several entries have the same control, and no step has named or entered one. */
  boolean appliesTo(Action action, StepContext step) {
    List<Element> present =
        candidates.stream().flatMap(each -> screen.byId(each.id()).stream()).toList();
    if (present.size() < 2 || action.targets().stream().anyMatch(it -> it.scope().isPresent())) {
      return false;
    }
    List<Element> entries = present.stream().map(each -> entryOf(each, present)).toList();
    return agreeOn(entries, Element::parent)
        && agreeOn(
            present, each -> each.role() + " " + SavedElementDescription.markupOf(each, screen))
        && !agreeOn(entries, screen::textOf)
        && entries.stream().noneMatch(entry -> screen.hasPart(entry, e -> e.is(Trait.FOCUSED)))
        && step.earlierSteps().stream()
            .flatMap(earlier -> QuotedParts.in(step.fill(earlier)).literals().stream())
            .noneMatch(quoted -> isInOnlyOneOf(entries, quoted));
  }

  private static boolean agreeOn(List<Element> elements, Function<Element, ?> property) {
    return elements.stream().map(property).distinct().count() == 1;
  }

  private boolean isInOnlyOneOf(List<Element> entries, String text) {
    return entries.stream().filter(it -> AbsenceProof.isWritten(text, screen.subtree(it))).count()
        == 1;
  }

  /** The largest box around a candidate that holds no other candidate. */
  private Element entryOf(Element candidate, List<Element> all) {
    return screen
        .lineage(candidate)
        .takeWhile(
            box -> all.stream().noneMatch(it -> !it.equals(candidate) && screen.holds(box, it)))
        .reduce(candidate, (inner, outer) -> outer);
  }
}
