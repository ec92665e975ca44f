package dev.cukesight.replay;

import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Scroller;
import dev.cukesight.phrase.Action.Direction;
import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MismatchResolver;
import dev.cukesight.replay.adapt.MismatchResolver.Decision;
import dev.cukesight.replay.adapt.ScreenMismatch;
import dev.cukesight.replay.adapt.ScreenMismatch.Insertion;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.verify.EffectVerifier;
import dev.cukesight.replay.verify.NewErrorGuard;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Does an action that only the target needs. */
record InsertedActionRunner(
    ActionPerformer performer,
    StepControlLookup lookup,
    MismatchResolver resolver,
    EffectVerifier effects,
    ReplayReporter reporter) {
  private static final int MOST_SCROLLS = 15;

  Insertion insert(Insert insert, Decision decision, ScreenMismatch mismatch) {
    ScreenObserver observer = performer.observer();
    ReplayScreen now = mismatch.now();
    String action = insert.describe(now);
    List<LiveControl> controls = insert.control().stream().toList();
    observer.device().answerAlerts(Optional.empty());
    try {
      perform(insert, mismatch);
      reporter.inserted(action, now, controls, decision.describe());
    } catch (StepFailed refused) {
      // The action was our own guess, so a covered or disabled control is no fault of the app's.
      reporter.refused(action, refused.problem().seen());
      resolver.route().withdrawTheLast();
    }
    observer.waiter().awaitQuiet();
    NewErrorGuard.refuse(look(), mismatch.wanted(), reporter.target());
    effects.inserted(
        now,
        insert.action() == SCROLL
            || now.snapshot().hasDialog()
            || isIncidental(now.snapshot())
            || controls.stream()
                .anyMatch(control -> means(control.meaning(), "next", "more", "search", "check")));
    return new Insertion(action, now.snapshot().front());
  }

  private void perform(Insert insert, ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    if (insert.action() == SCROLL && !resolver.pointsAt(now)) {
      scrollUntil(
          screen ->
              mismatch.done()
                  ? look().resembles(mismatch.wanted())
                  : lookup.canDo(mismatch.step(), look()));
    } else {
      new RecordedActionRunner(performer, insert.describe(now), now)
          .perform(insert.action(), insert.text(), insert.control().stream().toList());
    }
  }

  /** Scrolls down to the end and then up to the top, unless the test holds before. */
  private void scrollUntil(Predicate<Screen> found) {
    for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
      Gesture.Scroll scroll = new Gesture.Scroll(direction, false, Optional.empty());
      ScreenObserver observer = performer.observer();
      if (observer.scroller().until(observer.look(), any -> scroll, MOST_SCROLLS, found)
          == Scroller.Stop.FOUND) {
        return;
      }
    }
  }

  private ReplayScreen look() {
    return ReplayScreen.of(performer.observer());
  }
}
