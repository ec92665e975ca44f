package dev.cukesight.device.playwright;

import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.store.DaemonThreads;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ends our browser when a page stops answering. Playwright waits for a script's result with no time
 * limit and cannot be called from a second thread, so nothing gentler would free the scenario.
 */
final class HungBrowserWatchdog {
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, DaemonThreads.named("cukesight-watchdog"));

  static {
    TIMER.setRemoveOnCancelPolicy(true);
  }

  private final Runnable endBrowser;
  private final Duration limit;
  private volatile boolean fired;

  HungBrowserWatchdog(Runnable endBrowser, Duration limit) {
    this.endBrowser = endBrowser;
    this.limit = limit;
  }

  boolean hasFired() {
    return fired;
  }

  <T> T guard(Supplier<T> call) {
    return guard(Duration.ZERO, call);
  }

  /** Guards a call that is meant to take the expected time. */
  <T extends @Nullable Object> T guard(Duration expected, Supplier<T> call) {
    Future<?> alarm =
        TIMER.schedule(this::fire, limit.plus(expected).toMillis(), TimeUnit.MILLISECONDS);
    try {
      return call.get();
    } catch (PlaywrightException e) {
      throw fired ? timedOut() : e;
    } finally {
      alarm.cancel(false);
    }
  }

  /** Guards a call whose failure ends no step, and returns whether it worked. */
  boolean attempt(Runnable call) {
    try {
      return guard(
          () -> {
            call.run();
            return true;
          });
    } catch (PlaywrightException | StepUndecided lost) {
      return false;
    }
  }

  StepUndecided timedOut() {
    return new StepUndecided(
        "The page stopped answering, so its browser was closed.",
        "no answer for " + limit.toSeconds() + " s",
        "look for a script that never ends, or a page that never arrives. If the app is only slow, raise cukesight.timeout.");
  }

  private void fire() {
    fired = true;
    endBrowser.run();
  }
}
