package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenshotSizeLimit;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageDevice;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A browser context of its own, seen through the tab in front. */
final class PlaywrightDevice extends PageDevice {
  private final RunningBrowser browser;
  private final BrowserContext context;

  private final PlaywrightTabs tabs;
  private final ContextEventListener listener;
  private final PlaywrightServices services;
  private final boolean touch;
  private final Duration timeout;
  private @Nullable Runnable releaseBrowser;
  private double pixelsPerPoint = 1;
  private Optional<BrowserTrace> trace = Optional.empty();

  PlaywrightDevice(
      DeviceInfo info,
      RunningBrowser browser,
      BrowserContext context,
      boolean touch,
      Duration timeout,
      String mask,
      Runnable releaseBrowser) {
    super(info);
    this.browser = browser;
    this.context = context;
    this.touch = touch;
    this.timeout = timeout;
    this.releaseBrowser = releaseBrowser;
    context.addInitScript(PageScripts.AIDED.source());
    context.setDefaultTimeout((double) NavigationDriver.loadTimeout(timeout).toMillis());
    tabs = new PlaywrightTabs(context, info, frames -> newReader(frames, mask));
    listener = new ContextEventListener(context, log);
    services = new PlaywrightServices(context, tabs, listener);
  }

  @Override
  public Set<DeviceAbility> abilities() {
    Set<DeviceAbility> all =
        EnumSet.complementOf(
            EnumSet.of(DeviceAbility.APP, DeviceAbility.KEYBOARD, DeviceAbility.BACK_KEY));
    if (!touch) {
      all.remove(DeviceAbility.ROTATION);
    }
    return all;
  }

  @Override
  public Screen readScreen() {
    Screen screen =
        retryingOnNavigation(
            () -> {
              tabs.restoreSize();
              return tabs.reader().read();
            });
    // A page made for desktops is zoomed out on a phone.
    pixelsPerPoint = requireNonNull(tabs.page().viewportSize()).width / screen.viewport().width();
    return screen;
  }

  @Override
  public boolean isWorking() {
    return retryingOnNavigation(() -> tabs.reader().isWorking());
  }

  @Override
  public void invalidateScreen() {
    tabs.reader().readWholeNext();
  }

  @Override
  public Screenshot screenshot() {
    // Only Playwright can hide a caret in another frame.
    return screenshotBy(
        () ->
            tabs.reader().hasFocusInAFrame()
                ? tabs.page().screenshot()
                : tabs.devTools().screenshot());
  }

  @Override
  public Screenshot fullPageScreenshot() {
    Box whole = retryingOnNavigation(() -> tabs.reader().extent());
    ScreenshotSizeLimit.require(Math.round(whole.width()), Math.round(whole.height()));
    return screenshotBy(
        () -> tabs.page().screenshot(new Page.ScreenshotOptions().setFullPage(true)));
  }

  private Screenshot screenshotBy(Supplier<byte[]> capture) {
    byte[] png = retryingOnNavigation(() -> tabs.reader().withAnimationsPaused(capture));
    return new Screenshot(png, pixelsPerPoint);
  }

  @Override
  public boolean hasFastScreenshots() {
    return true;
  }

  @Override
  public Set<String> responsiveElements() {
    return retryingOnNavigation(() -> tabs.reader().responsiveElements());
  }

  @Override
  public boolean hasNoTimerDueWithin(Duration time) {
    // A tap leaves a highlight that fades, and that the page knows nothing of.
    return !touch && retryingOnNavigation(() -> tabs.reader().hasNoTimerDueWithin(time));
  }

  @Override
  public boolean perform(Gesture gesture) {

    Page touched = tabs.page();
    InputDriver input = new PlaywrightInput(tabs.devTools(), tabs.reader(), touch, timeout);

    try {
      return browser.watchdog().guard(() -> perform(gesture, tabs.reader(), input));
    } catch (PlaywrightException e) {
      if (touched.isClosed() && !touched.equals(tabs.page())) {
        return true; // The gesture closed its own tab.
      }
      if (PlaywrightErrors.isStale(e)) {
        return false;
      }
      throw lost(e);
    }
  }

  @Override
  public BrowserServices web() {
    return services;
  }

  @Override
  public Optional<Supplier<BrowserTrace>> tracing() {
    return Optional.of(this::startTrace);
  }

  private BrowserTrace startTrace() {
    trace = Optional.of(new PlaywrightTrace(context.tracing(), tabs, browser.watchdog()));
    return trace.get();
  }

  /** Waits inside Playwright, so that its listeners go on answering alerts and stubbed requests. */
  /**
   * Nothing ends an idle browser. A page that a person has stopped in its debugger would not answer
   * a look, and the watchdog would close it.
   */
  @Override
  public void keepAlive() {}

  @Override
  public void idle(Duration time) {
    Page page = tabs.page();
    long end = System.nanoTime() + time.toNanos();
    try {
      page.waitForCondition(
          () -> System.nanoTime() - end >= 0, new Page.WaitForConditionOptions().setTimeout(0));
    } catch (PlaywrightException e) {
      if (page.equals(tabs.page())) {
        throw lost(e);
      }
    }
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Stream.of(tabs.page(), context).filter(type::isInstance).map(type::cast).findFirst();
  }

  /** Ignores a dead browser: the step that met it has said so, and the pool replaces it. */
  @Override
  public void close() {
    Runnable release = releaseBrowser;
    releaseBrowser = null;
    if (release == null) {
      return;
    }
    try {
      if (browser.isAlive()) {
        // A trace that is not stopped leaves a folder, and records every later call of the run.
        trace.ifPresent(BrowserTrace::discard);
        browser.watchdog().attempt(context::close);
      }
    } finally {
      release.run();
    }
  }

  @Override
  protected NavigationDriver navigation() {
    return tabs;
  }

  @Override
  protected void forgetLastAction() {
    listener.clearDownloads();
    services.clearLastResponse();
  }

  @Override
  protected <T> T retryingOnNavigation(Supplier<T> call) {
    for (int attempt = 1; ; attempt++) {
      Page asked = tabs.page();
      try {
        return browser.watchdog().guard(call);
      } catch (PlaywrightException e) {
        boolean navigated =
            PlaywrightErrors.isStale(e)
                || !asked.equals(tabs.page())
                || PlaywrightErrors.summary(e).contains("Unable to capture");
        if (attempt == ATTEMPTS || !navigated) {
          throw lost(e);
        }
        idle(BETWEEN_ATTEMPTS);
      }
    }
  }

  private StepUndecided lost(PlaywrightException error) {
    return lostTouch(info(), PlaywrightErrors.summary(error), "run the scenario again.");
  }
}
