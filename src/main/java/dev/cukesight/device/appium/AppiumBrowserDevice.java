package dev.cukesight.device.appium;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.HostHttpClient;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageGestures;
import dev.cukesight.device.page.PageNavigator;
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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A browser in an Appium session of its own, seen through the tab in front. */
final class AppiumBrowserDevice implements Device {
  private static final int ATTEMPTS = 20;
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(50);

  private final AppiumSession<AppiumDriver> session;
  private final BrowserCommandSender commands;
  private final BrowserDialect browser;
  private final WebDriverFrames frames;
  private final MaskMatches maskMatches = new MaskMatches();
  private final PageReader<WebDriverFrames.FramePath> reader;
  private final WebDriverNavigation travels;
  private final HostHttpClient httpClient;
  private final NetworkSettings network;
  private final PageGestures gestures;

  private AppiumBrowserDevice(AppiumSession<AppiumDriver> session, DeviceConfig deviceConfig) {
    this.session = session;
    network = deviceConfig.settings().network();
    DevicePlatform platform = deviceConfig.connection().platform();
    Duration timeout = deviceConfig.settings().timeout();
    // UiAutomator2 does not pass unhandledPromptBehavior on to chromedriver.
    commands = new BrowserCommandSender(session, platform == DevicePlatform.ANDROID);
    commands.run(
        driver -> driver.manage().timeouts().pageLoadTimeout(PageNavigator.loadTimeout(timeout)));
    browser =
        platform == DevicePlatform.IOS
            ? new SafariDialect(commands)
            : new ChromeDialect(commands, deviceConfig);
    frames = new WebDriverFrames(commands);
    reader = new PageReader<>(frames, deviceConfig.settings().mask(), maskMatches);
    travels = new WebDriverNavigation(commands, browser, frames, reader);
    httpClient =
        new HostHttpClient(
            session.info(),
            new BrowserCookieHandler(browser),
            () -> retryingOnNavigation(reader::response));
    gestures =
        new PageGestures(
            reader,
            new WebDriverInput(commands, browser, frames, reader, timeout),
            () -> {
              forget();
              reader.forgetRequests();
            });
  }

  static Device open(DeviceConfig deviceConfig) {
    AppiumSession<AppiumDriver> session =
        switch (deviceConfig.connection().platform()) {
          case ANDROID ->
              AppiumSession.start(
                  deviceConfig, ChromeCapabilities.forAndroid(deviceConfig), AndroidDriver::new);
          case IOS ->
              AppiumSession.start(
                  deviceConfig, SafariDialect.capabilities(deviceConfig), IOSDriver::new);
          default ->
              AppiumSession.start(
                  deviceConfig, ChromeCapabilities.forDesktop(deviceConfig), AppiumDriver::new);
        };
    try {
      return new AppiumBrowserDevice(session, deviceConfig);
    } catch (RuntimeException e) {
      session.close();
      throw e instanceof BrowserCommandSender.PageChangedException ? lost(session.info()) : e;
    }
  }

  @Override
  public DeviceInfo info() {
    return session.info();
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return browser.abilities();
  }

  @Override
  public Optional<String> unappliedSettings() {
    return network.keysInUse().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "On %s, request steps do not use %s. Only the browser does."
                .formatted(info().name(), String.join(" or ", network.keysInUse())));
  }

  @Override
  public boolean isBlank() {
    return address().equals(NavigationDriver.BLANK_PAGE) && travels.currentTab() == 0;
  }

  @Override
  public String address() {
    return retryingOnNavigation(travels::address);
  }

  @Override
  public String title() {
    return retryingOnNavigation(() -> String.valueOf(commands.<Object>ask(AppiumDriver::getTitle)));
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    commands.answerAlerts(answer);
  }

  @Override
  public BrowserServices web() {
    return httpClient;
  }

  @Override
  public Screen readScreen() {
    return retryingOnNavigation(
        () -> {
          travels.syncTabs();
          frames.doubt(false);
          Screen screen = reader.read(List.of(), false);
          frames.switchToTop();
          return browser.restoreRotation(screen.viewport())
              ? reader.read(List.of(), false)
              : screen;
        });
  }

  @Override
  public Screenshot screenshot() {
    return retryingOnNavigation(
        () -> {
          double width = reader.viewport().width();
          byte[] png = reader.withAnimationsPaused(() -> commands.ask(WebDriverScreenshots::png));
          return Screenshot.ofWidth(png, width).reduced();
        });
  }

  @Override
  public boolean perform(Gesture gesture) {
    gesture.needs().ifPresent(this::require);
    frames.doubt(false);
    try {
      if (gesture instanceof Gesture.Rotate rotate) {
        forget();
        browser.rotate(rotate.to());
        return true;
      }
      return gesture instanceof Gesture.Navigation travel
          ? new PageNavigator(travels, this::forget).perform(travel)
          : gestures.perform(gesture);
    } catch (BrowserCommandSender.PageChangedException e) {
      frames.doubt(true);
      return travels.syncTabs(); // If another tab is in front, the gesture closed its own.
    }
  }

  @Override
  public void idle(Duration time) {
    BrowserCommandSender.pause(time);
  }

  @Override
  public MaskMatches maskMatches() {
    return maskMatches;
  }

  @Override
  public List<DeviceEvent> events() {
    return commands.notices();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    frames.share();
    return session.driver(type);
  }

  @Override
  public void close() {
    try {
      browser.clearSiteData();
    } catch (StepUndecided | BrowserCommandSender.PageChangedException alreadyGone) {
      // The step that met the dead session has said so.
    } finally {
      session.close();
    }
  }

  private void forget() {
    commands.forget();
    httpClient.clearLastResponse();
  }

  /** Asks again when a navigation took the page away in mid-question. */
  private <T> T retryingOnNavigation(Supplier<T> question) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (attempt > 0) {
          travels.syncTabs();
        }
        return question.get();
      } catch (BrowserCommandSender.PageChangedException e) {
        frames.doubt(true);
        idle(BETWEEN_ATTEMPTS);
      }
    }
    throw lost(info());
  }

  private static StepUndecided lost(DeviceInfo info) {
    return new StepUndecided(
        "Lost touch with the browser on %s.".formatted(info.title()),
        "its page was gone each time that it was asked",
        "run the scenario again.");
  }
}
