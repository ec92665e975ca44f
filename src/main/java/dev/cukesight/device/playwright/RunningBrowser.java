package dev.cukesight.device.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.TempFolder;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.settings.BrowserServerSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.ClasspathResources;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A local or remote browser with its driver. It serves one thread at a time. */
record RunningBrowser(
    DriverProcess driver, Browser browser, HungBrowserWatchdog watchdog, TempFolder traces)
    implements AutoCloseable {
  private static final List<String> DISABLED_FEATURES =
      ClasspathResources.lines(RunningBrowser.class, "disabled-features.txt");

  /** What we add to the browser's command line. */
  static final List<String> LAUNCH_FLAGS =
      List.of(
          "--disable-quic",
          "--disable-sync",
          "--disable-lcd-text",
          "--disable-partial-raster",
          "--disable-features=" + String.join(",", DISABLED_FEATURES));

  static RunningBrowser start(Settings settings) {
    Optional<BrowserServerSettings> server = settings.browserServer();
    Optional<Path> installed =
        server.isPresent() ? Optional.empty() : BrowserFinder.installed(settings.browser());
    Duration limit = NavigationDriver.loadTimeout(settings.timeout()).plusSeconds(5);
    DriverProcess driver = SpareDriver.take().orElseGet(DriverProcess::new);
    TempFolder traces = null;
    try {
      traces = DriverProcess.newTraceFolder();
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
      BrowserType chromium, Optional<Path> installed, Settings settings, TempFolder traces) {
    // Ctrl-C reaches the driver too, which must wait to be closed by us. The browser does not get
    // the driver's temporary folder, whose path may be too long for its socket.
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions()
            .setHeadless(settings.headless())
            .setArgs(LAUNCH_FLAGS)
            .setEnv(System.getenv())
            .setTracesDir(traces.path())
            .setHandleSIGINT(false);
    try {
      installed.ifPresentOrElse(
          options::setExecutablePath,
          () -> BrowserFinder.requireDownload(Path.of(chromium.executablePath())));
      return chromium.launch(options);
    } catch (PlaywrightException e) {
      throw BrowserFinder.missing(PlaywrightErrors.summary(e));
    }
  }

  /** Whether the browser is alive, as far as is known without asking it. */
  boolean isAlive() {
    return !watchdog.hasFired() && driver.isAlive() && browser.isConnected();
  }

  /** Asks the browser, since word of its end may not have arrived yet. */
  boolean answers() {
    return isAlive() && watchdog.attempt(() -> browser.newBrowserCDPSession().detach());
  }

  @Override
  public void close() {
    driver.close();
    traces.close();
  }
}
