package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CandidateRanking;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What no matcher may do, however sure it is. */
@API(status = INTERNAL)
public final class AdviceGuard {
  static final int MOST_INSERTIONS = 3;

  private AdviceGuard() {}

  /** The objection to a piece of advice, if there is one. */
  static Optional<String> against(MatcherAdvice advice, ScreenMismatch mismatch) {
    if (advice instanceof MatcherAdvice.Insert insert) {
      return againstInserting(insert, mismatch);
    } else if (advice instanceof MatcherAdvice.Same same) {
      return mismatch.done() || mismatch.step().controls().isEmpty()
          ? Optional.of("no control is being looked for")
          : againstEquating(same.control(), mismatch);
    }
    return advice instanceof MatcherAdvice.Skip ? againstSkipping(mismatch) : Optional.empty();
  }

  private static Optional<String> againstSkipping(ScreenMismatch mismatch) {
    if (mismatch.done()) {
      return unless(
          !mismatch.hasUnrecordedOverlay() || !mismatch.wanted().dialog().isEmpty(),
          "a dialog that the recording did not have is still open");
    }
    SkipEvidence skipEvidence = mismatch.detour();
    return unless(
            !StepRiskClassifier.isIrreversibleStep(mismatch.step()),
            "a step that pays, deletes or sends, or that confirms it, is never skipped")
        .or(
            () ->
                unless(
                    skipEvidence.proof().isPresent() || skipEvidence.onlyOpensAMenu(),
                    "the screen that the step led to is not there"));
  }

  private static Optional<String> againstInserting(
      MatcherAdvice.Insert insert, ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    boolean risky =
        StepRiskClassifier.asksToConfirm(now.snapshot())
            || insert
                .control()
                .filter(control -> mayCommit(insert.deed(), control, now))
                .isPresent();
    return unless(
            mismatch.inserted().size() < MOST_INSERTIONS,
            "%d steps in a row have been inserted already".formatted(MOST_INSERTIONS))
        .or(
            () ->
                unless(
                    !risky,
                    "a step that may pay, delete or send, or that answers a question about it, is"
                        + " never inserted"));
  }

  /**
   * A long press or a swipe may work a control as a click does. It may also be on a row, whose
   * markup tells only of the row's own buttons.
   */
  private static boolean mayCommit(
      RecordedActionType action, LiveControl control, ReplayScreen now) {
    return Stream.of(control.label(), control.name(), control.icon())
            .anyMatch(StepRiskClassifier::isIrreversible)
        || (action == RecordedActionType.CLICK
            && IrreversibleAction.isMarkedBy(now.markupOf(control)))
        || (action != RecordedActionType.SWIPE
            && !StepRiskClassifier.isIncidental(now.snapshot())
            && (control.role() == Role.TOGGLE || control.meaning().isEmpty()));
  }

  private static Optional<String> againstEquating(LiveControl control, ScreenMismatch mismatch) {
    Recording.ActionStep step = mismatch.step();
    ReplayScreen now = mismatch.now();
    RecordedControl recorded = step.control();
    boolean binds =
        StepRiskClassifier.isIrreversible(control.meaning())
            || StepRiskClassifier.asksToConfirm(now.snapshot());
    boolean another =
        !control.label().isEmpty()
            && !FuzzyTextSet.key(control.label()).equals(FuzzyTextSet.key(recorded.label()))
            && FuzzyTextSet.of(step.before().front()).has(control.label())
            && !control.icon().equals("back")
            && control.role() != Role.TAB;
    CandidateRanking ranking = new CandidateRanking(recorded, step.action(), now);
    return unless(
            !StepRiskClassifier.areOpposites(recorded.meaning(), control.meaning())
                || Stream.of(recorded.meaning(), control.meaning())
                    .allMatch(label -> CanonicalLabel.of(label).is("back", "close", "cancel")),
            "the two labels are opposites")
        .or(
            () ->
                unless(
                    control.isDrawn()
                        || step.action() != RecordedActionType.TYPE
                        || control.role() == Role.FIELD,
                    "only one of the two is a field"))
        .or(
            () ->
                unless(
                    !binds
                        || StepRiskClassifier.isIrreversibleStep(step)
                        || StepRiskClassifier.changesData(step),
                    "it pays, deletes or sends, and the recorded step did not"))
        .or(
            () ->
                unless(
                    !StepRiskClassifier.isIrreversible(control.meaning())
                        || StepRiskClassifier.isIrreversible(recorded.meaning())
                        || StepRiskClassifier.asksToConfirm(step.before())
                        || CanonicalLabel.of(control.meaning()).startsWith("submit")
                        || CanonicalLabel.of(control.meaning()).startsWith("confirm"),
                    "it pays, deletes or sends, and the recorded step did not"))
        .or(
            () ->
                unless(
                    StepRiskClassifier.asksToConfirm(step.before())
                        == StepRiskClassifier.asksToConfirm(now.snapshot()),
                    "only one of the two answers a question before a payment, deletion or sending"))
        .or(
            () ->
                unless(!another, "the recorded screen had that control too, beside the step's own"))
        .or(
            () ->
                unless(
                    recorded.twins() == 1
                        || recorded.context().isEmpty()
                        || !StepRiskClassifier.changesData(step)
                        || ranking.best(now.twinsOf(control)).equals(Optional.of(control))
                        || (now.twinsOf(control).size() == 1
                            && FuzzyTextSet.of(now.snapshot().all()).has(recorded.context().get(0))
                            && !control.meaning().equals(recorded.meaning())),
                    "it belongs to another row"));
  }

  /** An error that the target shows and the recording did not. */
  public static Optional<String> newError(TextSnapshot target, TextSnapshot recorded) {
    Function<TextSnapshot, Optional<String>> error =
        snapshot ->
            Stream.concat(
                    Stream.of(snapshot.dialogText())
                        .filter(text -> !StepRiskClassifier.asksToConfirm(snapshot)),
                    snapshot.toasts().stream()
                        .filter(text -> !StepRiskClassifier.asksToConfirm(text)))
                .filter(MessageTone::readsAsError)
                .findFirst();
    return error.apply(recorded).isPresent()
        ? Optional.empty()
        : error
            .apply(target)
            .filter(
                text ->
                    target.toasts().contains(text)
                        || !FuzzyTextSet.of(recorded.all()).hasMost(target.dialog()));
  }

  private static Optional<String> unless(boolean fine, String objection) {
    return fine ? Optional.empty() : Optional.of(objection);
  }
}
