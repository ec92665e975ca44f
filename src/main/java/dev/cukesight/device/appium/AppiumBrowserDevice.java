package dev.cukesight.device.appium;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.HostHttpClient;
import dev.cukesight.device.Polling;
import dev.cukesight.device.appium.BrowserCommandSender.PageChangedException;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageDevice;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.NetworkSettings;
import io.appium.java_client.AppiumDriver;
import io.appium.java_client.android.AndroidDriver;
import io.appium.java_client.ios.IOSDriver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** A browser in a WebDriver session of its own, seen through the tab in front. */
final class AppiumBrowserDevice extends PageDevice {

  private final AppiumSession<AppiumDriver> session;
  private final BrowserCommandSender commands;
  private final BrowserDialect browser;
  private final WebDriverFrames frames;

  private final PageReader<WebDriverFrames.FramePath> reader;
  private final WebDriverNavigation navigation;
  private final HostHttpClient httpClient;
  private final NetworkSettings network;
  private final InputDriver input;
  private final Runnable stopDriver;
  private final boolean lacksTouch;

  private AppiumBrowserDevice(
      AppiumSession<AppiumDriver> session,
      DeviceConfig config,
      Function<BrowserCommandSender, BrowserDialect> dialect,
      Runnable stopDriver) {
    super(session.info());
    this.session = session;
    this.stopDriver = stopDriver;
    network = config.settings().network();
    DevicePlatform platform = config.connection().platform();
    lacksTouch = platform.isAWebDriverBrowser() && config.profile().hasTouch();
    Duration timeout = config.timeout();
    Duration loadTimeout = NavigationDriver.loadTimeout(timeout);
    // UiAutomator2 does not pass unhandledPromptBehavior on to chromedriver.
    commands = new BrowserCommandSender(session, log, platform == DevicePlatform.ANDROID);
    commands.run(driver -> driver.manage().timeouts().pageLoadTimeout(loadTimeout));
    browser = dialect.apply(commands);
    frames = new WebDriverFrames(commands, browser);
    reader = newReader(frames, config.settings().mask());
    navigation = new WebDriverNavigation(commands, browser, frames, reader);
    httpClient = browser.services(() -> retryingOnNavigation(() -> browser.response(reader)));
    input = new WebDriverInput(commands, browser, frames, reader, timeout);
  }

  static Device open(DeviceConfig config) {
    AppiumSession<AppiumDriver> session =
        switch (config.connection().platform()) {
          case ANDROID ->
              new AppiumSession<>(
                  config, ChromeCapabilities.forAndroid(config), AndroidDriver::new);
          case IOS ->
              new AppiumSession<>(config, SafariDialect.capabilities(config), IOSDriver::new);
          default ->
              new AppiumSession<>(config, ChromeCapabilities.forDesktop(config), AppiumDriver::new);
        };
    boolean isSafari = config.connection().platform() == DevicePlatform.IOS;
    return in(
        session,
        config,
        commands -> isSafari ? new SafariDialect(commands) : new ChromeDialect(commands, config),
        () -> {});
  }

  /** The device ends the session as it closes, and then stops the driver. */
  static Device in(
      AppiumSession<AppiumDriver> session,
      DeviceConfig config,
      Function<BrowserCommandSender, BrowserDialect> dialect,
      Runnable stopDriver) {
    try {
      return session.closingOnFailure(
          started -> new AppiumBrowserDevice(started, config, dialect, stopDriver));
    } catch (PageChangedException e) {
      throw lost(session.info());
    }
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return browser.abilities();
  }

  @Override
  public Optional<String> unappliedSettings() {
    String sentence = "On %s, request steps do not use %s. Only the browser does.";
    String keys = String.join(" or ", network.keysInUse());
    List<String> sentences = new ArrayList<>();
    if (!keys.isEmpty()) {
      sentences.add(sentence.formatted(info().name(), keys));
    }
    if (lacksTouch) {
      sentences.add(
          "On %s, the page has a phone's size, but a mouse and no touch.".formatted(info().name()));
    }
    return Optional.of(String.join(" ", sentences)).filter(all -> !all.isEmpty());
  }

  @Override
  public BrowserServices web() {
    frames.forgetFrame(); // A service may switch to another tab and back.
    return httpClient;
  }

  @Override
  public Screen readScreen() {
    return retryingOnNavigation(this::readOnce);
  }

  @Override
  public void invalidateScreen() {
    reader.readWholeNext();
  }

  private Screen readOnce() {
    navigation.syncTabs();
    frames.forgetFrameIfShared();
    Screen screen = reader.read();
    frames.switchToTop();
    navigation.noteDocument(screen);
    return browser.restoreViewport(screen.viewport()) ? reader.read() : screen;
  }

  @Override
  public Set<String> responsiveElements() {
    return retryingOnNavigation(reader::responsiveElements);
  }

  @Override
  public Screenshot screenshot() {
    return retryingOnNavigation(
        () -> {
          double width = browser.screenshotWidth(reader.viewport());
          byte[] png = reader.withAnimationsPaused(() -> commands.ask(AppiumSession::screenshot));
          return Screenshot.ofWidth(png, width).reduced();
        });
  }

  @Override
  public boolean perform(Gesture gesture) {

    frames.forgetFrameIfShared();
    try {
      return browser.perform(gesture, reader, () -> perform(gesture, reader, input));
    } catch (PageChangedException e) {
      frames.forgetFrame();
      return navigation.syncTabs(); // If another tab is in front, the gesture closed its own.
    }
  }

  @Override
  public void idle(Duration time) {
    Polling.pause(time);
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    frames.share();
    return session.driver(type);
  }

  @Override
  public void close() {
    try (session) {
      browser.cleanUp();
    } catch (StepUndecided | PageChangedException alreadyGone) {
      // The step that met the dead session has said so.
    } finally {
      stopDriver.run();
    }
  }

  @Override
  protected NavigationDriver navigation() {
    return navigation;
  }

  @Override
  protected void forgetLastAction() {
    httpClient.clearLastResponse();
  }

  @Override
  protected <T> T retryingOnNavigation(Supplier<T> call) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (attempt > 0) {
          navigation.syncTabs();
        }
        return call.get();
      } catch (PageChangedException e) {
        frames.forgetFrame();
        idle(BETWEEN_ATTEMPTS);
      }
    }
    throw lost(info());
  }

  private static StepUndecided lost(DeviceInfo info) {
    return lostTouch(
        info, "its page was gone each time that it was asked", "run the scenario again.");
  }
}
