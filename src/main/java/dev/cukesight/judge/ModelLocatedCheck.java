package dev.cukesight.judge;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.CheckSubjectFinder.PointedSubject;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Waiter;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A check whose subject a model may point at, if the rules cannot find it. The code then compares
 * the value, which the model is never told.
 *
 * @param sentence the step without its expected values; empty if that would still give them away
 */
record ModelLocatedCheck(
    Check check,
    Target subject,
    String sentence,
    CheckSubjectFinder finder,
    ScreenObserver observer) {
  /** Empty unless the check is about one element or region that can be pointed at. */
  static Optional<ModelLocatedCheck> of(
      Instruction.CheckOrClaim both, CheckSubjectFinder finder, ScreenObserver observer) {
    List<Optional<Target>> subjects =
        both.check().parts().stream().map(ModelLocatedCheck::subjectOf).distinct().toList();
    List<String> values = valuesOf(both.check());
    String blanked =
        values.stream().reduce(both.claim().text(), (text, value) -> text.replace(value, "…"));
    String sentence = blanked.equals(both.claim().text()) ? "" : blanked;
    Target subject = subjects.size() == 1 ? subjects.get(0).orElse(null) : null;
    if (subject == null
        || values.stream().anyMatch(value -> Words.mayContain(subject.describe(), value))
        || (sentence.isEmpty() && subject.hasAnUnnamedItem())
        || !finder.canFind(subject, sentence)) {
      return Optional.empty();
    }
    return Optional.of(new ModelLocatedCheck(both.check(), subject, sentence, finder, observer));
  }

  /** Empty when neither the rules nor pointing settle the check, and it is left to be a claim. */
  Optional<StepResult> decide() {
    CheckRunner runner = new CheckRunner(observer);
    Waiter waiter = observer.waiter();
    StepResult result = runner.on(check, observeAtRest(check.needsQuiet())).stepResult();
    // The rules have missed here before, and what was saved waits for the app's answer too.
    if (result.outcome() == Outcome.UNDECIDED
        && !check.needsQuiet()
        && finder.hasSaved(subject, sentence)
        && waiter.pendingOn(observer.look()).filter(PendingResponse::certain).isEmpty()) {
      return finder.find(subject, sentence).flatMap(this::awaitOn);
    }
    if (result.outcome() == Outcome.UNDECIDED) {
      waiter.awaitResponse();
      result = runner.on(check, observeAtRest(true)).stepResult();
    }
    if (result.outcome() == Outcome.FAILED
        || (result.outcome() == Outcome.UNDECIDED && observer.look().canBeExplored())) {
      result = runner.await(check).stepResult();
    }
    return result.outcome() == Outcome.UNDECIDED && waiter.pendingOn(observer.look()).isEmpty()
        ? finder.find(subject, sentence).flatMap(this::awaitOn)
        : Optional.of(result);
  }

  private Observation observeAtRest(boolean afterTheQuietPeriod) {
    if (afterTheQuietPeriod) {
      return observer.observe(observer.waiter().awaitQuiet());
    }
    observer.waiter().settle();
    return observer.observeAgain(false);
  }

  private Optional<StepResult> awaitOn(PointedSubject pointed) {
    Predicate<StepResult> passes = result -> result.outcome() == Outcome.PASSED;
    Optional<StepResult> last =
        observer.waiter().until(() -> checkOn(pointed), tried -> tried.filter(passes).isPresent());
    if (last.isEmpty() || last.get().outcome() == Outcome.UNDECIDED) {
      return Optional.empty();
    }
    StepResult result = last.get();
    boolean passed = passes.test(result);
    // The model may have pointed at too small a part, so a text that shows elsewhere is not proved
    // to be outside the part.
    boolean restsOnAnAbsence = check.parts().stream().anyMatch(part -> part.needsQuiet() == passed);
    if (restsOnAnAbsence && valuesOf(check).stream().anyMatch(this::showsAsText)) {
      return Optional.empty();
    }
    if (passed) {
      pointed.checkHasPassed();
    }
    List<Attachment> attachments =
        Stream.concat(pointed.notes().stream(), result.attachments().stream()).toList();
    return Optional.of(new StepResult(result.outcome(), result.problem(), attachments));
  }

  private Optional<StepResult> checkOn(PointedSubject pointed) {
    Observation observation = observer.observe();
    return pointed
        .on(new ScreenIndex(observation.now()))
        .map(element -> about(element, observation.now().screen()))
        .map(aimed -> new CheckRunner(observer).on(aimed, observation).stepResult());
  }

  private Check about(Element element, Screen screen) {
    boolean hasSeveralTexts =
        screen.passagesIn(element).size() > 1 && !element.isAny(Role.FIELD, Role.CHOOSER);
    Target pointed = subject.pointedAt(element.id());
    return Check.AllOf.of(
        check.parts().stream().map(part -> about(part, pointed, hasSeveralTexts)).toList());
  }

  /** A row or a card has several texts, and "shows" any of them. */
  private static Check about(Check part, Target pointed, boolean hasSeveralTexts) {
    Optional<Scope> inside = Optional.of(Scope.in(pointed));
    if (part instanceof Check.Text text) {
      return new Check.Text(text.text(), text.present(), text.extent(), inside);
    }
    if (part instanceof Check.HasValue has) {
      return hasSeveralTexts && has.comparison() == ValueComparison.SHOWS
          ? new Check.Text(has.value(), has.wanted(), ScreenOrPage.PAGE, inside)
          : new Check.HasValue(pointed, has.comparison(), has.value(), has.wanted(), false);
    }
    Check.HasState state = (Check.HasState) part;
    return new Check.HasState(pointed, state.state(), state.wanted(), false);
  }

  private boolean showsAsText(String value) {
    Screen screen = observer.look();
    return TextSearch.findPossible(value, screen.elements()).stream()
        .anyMatch(runs -> !screen.isInside(runs.get(0), Role.FIELD));
  }

  /** A text's subject is the part of the screen that its scope names, such as "next to Total". */
  private static Optional<Target> subjectOf(Check part) {
    if (part instanceof Check.Text text && text.text().isQuoted()) {
      return text.scope().map(Scope::asRegion);
    }
    boolean isOfOneElement =
        (part instanceof Check.HasValue has && !has.each() && has.value().isLiteral())
            || (part instanceof Check.HasState state && !state.each());
    return isOfOneElement ? Optional.of(((Check.OfElement) part).target()) : Optional.empty();
  }

  private static List<String> valuesOf(Check check) {
    List<String> values = new ArrayList<>();
    for (Check part : check.parts()) {
      if (part instanceof Check.Text text) {
        values.add(text.text().text());
      } else if (part instanceof Check.HasValue has) {
        values.add(has.value().text());
      }
    }
    return values;
  }
}
