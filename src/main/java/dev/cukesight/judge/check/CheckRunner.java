package dev.cukesight.judge.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Waiter;
import dev.cukesight.phrase.Check;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** Decides checks, at once or by waiting for them to hold. */
@API(status = INTERNAL)
public record CheckRunner(ScreenObserver observer) {
  /** Waits for the check to hold, up to the timeout or the time that the check names. */
  public CheckOutcome await(Check check) {
    Waiter waiter = observer.waiter();
    if (check instanceof Check.Within timed) {
      return waiter.withTimeout(timed.time(), () -> await(timed.check()));
    }
    if (check instanceof Check.Throughout watched) {
      return watch(watched);
    }
    Observation first =
        check.needsQuiet()
            ? observer.observe(waiter.awaitQuietContent())
            : observer.observeAgain(check instanceof Check.Text || check instanceof Check.Shown);
    return waiter.until(
        () -> exploring(check, first),
        () -> exploring(check, observer.observe()),
        CheckOutcome::passed);
  }

  /** Decides at once. */
  public CheckOutcome on(Check check, Observation observation) {
    return check.accept(new CheckDispatcher(new CheckContext(observer, observation), true));
  }

  /** Decides at once, without scrolling to what a page has yet to draw. */
  public CheckOutcome onWhatIsDrawn(Check check, Observation observation) {
    return check.accept(new CheckDispatcher(new CheckContext(observer, observation), false));
  }

  /** The time to watch starts once the check holds. */
  private CheckOutcome watch(Check.Throughout watched) {
    CheckOutcome first = await(watched.check());
    Waiter waiter = observer.waiter();
    Supplier<CheckOutcome> again = () -> onWhatIsDrawn(watched.check(), observer.observe());
    return first.passed()
        ? waiter.withTimeout(
            watched.time(), () -> waiter.until(again, now -> now.outcome() == Outcome.FAILED))
        : first;
  }

  /** A phone lists only what is in view, so an undecided check scrolls through its list. */
  private CheckOutcome exploring(Check check, Observation observation) {
    CheckOutcome here = on(check, observation);
    if (here.outcome() != Outcome.UNDECIDED
        || !observation.now().screen().canBeExplored()
        || !new CheckCoverage(check).dependsOnScrolling()) {
      return here;
    }
    observer
        .scroller()
        .explore(screen -> !check.needsQuiet() && on(check, observer.observe()).passed());
    CheckOutcome there = on(check, observer.observe());
    observer.scroller().scrollBack();
    return there;
  }
}
