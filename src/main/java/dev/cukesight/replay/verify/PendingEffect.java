package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import java.util.List;
import java.util.Optional;

/**
 * The effect that the last step to be done owes.
 *
 * @param recorded what it and the steps skipped after it did in the recording
 * @param toasts those that the target has shown since
 * @param settled no later screen can change the finding
 */
record PendingEffect(
    int position,
    ActionStep step,
    ScreenChange recorded,
    ReplayScreen before,
    List<String> toasts,
    EffectVerdict finding,
    boolean settled) {
  /** Not yet weighed. */
  static PendingEffect of(int position, ActionStep step, ReplayScreen before) {
    return new PendingEffect(
        position, step, new ScreenChange(step), before, List.of(), EffectVerdict.CONFIRMED, false);
  }

  PendingEffect settledAs(EffectVerdict last) {
    return new PendingEffect(position, step, recorded, before, toasts, last, true);
  }

  /**
   * As it stands on a later screen.
   *
   * @param ofItsLook what that screen's look contradicts, if anything
   * @param last its screen is a result, and not only on the way
   */
  PendingEffect comparedWith(
      ReplayScreen now, Optional<String> ofItsLook, ReplayHistory history, boolean last) {
    TextSnapshot after = now.snapshot().withToasts(toasts);
    EffectComparison comparison =
        new EffectComparison(
            step.control(), recorded, new ScreenChange(before.snapshot(), after), history, now);
    // Typing is confirmed as it is done.
    boolean onlyTyped =
        step.action() == RecordedActionType.TYPE
            && recorded.changedNoWords()
            && recorded.equals(new ScreenChange(step));
    EffectVerdict found =
        ofItsLook
            .map(EffectVerdict::contradicted)
            .orElseGet(
                () ->
                    onlyTyped
                        ? EffectVerdict.CONFIRMED
                        : ignoringFieldButtons(comparison.finding(last)));
    boolean dialogsAgree = after.dialog().isEmpty() == recorded.after().dialog().isEmpty();
    boolean isFinal =
        found.is(EffectVerdict.Kind.CONFIRMED)
            ? dialogsAgree || (after.dialog().isEmpty() && comparison.isFinal())
            : ofItsLook.isPresent()
                || (dialogsAgree && comparison.isFinal() && !found.is(EffectVerdict.Kind.UNPROVEN));
    return new PendingEffect(position, step, recorded, before, after.toasts(), found, isFinal);
  }

  /**
   * A control that the step brought up is as good a sign of its effect as the recorded words,
   * unless any screen might have it.
   */
  boolean isConfirmedBy(ActionStep next, ReplayScreen now, RecordedControlFinder finder) {
    if (!finding.is(EffectVerdict.Kind.UNPROVEN)
        || next.controls().isEmpty()
        || hasAnotherOutcome()) {
      return false;
    }
    boolean telling =
        !CanonicalLabel.of(next.control().meaning()).isGeneric()
            || next.action().entersData()
            || recorded.appearedContent(true).isEmpty();
    boolean broughtWords =
        !recorded.appeared().isEmpty()
            && !FuzzyTextSet.of(recorded.before().front()).has(next.control().label());
    boolean openedItsDialog =
        recorded.before().dialog().isEmpty()
            && !next.before().dialog().isEmpty()
            && before.snapshot().dialog().isEmpty()
            && !now.snapshot().dialog().isEmpty();
    return telling
        && (!settled || recorded.isInPlace())
        && (openedItsDialog
            || (broughtWords && finder.find(next.control(), next.action(), before).isEmpty()));
  }

  /** "Paid" and "Declined" may both come with a "Continue". */
  private boolean hasAnotherOutcome() {
    boolean openedAForm =
        recorded.after().values().size() > recorded.before().values().size()
            || (recorded.before().dialog().isEmpty() && recorded.after().showsAMenu());
    return StepRiskClassifier.isIrreversibleStep(step)
        || (step.action() == RecordedActionType.CLICK
            && StepRiskClassifier.changesData(step)
            && !openedAForm
            && !StepRiskClassifier.isIncidental(step.before())
            && !finding.extra().isEmpty());
  }

  /** One platform's search field grows a "Cancel" as it is typed into, and another's does not. */
  private EffectVerdict ignoringFieldButtons(EffectVerdict found) {
    return step.action() == RecordedActionType.TYPE
            && found.is(EffectVerdict.Kind.UNPROVEN, EffectVerdict.Kind.REWORDED)
            && found.extra().isEmpty()
            && !found.missing().isEmpty()
            && found.missing().stream()
                .allMatch(text -> CanonicalLabel.of(text).is("cancel", "close", "clear"))
        ? EffectVerdict.CONFIRMED
        : found;
  }
}
