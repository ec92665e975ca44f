package dev.cukesight.device.playwright;

import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Tracing;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.evidence.StepUndecided;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/**
 * Playwright's trace of one context: each action with the page before and after it, the requests
 * and the console. There is no film strip, which would cost a passing scenario three times as much.
 */
final class PlaywrightTrace implements BrowserTrace {
  private final Tracing tracing;
  private final OpenTabs tabs;
  private final HungBrowserWatchdog watchdog;
  private boolean running = true;
  private boolean inASection;

  PlaywrightTrace(Tracing tracing, OpenTabs tabs, HungBrowserWatchdog watchdog) {
    this.tracing = tracing;
    this.tabs = tabs;
    this.watchdog = watchdog;
    attempt(() -> tracing.start(new Tracing.StartOptions().setSnapshots(true)));
  }

  @Override
  public void section(String title) {
    attempt(
        () -> {
          if (inASection) {
            tracing.groupEnd();
          }
          tracing.group(title);
          inASection = true;
        });
  }

  @Override
  public void discard() {
    attempt(tracing::stop);
    running = false;
  }

  @Override
  public TraceResult finish(Predicate<String> hasASecret) {
    section("The page at the end");
    try {
      // A temporary folder is its owner's alone.
      Path folder = Files.createTempDirectory("cukesight-trace");
      try {
        Path zip = folder.resolve("trace.zip");
        attempt(
            () -> {
              // Only a call of Playwright's own makes it copy the page.
              tabs.page().waitForTimeout(0);
              tracing.stop(new Tracing.StopOptions().setPath(zip));
            });
        return running
            ? new TraceSanitizer(new TraceSecretDetector(hasASecret)).vet(zip)
            : new Withheld("the browser could not write it");
      } finally {
        running = false;
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (IOException | UncheckedIOException e) {
      return new Withheld("it could not be read: " + e.getMessage());
    }
  }

  private void attempt(Runnable call) {
    try {
      running =
          running
              && watchdog.guard(
                  () -> {
                    call.run();
                    return true;
                  });
    } catch (PlaywrightException | StepUndecided lost) {
      running = false;
    }
  }
}
