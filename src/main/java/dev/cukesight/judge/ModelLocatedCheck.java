package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A check whose subject a model points at, and whose value the code compares. */
record ModelLocatedCheck(Check check, Target subject) {

  /** Empty for a check that is not about one thing or one part of the screen. */
  static Optional<ModelLocatedCheck> of(Check check) {
    List<Optional<Target>> subjects =
        partsOf(check).stream().map(ModelLocatedCheck::subjectOf).distinct().toList();
    return subjects.size() == 1
        ? subjects.get(0).map(subject -> new ModelLocatedCheck(check, subject))
        : Optional.empty();
  }

  boolean canBeFoundBy(CheckSubjectFinder finder, String sentence) {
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
  Optional<StepResult> decide(String sentence, CheckSubjectFinder finder, ScreenObserver observer) {
    Optional<CheckSubjectFinder.PointedSubject> found =
        finder.find(subject, withoutItsValues(sentence));
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Optional<StepResult> ruling =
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
              return new StepResult(
                  ended.outcome(),
                  ended.problem(),
                  Stream.concat(found.get().notes().stream(), ended.attachments().stream())
                      .toList());
            });
  }

  private Optional<StepResult> ruleOn(
      CheckSubjectFinder.PointedSubject found, ScreenObserver observer) {
    Observation observation = observer.observe();
    return found
        .on(new ScreenIndex(observation.now()))
        .map(
            element ->
                new CheckRunner(observer)
                    .on(
                        Check.AllOf.of(
                            partsOf(check).stream()
                                .map(
                                    part ->
                                        about(
                                            part,
                                            subject.pointedAt(element.id()),
                                            TextPassage.in(
                                                            observation
                                                                .now()
                                                                .screen()
                                                                .runsIn(element))
                                                        .size()
                                                    > 1
                                                && element.role() != Role.FIELD
                                                && element.role() != Role.CHOOSER))
                                .toList()),
                        observation)
                    .ruling());
  }

  private static boolean showsAsText(String value, Screen screen) {
    return TextSearch.findPossible(value, screen.elements()).stream()
        .anyMatch(runs -> screen.lineage(runs.get(0)).noneMatch(e -> e.role() == Role.FIELD));
  }

  private static List<Check> partsOf(Check check) {
    return check instanceof Check.AllOf all ? all.checks() : List.of(check);
  }

  /** What is next to or under a thing is a part of the screen, with those words as its name. */
  private static Optional<Target> subjectOf(Check check) {
    if (check instanceof Check.Text text && text.text().isQuoted()) {
      return text.scope().map(Scope::asRegion);
    }
    boolean isOfOneThing =
        (check instanceof Check.HasValue hasValue
                && !hasValue.each()
                && hasValue.value().isLiteral())
            || (check instanceof Check.HasState state && !state.each());
    return isOfOneThing ? Optional.of(((Check.OfElement) check).target()) : Optional.empty();
  }

  private static Optional<String> valueOf(Check check) {
    return check instanceof Check.Text text
        ? Optional.of(text.text().text())
        : check instanceof Check.HasValue hasValue
            ? Optional.of(hasValue.value().text())
            : Optional.empty();
  }

  /**
   * @param hasSeveralTexts as a row or a card has, which "shows" any of them
   */
  private static Check about(Check check, Target element, boolean hasSeveralTexts) {
    if (check instanceof Check.Text text) {
      return new Check.Text(
          text.text(), text.present(), text.extent(), Optional.of(Scope.in(element)));
    }
    if (check instanceof Check.HasValue hasValue
        && hasSeveralTexts
        && hasValue.comparison() == ValueComparison.SHOWS) {
      return new Check.Text(
          hasValue.value(), hasValue.wanted(), ScreenOrPage.PAGE, Optional.of(Scope.in(element)));
    }
    if (check instanceof Check.HasValue hasValue) {
      return new Check.HasValue(
          element, hasValue.comparison(), hasValue.value(), hasValue.wanted(), false);
    }
    Check.HasState state = (Check.HasState) check;
    return new Check.HasState(element, state.state(), state.wanted(), false);
  }
}
