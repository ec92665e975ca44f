package dev.cukesight.judge.check;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import java.util.Optional;
import java.util.stream.Stream;

/** Says how much of a page a check depends on. */
record CheckCoverage(Check check) {
  Optional<Target> target() {
    return check instanceof Check.OfElement about ? Optional.of(about.target()) : Optional.empty();
  }

  Optional<Scope> scope() {
    return check instanceof Check.OfText text ? text.scope() : target().flatMap(Target::scope);
  }

  boolean isAnAbsence() {
    return check instanceof Check.Gone
        || (check instanceof Check.Text text && !text.present())
        || (check instanceof Check.Shown shown && !shown.present());
  }

  boolean isAboutThePage() {
    return check instanceof Check.OfElement
        || check instanceof Check.OfText
        || check instanceof Check.InOrder;
  }

  boolean isAboutTheViewport() {
    Optional<Target> place = scope().map(Scope::place);
    if (check instanceof Check.Shown shown) {
      return shown.extent() != ScreenOrPage.PAGE
          || Stream.concat(place.stream(), target().stream())
              .anyMatch(each -> each.is(ElementKind.TOAST, ElementKind.DIALOG));
    }
    return (check instanceof Check.Text text && text.extent() != ScreenOrPage.PAGE)
        || place.filter(each -> each.is(ElementKind.TOAST)).isPresent();
  }

  /** Whether seeing more of the page could change the result. */
  boolean dependsOnScrolling() {
    return check instanceof Check.AllOf all
        ? all.checks().stream().anyMatch(each -> new CheckCoverage(each).dependsOnScrolling())
        : isAboutThePage() && !isAboutTheViewport();
  }

  /** Whether finding one element is enough for the check. */
  boolean isAboutOneElement() {
    return check instanceof Check.Text
        || (!check.needsQuiet() && target().filter(target -> !target.hasOrdinal()).isPresent());
  }

  boolean isAboutTheLast() {
    return target().or(() -> scope().map(Scope::place)).stream()
        .flatMap(Target::withEnclosingTargets)
        .anyMatch(target -> target.ordinal() < 0);
  }

  /** Whether any entry of a list could make the check false. */
  boolean needsEveryEntry() {
    return check instanceof Check.Sorted
        || (check instanceof Check.Occurs occurs && occurs.times().most() < Integer.MAX_VALUE)
        || (check instanceof Check.Count count && count.amount().most() < Integer.MAX_VALUE)
        || (check instanceof Check.Rows rows && !rows.coverage().isAnywhere())
        || (check instanceof Check.HasValue value && value.each())
        || (check instanceof Check.HasState state && state.each())
        || isAboutTheLast();
  }

  /** Whether rows that a phone does not list could make a true result false. */
  boolean needsUnlistedRows(boolean usedOrdinal) {
    if (check instanceof Check.HasValue value) {
      return value.each() || usedOrdinal;
    }
    if (check instanceof Check.Rows rows) {
      return !rows.coverage().isAnywhere();
    }
    return (check.needsQuiet() && !(check instanceof Check.InOrder))
        || usedOrdinal
        || scope().filter(scope -> scope.place().hasOrdinal()).isPresent();
  }
}
