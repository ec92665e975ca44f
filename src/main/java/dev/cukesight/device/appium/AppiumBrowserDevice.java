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
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A browser in an Appium session of its own, seen through the tab in front. */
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

  private AppiumBrowserDevice(AppiumSession<AppiumDriver> session, DeviceConfig config) {
    super(session.info());
    this.session = session;
    network = config.settings().network();
    DevicePlatform platform = config.connection().platform();
    Duration timeout = config.timeout();
    Duration loadTimeout = NavigationDriver.loadTimeout(timeout);
    // UiAutomator2 does not pass unhandledPromptBehavior on to chromedriver.
    commands = new BrowserCommandSender(session, log, platform == DevicePlatform.ANDROID);
    commands.run(driver -> driver.manage().timeouts().pageLoadTimeout(loadTimeout));
    browser =
        platform == DevicePlatform.IOS
            ? new SafariDialect(commands)
            : new ChromeDialect(commands, config);
    frames = new WebDriverFrames(commands, browser);
    reader = newReader(frames, config.settings().mask());
    navigation = new WebDriverNavigation(commands, browser, frames, reader);
    httpClient = new HostHttpClient(info(), browser, () -> retryingOnNavigation(reader::response));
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
    try {
      return session.closingOnFailure(started -> new AppiumBrowserDevice(started, config));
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
    return keys.isEmpty() ? Optional.empty() : Optional.of(sentence.formatted(info().name(), keys));
  }

  @Override
  public BrowserServices web() {
    return httpClient;
  }

  @Override
  public Screen readScreen() {
    return retryingOnNavigation(this::readOnce);
  }

  private Screen readOnce() {
    navigation.syncTabs();
    frames.forgetFrameIfShared();
    Screen screen = reader.read();
    frames.switchToTop();
    return browser.restoreRotation(screen.viewport()) ? reader.read() : screen;
  }

  @Override
  public Set<String> responsiveElements() {
    return retryingOnNavigation(reader::responsiveElements);
  }

  @Override
  public Screenshot screenshot() {
    return retryingOnNavigation(
        () -> {
          double width = reader.viewport().width();
          byte[] png = reader.withAnimationsPaused(() -> commands.ask(AppiumSession::screenshot));
          return Screenshot.ofWidth(png, width).reduced();
        });
  }

  @Override
  public boolean perform(Gesture gesture) {

    frames.forgetFrameIfShared();
    try {
      return perform(gesture, reader, input);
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
      browser.clearSiteData();
    } catch (StepUndecided | PageChangedException alreadyGone) {
      // The step that met the dead session has said so.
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
