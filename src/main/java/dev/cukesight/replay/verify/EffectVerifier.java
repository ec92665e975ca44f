package dev.cukesight.replay.verify;

import static dev.cukesight.replay.match.DialogClassifier.hasAnIncidentalDialog;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextLists;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Screen;
import dev.cukesight.vision.ScreenshotDiff;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Requires of each action the effect that it had in the recording. An effect that has not shown yet
 * stays pending through the steps that are skipped or inserted.
 */
@API(status = INTERNAL)
public final class EffectVerifier {
  public static final String CHECK_THE_TARGET =
      "compare the two screens: this platform may have a bug.";

  private final Recording recording;
  private final ScreenObserver observer;
  private final OutcomeEquivalence equivalence;
  private final ReplayHistory history;
  private final String target;
  private @Nullable PendingEffect pending;
  private @Nullable TextSnapshot lastSeen;
  private @Nullable PictureSequence pictures;

  /** A step that was left out, until the target has arrived without it. */
  private @Nullable ActionStep leftOut;

  public EffectVerifier(
      Recording recording, ScreenObserver observer, OutcomeEquivalence equivalence, ZoneId zone) {
    this.recording = recording;
    this.observer = observer;
    this.equivalence = equivalence;
    this.history = new ReplayHistory(zone);
    this.target = observer.device().info().title();
  }

  /**
   * Waits for the action's effect, or for a screen from which the replay can go on.
   *
   * @param strictly whether its control was a guess, so that only the recorded words prove it
   * @throws StepFailed if the action brought up an error, or did nothing
   */
  public void await(
      int position,
      ActionStep step,
      ReplayScreen before,
      Optional<LiveControl> touched,
      boolean strictly,
      Predicate<ReplayScreen> canGoOn) {
    history.addStep(step, observer.secrets().resolvePlainValues(step.text()), before.snapshot());
    pending = null;
    lastSeen = null;
    if (step.action().onlyMovesTheView()) {
      return;
    }
    observer.waiter().awaitQuiet();
    PendingEffect expected = PendingEffect.of(position, step, before, strictly);
    Function<ReplayScreen, Optional<String>> visual =
        screen -> VisualEffectCheck.contradiction(step, before, touched, screen);
    Supplier<Attempt> attempt =
        () -> {
          ReplayScreen screen = look();
          return new Attempt(screen, compare(expected, screen, visual.apply(screen)));
        };
    Attempt last = observer.waiter().until(attempt, each -> each.endsTheWait(canGoOn));
    NewErrorGuard.refuse(last.now, step.after(), target);
    pending = last.effect;
    if (before.isDrawn()) {
      pictures = new PictureSequence(position, step, before, touched, last.now);
    } else if (!pending.verdict().isConfirmed()
        && last.changedNothing()
        && !strictly
        && !(StepPurpose.opensAMenu(step) && before.isOfAnotherSizeThan(step.before()))) {
      throw new StepFailed(
          "Could not replay the step %s on %s.".formatted(step.describe(), target),
          "it changed nothing; " + pending.verdict().reason(),
          CHECK_THE_TARGET);
    }
    if (!pending.verdict().isConfirmed() && last.now.screen().canBeExplored()) {
      observer.scroller().explore(screen -> false);
      pending = compare(expected, look(), visual.apply(last.now));
      observer.scroller().scrollBack();
    }
    lastSeen = last.now.snapshot();
    history.addShown(lastSeen);
    history.addRecorded(step.after());
  }

  private record Attempt(ReplayScreen now, PendingEffect effect) {
    boolean changedNothing() {
      return effect.before().hasSameTreeAs(now) && now.snapshot().toasts().isEmpty();
    }

    boolean endsTheWait(Predicate<ReplayScreen> canGoOn) {
      List<String> dialog = now.snapshot().dialog();
      // Texts that are read from pixels may never agree, and a toast must not go meanwhile.
      boolean isRedrawn =
          now.isDrawn()
              && ScreenshotDiff.share(effect.before().screenshot(), now.screenshot()) > 0
              && now.screen().activity() == Screen.Activity.IDLE;
      return effect.verdict().isConfirmed()
          || isRedrawn
          || (!dialog.isEmpty() && !dialog.equals(effect.before().snapshot().dialog()))
          || (effect.verdict().isAboutWording()
              && !changedNothing()
              && now.screen().activity() == Screen.Activity.IDLE
              && canGoOn.test(now));
    }
  }

  /** Confirms that all else is set too, when a switch is already as the action would leave it. */
  public void alreadyDone(int position, ActionStep step, ReplayScreen now) {
    history.addStep(step, observer.secrets().resolvePlainValues(step.text()), now.snapshot());
    history.addRecorded(step.after());
    pending = null;
    new InputComparison(step.change(), history)
        .valueMissingFrom(now.snapshot())
        .or(() -> VisualEffectCheck.unseenChange(step))
        .ifPresent(
            reason -> {
              throw unconfirmed(step, reason, CHECK_THE_TARGET);
            });
  }

  /**
   * Adds a skipped step's effect to the effect of the action before it.
   *
   * @param endsHere whether the target shows the screen that the skipped step led to
   * @param proved whether the screens prove already that the step is needless
   */
  public void skipped(
      int position, ActionStep step, ReplayScreen now, boolean endsHere, boolean proved) {
    if (now.isDrawn() && (pictures != null || !proved)) {
      pictures =
          pictures == null
              ? new PictureSequence(position, step, now, Optional.empty(), now)
              : pictures;
      pictures.addSkipped(step, proved);
    } else if (!proved && !recording.leadsToResult(position)) {
      leftOut = step;
    }
    PendingEffect last = pending;
    history.addRecorded(step.before());
    // The last action has yet to show the skipped step's dialog, which is not coming.
    boolean awaited =
        last != null && last.verdict().isUnproven() && hasAnIncidentalDialog(step.before());
    if (last == null || (last.settled() && !awaited)) {
      if (endsHere && changesData(step)) {
        confirm();
        pending = compare(PendingEffect.of(position, step, now, false), now, Optional.empty());
      }
      return;
    }
    TextSnapshot after = step.after().withToasts(last.recorded().after().toasts());
    ScreenChange both = new ScreenChange(last.recorded().before(), after);
    // If the two steps only opened a screen and left it again, that screen must still show.
    boolean roundTrip =
        both.appeared().isEmpty()
            && both.vanished().isEmpty()
            && after.toasts().isEmpty()
            && !both.changedAValue()
            && !isIncidental(step.before());
    if (!roundTrip) {
      PendingEffect merged =
          new PendingEffect(
              position,
              last.step(),
              both,
              last.before(),
              last.strict(),
              last.toasts(),
              last.verdict(),
              false);
      pending = compare(merged, now, Optional.empty());
    }
  }

  /**
   * Notes a step that was inserted.
   *
   * @param from the screen on which it was done
   * @param wentOn whether it went on from where the last action led, and did not look for another
   *     way
   */
  public void inserted(ReplayScreen from, boolean wentOn) {
    lastSeen = null;
    if (pictures != null) {
      pictures.addLater(look());
    }
    PendingEffect last = pending;
    boolean isOnItsWay = last != null && last.hasYetToLeave(from);
    if (last != null && (isOnItsWay || !last.settled())) {
      observer.waiter().awaitQuiet();
      pending =
          isOnItsWay || wentOn || changesData(last.step())
              ? compare(last, look(), Optional.empty())
              : last.settledAs(last.verdict());
    }
  }

  /** Whether the screen that the last action led to in the recording has yet to show. */
  public boolean isPending() {
    return pending != null && !pending.settled() && !pending.verdict().isConfirmed();
  }

  /** Compares again after a recorded wait or check, which gave the effect more time. */
  public void lookAgain() {
    if (pending != null && isPending()) {
      pending = compare(pending, look(), Optional.empty());
    }
  }

  /** Returns what the target showed when the last action's effect was judged. */
  public Optional<TextSnapshot> lastSeen() {
    return Optional.ofNullable(lastSeen);
  }

  /** Confirms the last action's effect, for which the next action's control may be the proof. */
  public void confirmBefore(ActionStep next, ReplayScreen now, RecordedControlFinder finder) {
    if (pending != null && pending.isConfirmedBy(next, now, finder)) {
      pending = null;
    }
    confirm();
    if (StepPurpose.of(next) != StepPurpose.TRAVELS) {
      confirmArrival(next.before(), now);
    }
  }

  /**
   * Confirms that the target has come to a recorded page, though a step on the way was left out.
   */
  public void confirmArrival(TextSnapshot page, ReplayScreen now) {
    ActionStep step = leftOut;
    leftOut = null;
    if (step != null
        && !now.isAnotherLayoutOf(page)
        && !now.resembles(page)
        && !now.hasPageOf(page)) {
      throw unconfirmed(
          step,
          "it was left out, and the replay came to another page than the one with "
              + TextLists.quote(page.identifyingTexts()),
          CHECK_THE_TARGET);
    }
  }

  /**
   * Confirms the last action's effect if it committed, as a wrong outcome explains what is missing
   * now.
   */
  public void confirmACommit() {
    if (pending != null && StepPurpose.of(pending.step()) == StepPurpose.COMMITS) {
      confirm();
    }
  }

  /**
   * Confirms the last action's effect.
   *
   * @throws StepUndecided if the target has not shown it
   */
  public void confirm() {
    PendingEffect last = pending;
    pending = null;
    PictureSequence seen = pictures;
    pictures = null;
    EffectVerdict verdict = last == null ? EffectVerdict.CONFIRMED : last.verdict();
    if (seen != null) {
      confirm(seen, verdict);
    } else if (last != null && !verdict.isConfirmed()) {
      refuse(
          last.step(),
          verdict,
          equivalence.objectionTo(
              last.position(), last.step(), verdict.missing(), verdict.extra()));
    }
  }

  /**
   * Texts that are read from pixels prove less than a tree does, so a model is asked if there is
   * one.
   */
  private void confirm(PictureSequence seen, EffectVerdict verdict) {
    Optional<String> unread = seen.unreadEffect(observer.secrets());
    boolean isRead = verdict.isConfirmed() && unread.isEmpty();
    if (isRead && seen.onlyLeadsOn(recording)) {
      return;
    }
    Optional<String> objection = equivalence.objectionTo(seen);
    if (!(isRead && objection.equals(Optional.of("")))) {
      refuse(
          seen.step(),
          unread
              .map(
                  reason ->
                      new EffectVerdict(EffectVerdict.Kind.UNPROVEN, reason, List.of(), List.of()))
              .orElse(verdict),
          objection);
    }
  }

  private void refuse(ActionStep step, EffectVerdict verdict, Optional<String> objection) {
    if (objection.isPresent()) {
      throw unconfirmed(
          step,
          (verdict.describe() + "\n" + objection.get()).strip(),
          verdict.isAboutWording()
              ? "compare the two screens. If the platforms only word this differently, name a model"
                  + " for one run: its answer is saved with the route."
              : CHECK_THE_TARGET);
    }
  }

  private StepUndecided unconfirmed(ActionStep step, String seen, String advice) {
    String wanted = "Could not confirm that %s did on %s what it did in the recording.";
    return new StepUndecided(wanted.formatted(step.describe(), target), seen, advice);
  }

  private PendingEffect compare(PendingEffect effect, ReplayScreen now, Optional<String> visual) {
    return effect.comparedWith(
        now,
        visual,
        history,
        effect.strict()
            || recording.leadsToResult(effect.position())
            || (StepPurpose.of(effect.step()) == StepPurpose.COMMITS
                && !StepPurpose.signsIn(effect.step())));
  }

  private ReplayScreen look() {
    return ReplayScreen.afterAction(observer);
  }
}
