package dev.cukesight.device.playwright;

import com.microsoft.playwright.Tracing;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.TempFolder;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.secrets.ScenarioSecrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Playwright's trace of one context: each action with the page before and after it, the requests
 * and the console. There is no film strip, which would cost a passing scenario three times as much.
 */
final class PlaywrightTrace implements BrowserTrace {
  private final Tracing tracing;
  private final PlaywrightTabs tabs;
  private final HungBrowserWatchdog watchdog;
  private boolean running = true;
  private boolean inASection;

  PlaywrightTrace(Tracing tracing, PlaywrightTabs tabs, HungBrowserWatchdog watchdog) {
    this.tracing = tracing;
    this.tabs = tabs;
    this.watchdog = watchdog;
    attempt(() -> tracing.start(new Tracing.StartOptions().setSnapshots(true)));
  }

  @Override
  public void section(String title) {
    if (inASection) {
      attempt(tracing::groupEnd);
    }
    attempt(() -> tracing.group(title));
    inASection = true;
  }

  @Override
  public void discard() {
    attempt(tracing::stop);
    running = false;
  }

  @Override
  public TraceResult finish(ScenarioSecrets secrets) {
    section("The page at the end");
    try (TempFolder folder = new TempFolder("cukesight-trace")) {
      Path zip = folder.path().resolve("trace.zip");
      // Only a call of Playwright's own makes it copy the page.
      attempt(() -> tabs.page().waitForTimeout(0));
      attempt(() -> tracing.stop(new Tracing.StopOptions().setPath(zip)));
      return running
          ? new TraceSanitizer(secrets).sanitize(zip)
          : new Withheld("the browser could not write it");
    } catch (IOException | UncheckedIOException | StepUndecided e) {
      return new Withheld("it could not be read: " + e.getMessage());
    } finally {
      running = false;
    }
  }

  private void attempt(Runnable call) {
    running = running && watchdog.attempt(call);
  }
}
