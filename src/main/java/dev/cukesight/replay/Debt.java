package dev.cukesight.replay;

import dev.cukesight.replay.Recording.Touch;
import java.util.List;
import java.util.Optional;

/**
 * The effect that the last step to be done owes.
 *
 * @param recorded what it and the steps skipped after it did in the recording
 * @param toasts those that the target has shown since
 * @param settled no later screen can change the finding
 */
record Debt(
    int position,
    Touch step,
    Change recorded,
    Outlook before,
    List<String> toasts,
    Finding finding,
    boolean settled) {
  /** Not yet weighed. */
  static Debt of(int position, Touch step, Outlook before) {
    return new Debt(position, step, new Change(step), before, List.of(), Finding.CONFIRMED, false);
  }

  Debt settledAs(Finding last) {
    return new Debt(position, step, recorded, before, toasts, last, true);
  }

  /**
   * As it stands on a later screen.
   *
   * @param ofItsLook what that screen's look contradicts, if anything
   * @param last its screen is a result, and not only on the way
   */
  Debt weighed(Outlook now, Optional<String> ofItsLook, History history, boolean last) {
    Snapshot after = now.snapshot().withToasts(toasts);
    Comparison comparison =
        new Comparison(
            step.control(), recorded, new Change(before.snapshot(), after), history, now);
    // Typing is confirmed as it is done.
    boolean onlyTyped =
        step.action() == Deed.TYPE
            && recorded.changedNoWords()
            && recorded.equals(new Change(step));
    Finding found =
        ofItsLook
            .map(Finding::contradicted)
            .orElseGet(
                () -> onlyTyped ? Finding.CONFIRMED : lessAFieldsButtons(comparison.finding(last)));
    boolean dialogsAgree = after.dialog().isEmpty() == recorded.after().dialog().isEmpty();
    boolean isFinal =
        found.is(Finding.Kind.CONFIRMED)
            ? dialogsAgree || (after.dialog().isEmpty() && comparison.isFinal())
            : ofItsLook.isPresent()
                || (dialogsAgree && comparison.isFinal() && !found.is(Finding.Kind.UNPROVEN));
    return new Debt(position, step, recorded, before, after.toasts(), found, isFinal);
  }

  /**
   * A control that the step brought up is as good a sign of its effect as the recorded words,
   * unless any screen might have it.
   */
  boolean isPaidBy(Touch next, Outlook now, Cascade cascade) {
    if (!finding.is(Finding.Kind.UNPROVEN) || next.controls().isEmpty() || hasAnotherOutcome()) {
      return false;
    }
    boolean telling =
        !Gist.of(next.control().meaning()).isEverywhere()
            || next.action().entersData()
            || recorded.appearedContent(true).isEmpty();
    boolean broughtWords =
        !recorded.appeared().isEmpty()
            && !Texts.of(recorded.before().front()).has(next.control().label());
    boolean openedItsDialog =
        recorded.before().dialog().isEmpty()
            && !next.before().dialog().isEmpty()
            && before.snapshot().dialog().isEmpty()
            && !now.snapshot().dialog().isEmpty();
    return telling
        && (!settled || recorded.isInPlace())
        && (openedItsDialog
            || (broughtWords && cascade.find(next.control(), next.action(), before).isEmpty()));
  }

  /** "Paid" and "Declined" may both come with a "Continue". */
  private boolean hasAnotherOutcome() {
    boolean openedAForm =
        recorded.after().values().size() > recorded.before().values().size()
            || (recorded.before().dialog().isEmpty() && recorded.after().showsAMenu());
    return Stakes.isBinding(step)
        || (step.action() == Deed.CLICK
            && Stakes.changesData(step)
            && !openedAForm
            && !Stakes.isIncidental(step.before())
            && !finding.extra().isEmpty());
  }

  /** One platform's search field grows a "Cancel" as it is typed into, and another's does not. */
  private Finding lessAFieldsButtons(Finding found) {
    return step.action() == Deed.TYPE
            && found.is(Finding.Kind.UNPROVEN, Finding.Kind.REWORDED)
            && found.extra().isEmpty()
            && !found.missing().isEmpty()
            && found.missing().stream()
                .allMatch(text -> Gist.of(text).is("cancel", "close", "clear"))
        ? Finding.CONFIRMED
        : found;
  }
}
