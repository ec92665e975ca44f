package dev.cukesight.device.playwright;

import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonElement;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Ends our browser when a page stops answering. Playwright waits for a script's result with no time
 * limit and cannot be called from a second thread, so nothing gentler would free the scenario.
 */
final class Watchdog {
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, BasicThreadFactory.builder().daemon(true).build());

  static {
    TIMER.setRemoveOnCancelPolicy(true);
  }

  private final Optional<ProcessHandle> process;
  private final Duration limit;
  private volatile boolean fired;

  Watchdog(Browser browser, Duration limit) {
    this.limit = limit;
    CDPSession session = browser.newBrowserCDPSession();
    Set<Long> ids =
        session.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .filter(info -> info.get("type").getAsString().equals("browser"))
            .map(info -> info.get("id").getAsLong())
            .collect(toSet());
    session.detach();
    // In a sandbox the browser may know itself by another number, which must not be taken for ours.
    this.process =
        ProcessHandle.current()
            .descendants()
            .filter(child -> ids.contains(child.pid()))
            .findFirst();
  }

  <T> T guard(Supplier<T> call) {
    Future<?> alarm = TIMER.schedule(this::fire, limit.toMillis(), TimeUnit.MILLISECONDS);
    try {
      return call.get();
    } catch (PlaywrightException e) {
      if (fired) {
        throw new StepUndecided(
            "The page stopped answering, so its browser was closed.",
            "no answer for " + limit.toSeconds() + " s",
            "look for a script that never ends, or a page that never arrives. If the app is only slow, raise cukesight.timeout.");
      }
      throw e;
    } finally {
      alarm.cancel(false);
    }
  }

  private void fire() {
    fired = true;
    process.ifPresent(
        browser -> {
          List<ProcessHandle> children = browser.descendants().toList();
          browser.destroyForcibly();
          children.forEach(ProcessHandle::destroyForcibly);
        });
  }
}
