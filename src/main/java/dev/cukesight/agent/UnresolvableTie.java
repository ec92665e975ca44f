package dev.cukesight.agent;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;

/**
 * Tells a tie that nobody could settle, such as a bare "Delete" in a table, from one that a model
 * may.
 */
record UnresolvableTie(List<Element> candidates, Screen screen) {

  /** The same control in each of several entries, of which no step has named or entered one. */
  boolean appliesTo(Action action, StepContext step) {
    List<Element> present =
        candidates.stream().flatMap(candidate -> screen.byId(candidate.id()).stream()).toList();
    if (present.size() < 2
        || action.targets().stream().anyMatch(target -> target.scope().isPresent())) {
      return false;
    }
    List<Element> entries = present.stream().map(candidate -> entryOf(candidate, present)).toList();
    boolean repeated =
        entries.stream().map(Element::parent).distinct().count() == 1
            && present.stream()
                    .map(
                        candidate ->
                            candidate.role()
                                + " "
                                + SavedElementDescription.markupOf(candidate, screen))
                    .distinct()
                    .count()
                == 1
            && entries.stream().map(screen::textOf).distinct().count() > 1;
    List<String> named =
        step.earlierSteps().stream()
            .flatMap(earlier -> QuotedParts.in(step.fill(earlier)).literals().stream())
            .toList();
    return repeated
        && entries.stream()
            .noneMatch(entry -> screen.subtree(entry).stream().anyMatch(e -> e.is(Trait.FOCUSED)))
        && named.stream()
            .noneMatch(
                text ->
                    entries.stream()
                            .filter(entry -> AbsenceProof.isWritten(text, screen.subtree(entry)))
                            .count()
                        == 1);
  }

  /** The largest box around a candidate that holds no other. */
  private Element entryOf(Element candidate, List<Element> all) {
    return screen
        .lineage(candidate)
        .takeWhile(
            box ->
                all.stream()
                    .noneMatch(other -> !other.equals(candidate) && screen.holds(box, other)))
        .reduce((inner, outer) -> outer)
        .orElse(candidate);
  }
}
