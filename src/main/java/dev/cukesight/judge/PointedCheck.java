package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Comparison;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A check whose subject a model points at, and whose value the code compares. */
record PointedCheck(Exact check, Target subject) {

  /** Empty for a check that is not about one thing or one part of the screen. */
  static Optional<PointedCheck> of(Exact check) {
    List<Optional<Target>> subjects =
        partsOf(check).stream().map(PointedCheck::subjectOf).distinct().toList();
    return subjects.size() == 1
        ? subjects.get(0).map(subject -> new PointedCheck(check, subject))
        : Optional.empty();
  }

  boolean canBeFoundBy(SubjectFinder finder, String sentence) {
    String blanked = withoutItsValues(sentence);
    return values().stream().noneMatch(value -> Words.mayContain(subject.describe(), value))
        && !(blanked.isEmpty() && subject.hasAnUnnamedItem())
        && finder.canFind(subject, blanked);
  }

  private List<String> values() {
    return partsOf(check).stream().flatMap(part -> valueOf(part).stream()).toList();
  }

  /** Empty if it would still give away what is expected. */
  private String withoutItsValues(String sentence) {
    String blanked = values().stream().reduce(sentence, (text, value) -> text.replace(value, "…"));
    return blanked.equals(sentence) ? "" : blanked;
  }

  /** Empty when pointing does not settle it, and the sentence is left to be judged as a claim. */
  Optional<Ruling> rule(String sentence, SubjectFinder finder, Observer observer) {
    Optional<SubjectFinder.Subject> found = finder.find(subject, withoutItsValues(sentence));
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Optional<Ruling> ruling =
        observer.retry(
            () -> ruleOn(found.get(), observer),
            tried -> tried.filter(ended -> ended.outcome() == Outcome.PASSED).isPresent());
    // The part may have been drawn too small, so a text that shows elsewhere is not proved to be
    // outside it.
    boolean restsOnAnAbsence =
        partsOf(check).stream()
            .anyMatch(
                part ->
                    part.needsQuiet()
                        == ruling.filter(ended -> ended.outcome() == Outcome.PASSED).isPresent());
    boolean showsElsewhere =
        restsOnAnAbsence
            && values().stream().anyMatch(value -> showsAsText(value, observer.look()));
    return ruling
        .filter(ended -> ended.outcome() != Outcome.UNDECIDED && !showsElsewhere)
        .map(
            ended -> {
              if (ended.outcome() == Outcome.PASSED) {
                found.get().checkHasPassed();
              }
              return new Ruling(
                  ended.outcome(),
                  ended.problem(),
                  Stream.concat(found.get().notes().stream(), ended.exhibits().stream()).toList());
            });
  }

  private Optional<Ruling> ruleOn(SubjectFinder.Subject found, Observer observer) {
    View view = observer.view();
    return found
        .on(new ScreenIndex(view.now()))
        .map(
            element ->
                new Checker(observer)
                    .on(
                        Exact.AllOf.of(
                            partsOf(check).stream()
                                .map(
                                    part ->
                                        about(
                                            part,
                                            subject.pointedAt(element.id()),
                                            Passage.in(view.now().screen().runsIn(element)).size()
                                                    > 1
                                                && element.role() != Role.FIELD
                                                && element.role() != Role.CHOOSER))
                                .toList()),
                        view)
                    .ruling());
  }

  private static boolean showsAsText(String value, Screen screen) {
    return TextSearch.findPossible(value, screen.elements()).stream()
        .anyMatch(runs -> screen.lineage(runs.get(0)).noneMatch(e -> e.role() == Role.FIELD));
  }

  private static List<Exact> partsOf(Exact check) {
    return check instanceof Exact.AllOf all ? all.checks() : List.of(check);
  }

  /** What is next to or under a thing is a part of the screen, with those words as its name. */
  private static Optional<Target> subjectOf(Exact check) {
    if (check instanceof Exact.Text text && text.text().isQuoted()) {
      return text.scope().map(Scope::asAPlace);
    }
    boolean isOfOneThing =
        (check instanceof Exact.Reads reads && !reads.each() && reads.value().isLiteral())
            || (check instanceof Exact.HasState state && !state.each());
    return isOfOneThing ? Optional.of(((Exact.About) check).target()) : Optional.empty();
  }

  private static Optional<String> valueOf(Exact check) {
    return check instanceof Exact.Text text
        ? Optional.of(text.text().text())
        : check instanceof Exact.Reads reads ? Optional.of(reads.value().text()) : Optional.empty();
  }

  /**
   * @param hasSeveralTexts as a row or a card has, which "shows" any of them
   */
  private static Exact about(Exact check, Target element, boolean hasSeveralTexts) {
    if (check instanceof Exact.Text text) {
      return new Exact.Text(
          text.text(), text.present(), text.extent(), Optional.of(Scope.in(element)));
    }
    if (check instanceof Exact.Reads reads
        && hasSeveralTexts
        && reads.comparison() == Comparison.SHOWS) {
      return new Exact.Text(
          reads.value(), reads.wanted(), Extent.PAGE, Optional.of(Scope.in(element)));
    }
    if (check instanceof Exact.Reads reads) {
      return new Exact.Reads(element, reads.comparison(), reads.value(), reads.wanted(), false);
    }
    Exact.HasState state = (Exact.HasState) check;
    return new Exact.HasState(element, state.state(), state.wanted(), false);
  }
}
