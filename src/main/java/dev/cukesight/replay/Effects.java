package dev.cukesight.replay;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Observer;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Locality;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Holds each step to the effect that it had in the recording. One that has not shown yet stays owed
 * through the steps that are skipped or inserted.
 */
final class Effects {
  static final String CHECK_THE_TARGET = "compare the two screens: this platform may have a bug.";

  private final Recording recording;
  private final Observer observer;
  private final Excuses excuses;
  private final History history;
  private @Nullable Debt debt;
  private @Nullable Snapshot lastSeen;

  Effects(Recording recording, Observer observer, Excuses excuses, Locality locality) {
    this.history = new History(locality);
    this.recording = recording;
    this.observer = observer;
    this.excuses = excuses;
  }

  /**
   * Waits for the step's effect, or for a screen from which the replay can go on.
   *
   * @throws StepFailed if it brought an error, or did nothing
   */
  void await(
      int position,
      Touch step,
      Outlook before,
      Optional<Touchable> touched,
      Predicate<Outlook> goesOn) {
    remember(step, before);
    debt = null;
    lastSeen = null;
    if (step.action().onlyMovesTheView()) {
      return;
    }
    observer.awaitQuiet();
    Debt owed = Debt.of(position, step, before);
    record Seen(Outlook now, Debt debt) {}
    Seen seen =
        observer.retry(
            () -> {
              Outlook now = new Outlook(observer.view());
              return new Seen(
                  now, weighed(owed, now, Looks.contradiction(step, before, touched, now)));
            },
            each ->
                each.debt().finding().is(Finding.Kind.CONFIRMED)
                    || (!each.now().snapshot().dialog().isEmpty()
                        && !each.now().snapshot().dialog().equals(before.snapshot().dialog()))
                    || (each.debt().finding().is(Finding.Kind.UNPROVEN, Finding.Kind.REWORDED)
                        && !Looks.isUnchanged(before, each.now())
                        && each.now().screen().activity() == Screen.Activity.IDLE
                        && goesOn.test(each.now())));
    refuseNewError(seen.now(), step.after());
    debt = seen.debt();
    if (!debt.finding().is(Finding.Kind.CONFIRMED) && Looks.isUnchanged(before, seen.now())) {
      throw new StepFailed(
          "Could not replay the step %s on %s.".formatted(step.describe(), target()),
          "it changed nothing; " + debt.finding().reason(),
          CHECK_THE_TARGET);
    }
    if (!debt.finding().is(Finding.Kind.CONFIRMED) && seen.now().screen().canBeExplored()) {
      observer.explore(screen -> false);
      debt =
          weighed(
              owed,
              new Outlook(observer.view()),
              Looks.contradiction(step, before, touched, seen.now()));
      observer.device().perform(new Gesture.ScrollBack());
    }
    lastSeen = seen.now().snapshot();
    history.shown(lastSeen);
    history.recorded(step.after());
  }

  /** For a switch that is as the step would leave it: all else that the step set must be so too. */
  void foundDone(int position, Touch step, Outlook now) {
    remember(step, now);
    history.recorded(step.after());
    Finding finding =
        Contradictions.ofWhatWasSet(new Change(step), now.snapshot())
            .or(() -> Looks.unseenChange(step))
            .map(Finding::contradicted)
            .orElse(Finding.CONFIRMED);
    debt = Debt.of(position, step, now).settledAs(finding);
    settle();
  }

  private void remember(Touch step, Outlook before) {
    history.recorded(step.before());
    history.shown(before.snapshot());
    history.compared(step.before(), before.snapshot());
    history.did(step, observer.secrets().spelt(step.text()));
  }

  /** The step before it must now have done the work of both. */
  void skipped(int position, Touch step, Outlook now, boolean endsHere) {
    Debt last = debt;
    history.recorded(step.before());
    // The dialog that the last step has still to show is this one, and is not coming.
    boolean awaited =
        last != null
            && last.finding().is(Finding.Kind.UNPROVEN)
            && Stakes.hasAnIncidentalDialog(step.before());
    if (last == null || (last.settled() && !awaited)) {
      if (endsHere && Stakes.changesData(step)) {
        settle();
        debt = weighed(Debt.of(position, step, now), now, Optional.empty());
      }
      return;
    }
    Change both =
        new Change(
            last.recorded().before(), step.after().withToasts(last.recorded().after().toasts()));
    // A screen that was opened and left again is all that those steps did, so it must show.
    boolean roundTrip =
        both.appeared().isEmpty()
            && both.vanished().isEmpty()
            && both.after().toasts().isEmpty()
            && !both.changedAValue()
            && !Stakes.isIncidental(step.before());
    if (!roundTrip) {
      debt =
          weighed(
              new Debt(
                  position, last.step(), both, last.before(), last.toasts(), last.finding(), false),
              now,
              Optional.empty());
    }
  }

  /**
   * @param onItsWay the inserted step only went on from where the last step led, and did not look
   *     for another way
   */
  void inserted(boolean onItsWay) {
    lastSeen = null;
    Debt last = debt;
    if (last == null || last.settled()) {
      return;
    }
    observer.awaitQuiet();
    debt =
        onItsWay || Stakes.changesData(last.step())
            ? weighed(last, new Outlook(observer.view()), Optional.empty())
            : last.settledAs(last.finding());
  }

  /** Whether the screen that the last step led to in the recording has yet to show. */
  boolean isOnItsWay() {
    return debt != null && !debt.settled() && !debt.finding().is(Finding.Kind.CONFIRMED);
  }

  /** Before the next step is done, the last one must have had its effect. */
  void goOnWith(Touch next, Outlook now, Cascade cascade) {
    Debt last = debt;
    if (last != null && last.isPaidBy(next, now, cascade)) {
      debt = last.settledAs(Finding.CONFIRMED);
    }
    settle();
  }

  /**
   * After a recorded wait or check, which may have given the effect more time than the step did.
   */
  void lookAgain() {
    if (debt != null && isOnItsWay()) {
      debt = weighed(debt, new Outlook(observer.view()), Optional.empty());
    }
  }

  /** What the target showed when the last step's effect was judged. */
  Optional<Snapshot> lastSeen() {
    return Optional.ofNullable(lastSeen);
  }

  /**
   * @throws StepUndecided if the effect is still owed
   */
  void settle() {
    Debt last = debt;
    debt = null;
    if (last == null || last.finding().is(Finding.Kind.CONFIRMED)) {
      return;
    }
    Finding finding = last.finding();
    boolean excusable = !finding.is(Finding.Kind.CONTRADICTED);
    Optional<String> refusal =
        excusable ? excuses.refusalOf(last.position(), last.step(), finding) : Optional.of("");
    if (refusal.isPresent()) {
      throw new StepUndecided(
          "Could not confirm that %s did on %s what it did in the recording."
              .formatted(last.step().describe(), target()),
          (finding.reason() + "\n" + refusal.get()).strip(),
          finding.is(Finding.Kind.UNPROVEN, Finding.Kind.REWORDED)
              ? "compare the two screens. If the platforms only word this differently, name a model"
                  + " for one run: its answer is saved with the route."
              : CHECK_THE_TARGET);
    }
  }

  void refuseNewError(Outlook now, Snapshot recorded) {
    Guards.newError(now.snapshot(), recorded)
        .ifPresent(
            error -> {
              throw new StepFailed(
                  "The replay met an error on %s that the recording did not have."
                      .formatted(target()),
                  Words.quote(error),
                  CHECK_THE_TARGET);
            });
  }

  private Debt weighed(Debt owed, Outlook now, Optional<String> ofItsLook) {
    return owed.weighed(now, ofItsLook, history, recording.endsARun(owed.position()));
  }

  private String target() {
    return observer.device().info().title();
  }
}
