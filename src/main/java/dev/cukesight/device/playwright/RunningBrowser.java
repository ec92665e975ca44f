package dev.cukesight.device.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.page.PageNavigator;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.BrowserServerSettings;
import dev.cukesight.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * A browser, here or on a server, with the driver that speaks to it. It serves one thread at a
 * time.
 */
record RunningBrowser(
    DriverProcess driver, Browser browser, HungBrowserWatchdog watchdog, TraceFolder traces)
    implements AutoCloseable {
  static RunningBrowser start(Settings settings) {
    Optional<BrowserServerSettings> server = settings.browserServer();
    Optional<Path> installed =
        server.isPresent() ? Optional.empty() : BrowserFinder.installed(settings.browser());
    Duration limit = PageNavigator.loadTimeout(settings.timeout()).plusSeconds(5);
    DriverProcess driver = new DriverProcess();
    TraceFolder traces = null;
    try {
      traces = new TraceFolder();
      BrowserType chromium = driver.playwright().chromium();

      Browser browser =
          server.isPresent()
              ? new RemoteBrowserConnector(server.get(), settings).connect(chromium, driver)
              : launch(chromium, installed, settings, traces);
      // A DevTools call to a browser that has died is never answered.
      browser.onDisconnected(gone -> driver.close());
      return new RunningBrowser(
          driver, browser, new HungBrowserWatchdog(driver::abort, limit), traces);
    } catch (RuntimeException e) {
      driver.close();
      if (traces != null) {
        traces.close();
      }
      throw e;
    }
  }

  private static Browser launch(
      BrowserType chromium, Optional<Path> installed, Settings settings, TraceFolder traces) {
    // Ctrl-C reaches the driver too, which must wait to be closed by us.
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions()
            .setHeadless(settings.headless())
            .setArgs(ChromiumLaunchFlags.ALL)
            .setTracesDir(traces.path())
            .setHandleSIGINT(false);
    installed.ifPresent(options::setExecutablePath);
    try {
      if (installed.isEmpty()) {
        BrowserFinder.requireDownload(Path.of(chromium.executablePath()));
      }
      return chromium.launch(options);
    } catch (PlaywrightException e) {
      throw BrowserFinder.missing(PlaywrightErrors.summary(e));
    }
  }

  /** As far as is known without asking it. */
  boolean isAlive() {
    return !watchdog.hasFired() && driver.isAlive() && browser.isConnected();
  }

  /** Asks it, since word of its end may not have arrived. */
  boolean answers() {
    try {
      return isAlive()
          && watchdog.guard(
              () -> {
                browser.newBrowserCDPSession().detach();
                return true;
              });
    } catch (PlaywrightException | StepUndecided e) {
      return false;
    }
  }

  @Override
  public void close() {
    driver.close();
    traces.close();
  }
}
