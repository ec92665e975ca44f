package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.match.CanonicalLabel.isGeneric;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.PageAddress;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import java.util.List;
import java.util.Optional;

/**
 * The recorded effect of the last action that was done, and how far the target has confirmed it.
 *
 * @param recorded what the action, and the steps skipped after it, did in the recording
 * @param strict whether only the recorded words prove it
 * @param toasts the toasts that the target has shown since
 * @param settled whether no later screen can change the verdict
 */
record PendingEffect(
    int position,
    ActionStep step,
    ScreenChange recorded,
    ReplayScreen before,
    boolean strict,
    List<String> toasts,
    EffectVerdict verdict,
    boolean settled) {
  static PendingEffect of(int position, ActionStep step, ReplayScreen before, boolean strict) {
    return new PendingEffect(
        position, step, step.change(), before, strict, List.of(), EffectVerdict.CONFIRMED, false);
  }

  PendingEffect settledAs(EffectVerdict last) {
    return new PendingEffect(position, step, recorded, before, strict, toasts, last, true);
  }

  /**
   * @param visual what the screen's look contradicts, if anything
   * @param isResult whether the screen is a result, and not only on the way to one
   */
  PendingEffect comparedWith(
      ReplayScreen now, Optional<String> visual, ReplayHistory history, boolean isResult) {
    TextSnapshot after = now.snapshot().withToasts(toasts);
    ScreenChange target = new ScreenChange(before.snapshot(), after);
    TextSnapshot there = recorded.after();
    boolean looksRecorded = now.resembles(there) || (!there.hasDialog() && now.hasPageOf(there));
    EffectComparison comparison =
        new EffectComparison(
            step.control(),
            recorded.narrowedTo(target),
            target.narrowedTo(recorded),
            history,
            now.isDrawn(),
            looksRecorded);
    if (!isResult && arrivedAt(now) && !comparison.broughtUpAnError()) {
      return settledAs(EffectVerdict.CONFIRMED);
    }
    EffectVerdict found =
        visual.map(EffectVerdict::contradicted).orElseGet(() -> verdictOf(comparison, isResult));
    boolean dialogsAgree = after.hasDialog() == there.hasDialog();
    boolean isFinal =
        found.isConfirmed()
            ? dialogsAgree || (!after.hasDialog() && comparison.isFinal())
            : visual.isPresent() || (dialogsAgree && comparison.isFinal() && !found.isUnproven());
    return new PendingEffect(
        position, step, recorded, before, strict, after.toasts(), found, isFinal);
  }

  /**
   * Whether the action was on a link that has only opened a menu here, so that it may yet arrive.
   */
  boolean hasYetToLeave(ReplayScreen now) {
    return StepPurpose.followsALink(step)
        && !verdict.isConfirmed()
        && now.snapshot().address().equals(before.snapshot().address());
  }

  /** Travel needs no equal texts. The next step's control has yet to be found on this page. */
  private boolean arrivedAt(ReplayScreen now) {
    if (StepPurpose.followsALink(step) || StepPurpose.signsIn(step)) {
      return !now.snapshot().address().equals(before.snapshot().address())
          && PageAddress.areOfOnePage(recorded.after().address(), now.snapshot().address());
    }
    return StepPurpose.opensAMenu(step)
        && !before.hasSameTreeAs(now)
        && now.snapshot().address().equals(before.snapshot().address());
  }

  private EffectVerdict verdictOf(EffectComparison comparison, boolean isResult) {
    if (step.action() == TYPE && recorded.changedNoWords() && recorded.equals(step.change())) {
      return EffectVerdict.CONFIRMED; // The text was confirmed as it was typed.
    }
    EffectVerdict found = comparison.verdict(isResult);
    // One platform's search field grows a "Cancel" as it is typed into, and another's does not.
    boolean lacksOnlyFieldButtons =
        step.action() == TYPE
            && found.isAboutWording()
            && found.extra().isEmpty()
            && !found.missing().isEmpty()
            && found.missing().stream().allMatch(text -> means(text, "cancel", "close", "clear"));
    return lacksOnlyFieldButtons ? EffectVerdict.CONFIRMED : found;
  }

  /**
   * A control that the action brought up proves its effect as well as the recorded words do, unless
   * any screen might have that control.
   */
  boolean isConfirmedBy(ActionStep next, ReplayScreen now, RecordedControlFinder finder) {
    if (strict || !verdict.isUnproven() || next.controls().isEmpty() || mayHaveAnotherOutcome()) {
      return false;
    }
    boolean distinctive =
        !isGeneric(next.control().meaning())
            || next.action().entersData()
            || recorded.appearedContent(true).isEmpty();
    boolean broughtWords =
        !recorded.appeared().isEmpty()
            && !hasText(recorded.before().front(), next.control().label());
    boolean openedItsDialog =
        !recorded.before().hasDialog()
            && next.before().hasDialog()
            && !before.snapshot().hasDialog()
            && now.snapshot().hasDialog();
    return distinctive
        && (!settled || recorded.staysOnPage())
        && (openedItsDialog
            || (broughtWords && finder.find(next.control(), next.action(), before).isEmpty()));
  }

  /** "Paid" and "Declined" may both come with a "Continue". */
  private boolean mayHaveAnotherOutcome() {
    boolean openedAForm =
        recorded.after().values().size() > recorded.before().values().size()
            || (!recorded.before().hasDialog() && recorded.after().showsAMenu());
    boolean saved = step.action() == CLICK && changesData(step) && !isIncidental(step.before());
    return isIrreversible(step) || (saved && !openedAForm && !verdict.extra().isEmpty());
  }
}
