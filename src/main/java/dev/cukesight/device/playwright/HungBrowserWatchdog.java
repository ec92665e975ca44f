package dev.cukesight.device.playwright;

import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Ends our browser when a page stops answering. Playwright waits for a script's result with no time
 * limit and cannot be called from a second thread, so nothing gentler would free the scenario.
 */
final class HungBrowserWatchdog {
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, BasicThreadFactory.builder().daemon(true).build());

  static {
    TIMER.setRemoveOnCancelPolicy(true);
  }

  private final Runnable end;
  private final Duration limit;
  private volatile boolean fired;

  HungBrowserWatchdog(Runnable end, Duration limit) {
    this.end = end;
    this.limit = limit;
  }

  boolean hasFired() {
    return fired;
  }

  <T> T guard(Supplier<T> call) {
    return guard(Duration.ZERO, call);
  }

  /** For a call that is meant to take that long. */
  <T> T guard(Duration expected, Supplier<T> call) {
    Future<?> alarm =
        TIMER.schedule(this::fire, limit.plus(expected).toMillis(), TimeUnit.MILLISECONDS);
    try {
      return call.get();
    } catch (PlaywrightException e) {

      throw fired ? silence() : e;
    } finally {
      alarm.cancel(false);
    }
  }

  StepUndecided silence() {
    return new StepUndecided(
        "The page stopped answering, so its browser was closed.",
        "no answer for " + limit.toSeconds() + " s",
        "look for a script that never ends, or a page that never arrives. If the app is only slow, raise cukesight.timeout.");
  }

  private void fire() {
    fired = true;
    end.run();
  }
}
