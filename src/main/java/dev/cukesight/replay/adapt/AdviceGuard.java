package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.FuzzyTextSet.key;
import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.SWIPE;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.OppositeLabels.areOpposites;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;

import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Same;
import dev.cukesight.replay.adapt.MatcherAdvice.Skip;
import dev.cukesight.replay.adapt.ScreenMismatch.Insertion;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.CandidateRanking;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses the advice that could hide a bug or do harm, however sure the matcher is. */
record AdviceGuard(ScreenMismatch mismatch) {
  static final int MOST_INSERTIONS = 8;

  Optional<String> objectionTo(MatcherAdvice advice) {
    if (advice instanceof Insert insert) {
      return againstInserting(insert);
    } else if (advice instanceof Same same) {
      return againstEquating(same.control());
    }
    return advice instanceof Skip ? againstSkipping() : Optional.empty();
  }

  private Optional<String> againstSkipping() {
    if (mismatch.done()) {
      return mismatch.hasUnrecordedOverlay() && !mismatch.wanted().hasDialog()
          ? Optional.of("a dialog that the recording did not have is still open")
          : Optional.empty();
    } else if (isIrreversible(mismatch.step())) {
      return Optional.of(
          "a step that pays, deletes or sends, or that confirms it, is never skipped");
    }
    SkipEvidence evidence = mismatch.skipEvidence();
    // On a screen with no tree, the pictures confirm that a skipped step's effect is there.
    boolean picturesWillTell = mismatch.now().isDrawn() && !mismatch.step().action().entersData();
    return evidence.proof().isPresent() || evidence.mayBeLeftOut() || picturesWillTell
        ? Optional.empty()
        : Optional.of("the screen that the step led to is not there");
  }

  private Optional<String> againstInserting(Insert insert) {
    ReplayScreen now = mismatch.now();
    if (mismatch.inserted().size() >= MOST_INSERTIONS) {
      return Optional.of("%d steps in a row have been inserted already".formatted(MOST_INSERTIONS));
    } else if (mayBeIrreversible(insert)) {
      return Optional.of(
          "a step that may pay, delete or send, or that answers a question about it, is never inserted");
    }
    return mismatch.inserted().contains(new Insertion(insert.describe(now), now.snapshot().front()))
        ? Optional.of(
            "that was tried on this very screen already, so the replay would go round in a loop")
        : Optional.empty();
  }

  boolean mayBeIrreversible(Insert insert) {
    return asksToConfirm(mismatch.now().snapshot())
        || insert
            .control()
            .filter(control -> mayBeIrreversible(insert.action(), control))
            .isPresent();
  }

  /**
   * A long press or a swipe may work a control as a click does. But it may also be on a row, whose
   * markup tells only of the row's own buttons.
   */
  private boolean mayBeIrreversible(RecordedActionType action, LiveControl control) {
    ReplayScreen now = mismatch.now();
    if (action == RecordedActionType.HOVER) {
      return false;
    }
    boolean unknownEffect = control.role() == Role.TOGGLE || control.meaning().isEmpty();
    return Stream.of(control.label(), control.name(), control.icon())
            .anyMatch(IrreversibleAction::mayBeSaidBy)
        || (action == CLICK && IrreversibleAction.isMarkedBy(now.markupOf(control)))
        || (action != SWIPE && unknownEffect && !isIncidental(now.snapshot()));
  }

  private Optional<String> againstEquating(LiveControl control) {
    ActionStep step = mismatch.step();
    if (mismatch.done() || step.controls().isEmpty()) {
      return Optional.of("no control is being looked for");
    } else if (areOpposites(step.control().meaning(), control.meaning())
        && !(leaves(step.control().meaning()) && leaves(control.meaning()))) {
      return Optional.of("the two labels are opposites");
    } else if (step.action() == TYPE && !control.isDrawn() && control.role() != Role.FIELD) {
      return Optional.of("only one of the two is a field");
    } else if (risksMore(control, step)) {
      return Optional.of("it pays, deletes or sends, and the recorded step did not");
    } else if (asksToConfirm(step.before())
        ? !asksToConfirm(mismatch.now().snapshot()) && !mismatch.now().isDrawn()
        : asksToConfirm(mismatch.now().snapshot())) {
      return Optional.of(
          "only one of the two answers a question before a payment, deletion or sending");
    } else if (wasBesideTheRecordedOne(control, step)) {
      return Optional.of("the recorded screen had that control too, beside the step's own");
    }
    return isInTheRecordedRow(control, step)
        ? Optional.empty()
        : Optional.of("it belongs to another row");
  }

  private static boolean leaves(String label) {
    return means(label, "back", "close", "cancel");
  }

  private boolean risksMore(LiveControl control, ActionStep step) {
    boolean irreversible = isIrreversible(control.meaning());
    if (!isIrreversible(step) && !changesData(step)) {
      return irreversible || asksToConfirm(mismatch.now().snapshot());
    }
    // "Submit" and "Confirm" may stand for any step that saves data.
    return irreversible
        && !isIrreversible(step.control().meaning())
        && !asksToConfirm(step.before())
        && !CanonicalLabel.of(control.meaning()).startsWith("submit", "confirm");
  }

  private static boolean wasBesideTheRecordedOne(LiveControl control, ActionStep step) {
    return !control.label().isEmpty()
        && !control.isPointedAt()
        && !key(control.label()).equals(key(step.control().label()))
        && hasText(step.before().front(), control.label())
        && !control.hasBackIcon()
        && control.role() != Role.TAB;
  }

  private boolean isInTheRecordedRow(LiveControl control, ActionStep step) {
    RecordedControl recorded = step.control();
    if (recorded.twins() == 1 || recorded.context().isEmpty() || !changesData(step)) {
      return true;
    }
    ReplayScreen now = mismatch.now();
    if (now.isAnotherLayoutOf(step.before())
        && step.before().isWiderThan(now.snapshot())
        && step.before().responsiveTexts().containsAll(recorded.context())
        && !now.screen().isInside(control.element(), Trait.ROW)) {
      return true; // It stood in a bar that this layout leaves out, and in no row.
    }
    List<LiveControl> twins = now.twinsOf(control);
    if (control.isDrawn()) {
      return !FuzzyTextSet.against(List.of(), now.contextOf(control, twins), true)
          .shares(recorded.context())
          .isEmpty();
    }
    return new CandidateRanking(recorded, step.action(), now)
            .best(twins)
            .equals(Optional.of(control))
        || (twins.size() == 1
            && hasText(now.snapshot().all(), recorded.context().get(0))
            && !control.meaning().equals(recorded.meaning()));
  }
}
