package dev.cukesight.replay.verify;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.adapt.AdviceGuard;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import java.util.Optional;
import java.util.function.Predicate;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Holds each step to the effect that it had in the recording. One that has not shown yet stays owed
 * through the steps that are skipped or inserted.
 */
@API(status = INTERNAL)
public final class EffectVerifier {
  public static final String CHECK_THE_TARGET =
      "compare the two screens: this platform may have a bug.";

  private final Recording recording;
  private final ScreenObserver observer;
  private final OutcomeEquivalence equivalence;
  private final ReplayHistory history;
  private @Nullable PendingEffect pending;
  private @Nullable TextSnapshot lastSeen;

  public EffectVerifier(
      Recording recording,
      ScreenObserver observer,
      OutcomeEquivalence equivalence,
      LocaleSettings locality) {
    this.history = new ReplayHistory(locality);
    this.recording = recording;
    this.observer = observer;
    this.equivalence = equivalence;
  }

  /**
   * Waits for the step's effect, or for a screen from which the replay can go on.
   *
   * @throws StepFailed if it brought an error, or did nothing
   */
  public void await(
      int position,
      ActionStep step,
      ReplayScreen before,
      Optional<LiveControl> touched,
      Predicate<ReplayScreen> goesOn) {
    remember(step, before);
    pending = null;
    lastSeen = null;
    if (step.action().onlyMovesTheView()) {
      return;
    }
    observer.awaitQuiet();
    PendingEffect owed = PendingEffect.of(position, step, before);
    record Seen(ReplayScreen now, PendingEffect debt) {}
    Seen seen =
        observer.retry(
            () -> {
              ReplayScreen now = new ReplayScreen(observer.observe());
              return new Seen(
                  now,
                  compared(owed, now, VisualEffectCheck.contradiction(step, before, touched, now)));
            },
            each ->
                each.debt().finding().is(EffectVerdict.Kind.CONFIRMED)
                    || (!each.now().snapshot().dialog().isEmpty()
                        && !each.now().snapshot().dialog().equals(before.snapshot().dialog()))
                    || (each.debt()
                            .finding()
                            .is(EffectVerdict.Kind.UNPROVEN, EffectVerdict.Kind.REWORDED)
                        && !VisualEffectCheck.isUnchanged(before, each.now())
                        && each.now().screen().activity() == Screen.Activity.IDLE
                        && goesOn.test(each.now())));
    refuseNewError(seen.now(), step.after());
    pending = seen.debt();
    if (!pending.finding().is(EffectVerdict.Kind.CONFIRMED)
        && VisualEffectCheck.isUnchanged(before, seen.now())) {
      throw new StepFailed(
          "Could not replay the step %s on %s.".formatted(step.describe(), target()),
          "it changed nothing; " + pending.finding().reason(),
          CHECK_THE_TARGET);
    }
    if (!pending.finding().is(EffectVerdict.Kind.CONFIRMED)
        && seen.now().screen().canBeExplored()) {
      observer.explore(screen -> false);
      pending =
          compared(
              owed,
              new ReplayScreen(observer.observe()),
              VisualEffectCheck.contradiction(step, before, touched, seen.now()));
      observer.device().perform(new Gesture.ScrollBack());
    }
    lastSeen = seen.now().snapshot();
    history.shown(lastSeen);
    history.recorded(step.after());
  }

  /** For a switch that is as the step would leave it: all else that the step set must be so too. */
  public void alreadyDone(int position, ActionStep step, ReplayScreen now) {
    remember(step, now);
    history.recorded(step.after());
    EffectVerdict verdict =
        ContradictionFinder.ofWhatWasSet(new ScreenChange(step), now.snapshot())
            .or(() -> VisualEffectCheck.unseenChange(step))
            .map(EffectVerdict::contradicted)
            .orElse(EffectVerdict.CONFIRMED);
    pending = PendingEffect.of(position, step, now).settledAs(verdict);
    confirm();
  }

  private void remember(ActionStep step, ReplayScreen before) {
    history.recorded(step.before());
    history.shown(before.snapshot());
    history.compared(step.before(), before.snapshot());
    history.did(step, observer.secrets().resolvePlainValues(step.text()));
  }

  /** The step before it must now have done the work of both. */
  public void skipped(int position, ActionStep step, ReplayScreen now, boolean endsHere) {
    PendingEffect last = pending;
    history.recorded(step.before());
    // The dialog that the last step has still to show is this one, and is not coming.
    boolean awaited =
        last != null
            && last.finding().is(EffectVerdict.Kind.UNPROVEN)
            && StepRiskClassifier.hasAnIncidentalDialog(step.before());
    if (last == null || (last.settled() && !awaited)) {
      if (endsHere && StepRiskClassifier.changesData(step)) {
        confirm();
        pending = compared(PendingEffect.of(position, step, now), now, Optional.empty());
      }
      return;
    }
    ScreenChange both =
        new ScreenChange(
            last.recorded().before(), step.after().withToasts(last.recorded().after().toasts()));
    // A screen that was opened and left again is all that those steps did, so it must show.
    boolean roundTrip =
        both.appeared().isEmpty()
            && both.vanished().isEmpty()
            && both.after().toasts().isEmpty()
            && !both.changedAValue()
            && !StepRiskClassifier.isIncidental(step.before());
    if (!roundTrip) {
      pending =
          compared(
              new PendingEffect(
                  position, last.step(), both, last.before(), last.toasts(), last.finding(), false),
              now,
              Optional.empty());
    }
  }

  /**
   * @param onItsWay the inserted step only went on from where the last step led, and did not look
   *     for another way
   */
  public void inserted(boolean onItsWay) {
    lastSeen = null;
    PendingEffect last = pending;
    if (last == null || last.settled()) {
      return;
    }
    observer.awaitQuiet();
    pending =
        onItsWay || StepRiskClassifier.changesData(last.step())
            ? compared(last, new ReplayScreen(observer.observe()), Optional.empty())
            : last.settledAs(last.finding());
  }

  /** Whether the screen that the last step led to in the recording has yet to show. */
  public boolean isPending() {
    return pending != null
        && !pending.settled()
        && !pending.finding().is(EffectVerdict.Kind.CONFIRMED);
  }

  /** Before the next step is done, the last one must have had its effect. */
  public void confirmBefore(ActionStep next, ReplayScreen now, RecordedControlFinder finder) {
    PendingEffect last = pending;
    if (last != null && last.isConfirmedBy(next, now, finder)) {
      pending = last.settledAs(EffectVerdict.CONFIRMED);
    }
    confirm();
  }

  /**
   * After a recorded wait or check, which may have given the effect more time than the step did.
   */
  public void lookAgain() {
    if (pending != null && isPending()) {
      pending = compared(pending, new ReplayScreen(observer.observe()), Optional.empty());
    }
  }

  /** What the target showed when the last step's effect was judged. */
  public Optional<TextSnapshot> lastSeen() {
    return Optional.ofNullable(lastSeen);
  }

  /**
   * @throws StepUndecided if the effect is still owed
   */
  public void confirm() {
    PendingEffect last = pending;
    pending = null;
    if (last == null || last.finding().is(EffectVerdict.Kind.CONFIRMED)) {
      return;
    }
    EffectVerdict verdict = last.finding();
    boolean excusable = !verdict.is(EffectVerdict.Kind.CONTRADICTED);
    Optional<String> refusal =
        excusable ? equivalence.refusalOf(last.position(), last.step(), verdict) : Optional.of("");
    if (refusal.isPresent()) {
      throw new StepUndecided(
          "Could not confirm that %s did on %s what it did in the recording."
              .formatted(last.step().describe(), target()),
          (verdict.reason() + "\n" + refusal.get()).strip(),
          verdict.is(EffectVerdict.Kind.UNPROVEN, EffectVerdict.Kind.REWORDED)
              ? "compare the two screens. If the platforms only word this differently, name a model"
                  + " for one run: its answer is saved with the route."
              : CHECK_THE_TARGET);
    }
  }

  public void refuseNewError(ReplayScreen now, TextSnapshot recorded) {
    AdviceGuard.newError(now.snapshot(), recorded)
        .ifPresent(
            error -> {
              throw new StepFailed(
                  "The replay met an error on %s that the recording did not have."
                      .formatted(target()),
                  Words.quote(error),
                  CHECK_THE_TARGET);
            });
  }

  private PendingEffect compared(PendingEffect owed, ReplayScreen now, Optional<String> ofItsLook) {
    return owed.comparedWith(now, ofItsLook, history, recording.leadsToResult(owed.position()));
  }

  private String target() {
    return observer.device().info().title();
  }
}
