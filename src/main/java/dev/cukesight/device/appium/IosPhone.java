package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.IosPageSourceReader;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import io.appium.java_client.ios.IOSDriver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;

/**
 * An app on iOS, through XCUITest. A session installs the app's file anew, or on a simulator clears
 * the app's data. On an iPhone, an app that is named by its id keeps its data.
 */
final class IosPhone extends AppiumPhone<IOSDriver> {
  private static final int LOOKS_WHILE_TURNING = 10;
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

  /**
   * System alerts belong to another app, and are in the source only on request. React Native nests
   * deeper than the usual 50 levels, and XCTest fails beyond 62. We wait for rest ourselves.
   */
  private static final Map<String, Object> SETTINGS =
      Map.of(
          "respectSystemAlerts", true,
          "snapshotMaxDepth", 62,
          "waitForIdleTimeout", 1,
          "animationCoolOffTimeout", 0);

  /** An iPhone takes keys as typed characters alone. */
  private static final Map<String, String> KEYS =
      Map.of("Enter", "\n", "Tab", "\t", "Space", " ", "Backspace", "\b");

  /** The driver would press a key for each of these. */
  private static final Pattern TAKEN_FOR_A_KEY =
      Pattern.compile("[\\p{Cntrl}\\x{E003}\\x{E006}\\x{E007}\\x{E017}]");

  private final IosLaunchOptions launch;
  private final String file;
  private final String app;
  private final double pixelsPerPoint;

  private IosPhone(AppiumSession<IOSDriver> session, LocaleSettings locality) {
    super(session);
    launch = IosLaunchOptions.of(session.requested());
    if (!launch.keeps(locality)) {
      throw cannot(
          "set the scenario's locale and time zone",
          "the device's capabilities set others",
          "take language, locale and appTimeZone out of the capabilities.");
    }
    file = session.requested().at("/appium:app").asText();
    // Asked before the settings, after which a system alert would count as the active app.
    String named = session.requested().at("/appium:bundleId").asText();
    app = named.isEmpty() ? activeApp() : named;
    if (installOverKeptData()) {
      control(Action.App.RESTART_THE_APP);
    }
    pixelsPerPoint = measure();
    applySettings(SETTINGS);
  }

  static PhoneDriver open(DeviceConfig deviceConfig) {
    Map<String, Object> capabilities = appCapabilities(deviceConfig.connection(), "bundleId");
    capabilities.putAll(IosLaunchOptions.capabilities(deviceConfig.locality()));
    // With the user's noReset, the app still starts at its first screen.
    capabilities.put("forceAppLaunch", true);
    return madeOf(
        AppiumSession.start(deviceConfig, capabilities, IOSDriver::new),
        session -> new IosPhone(session, deviceConfig.locality()));
  }

  @Override
  public DeviceInfo info() {
    DeviceInfo info = super.info();
    return canErase()
        ? info
        : new DeviceInfo(
            info.name(),
            info.baseUrl(),
            info.kind(),
            info.description() + "; the app keeps its data between scenarios");
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(DeviceAbility.APP, DeviceAbility.ROTATION, DeviceAbility.KEYBOARD);
  }

  @Override
  public String app() {
    return app;
  }

  @Override
  public List<NativeNode> windows() {
    return IosPageSourceReader.windows(
        session.askPrivately(
            driver -> whileRunning(() -> Objects.toString(driver.getPageSource(), ""))));
  }

  @Override
  public Screenshot screenshot() {
    return new Screenshot(ask(WebDriverScreenshots::png), pixelsPerPoint);
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    doubleTap("doubleTap", spot);
  }

  @Override
  public Optional<Box> focus() {
    return active().map(element -> ask(driver -> boxOf(element)));
  }

  @Override
  public void replaceText(NativeNode field, String text) {
    boolean hasLines = field.markup().contains("TextView");
    if (TAKEN_FOR_A_KEY.matcher(hasLines ? text.replace("\n", "") : text).find()) {
      throw cannot(
          "type that text",
          "it has a line break or another character for which iOS would press a key",
          "leave it out, and press the key in a step of its own: I press Enter.");
    }
    WebElement element = active().orElseThrow(() -> noFocus("type"));
    run(driver -> element.clear());
    if (!text.isEmpty()) {
      // Clearing may have made the app draw the field anew.
      type(active().orElse(element), text);
    }
  }

  @Override
  public void press(String key) {

    String character = KEYS.get(key);
    if (character == null) {
      throw cannot(
          "press " + key,
          "its keyboard has Enter, Tab, Space and Backspace, and no such key",
          "tap what the key stands for.");
    }
    type(active().orElseThrow(() -> noFocus("press " + key)), character);
  }

  /** Return is left alone, as it would add a line or send a form. */
  @Override
  public void hideKeyboard() {
    run(
        driver -> {
          try {
            mobile(driver, "hideKeyboard", Map.of("keys", List.of("Done", "done")));
          } catch (WebDriverException e) {
            if (messageContains(e, "dismiss the keyboard")) {
              throw cannot(
                  "hide the keyboard",
                  "it has no Done key that hides it, and iOS has no other way",
                  "do what a user of the app would: tap a heading, or press Enter.");
            }
            throw e;
          }
        });
  }

  @Override
  public void adjust(NativeNode control, String value) {
    WebElement element = find(control, control.path());
    String keys = control.role() == Role.SLIDER ? shareOf(element, value) : value;
    run(driver -> element.sendKeys(keys));
  }

  /** A link would start a stopped app without its locale. */
  @Override
  public void openLink(String url) {
    if (!launch.isPlain() && appState() == AppState.NOT_RUNNING) {
      launch();
    }
    mobile("deepLink", Map.of("url", url, "bundleId", app));
  }

  @Override
  <T> T ask(Function<IOSDriver, T> command) {
    return session.ask(driver -> whileRunning(() -> command.apply(driver)));
  }

  @Override
  double unitsPerPoint() {
    return 1;
  }

  @Override
  boolean awaitOrientation(ScreenOrientation to) {
    for (int look = 0; look < LOOKS_WHILE_TURNING; look++) {
      ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
      if (ask(IOSDriver::getOrientation) == to) {
        return true;
      }
    }
    return false;
  }

  @Override
  Map<String, String> appArgument() {
    return Map.of("bundleId", app);
  }

  @Override
  Map<String, Object> installArguments(String path) {
    return Map.of("app", path);
  }

  @Override
  void launch() {
    mobile(
        "launchApp",
        Map.of(
            "bundleId", app, "arguments", launch.arguments(), "environment", launch.variables()));
  }

  @Override
  void stop() {
    mobile("terminateApp", appArgument());
  }

  @Override
  void clearData() {
    if (!canErase()) {
      throw cannot(
          "reset the app",
          "an iPhone forgets an app's data only when the app is installed again, and only its id is"
              + " known",
          "set the device's app to the .ipa file, or write: I restart the app.");
    }
    stop();
    if (file.isEmpty()) {
      mobile("clearApp", appArgument());
    } else if (mobile("removeApp", appArgument()).asBoolean()) {
      install(file);
    } else {
      throw cannot("reset the app", "it could not be removed", "read the Appium server's log.");
    }
  }

  private boolean canErase() {
    return session.requested().at("/appium:app").isTextual()
        || session.info().kind() == DeviceInfo.Kind.VIRTUAL;
  }

  private String activeApp() {
    JsonNode active = session.ask(driver -> mobile(driver, "activeAppInfo", Map.of()));
    String id = active.path("bundleId").asText();
    if (id.isEmpty() || id.equals("com.apple.springboard")) {
      throw cannot(
          "start the app",
          "it is not in front",
          "check that it starts by hand, and add its bundleId to the device's capabilities.");
    }
    return id;
  }

  /** The scale stays as the phone turns, but the two widths must be those of the same side. */
  private double measure() {
    for (int look = 0; look < LOOKS_WHILE_TURNING; look++) {
      Dimension window = ask(driver -> driver.manage().window().getSize());
      Screenshot screenshot = Screenshot.ofWidth(ask(WebDriverScreenshots::png), window.width);
      if (window.width > 0
          && (window.width > window.height)
              == (screenshot.box().width() > screenshot.box().height())) {
        return screenshot.pixelsPerPoint();
      }
      ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
    }
    throw cannot(
        "measure the screen",
        "its screenshot lies the other way from the app's window",
        "let the app fill the screen, or set the driver's screenshotOrientation.");
  }

  private void type(WebElement element, String text) {
    session.type(
        text,
        driver ->
            whileRunning(
                () -> {
                  element.sendKeys(text);
                  return true;
                }));
  }

  /** XCTest moves a slider to a share of its length, and knows nothing of its numbers. */
  private String shareOf(WebElement slider, String value) {
    double percent = NumberUtils.toDouble(value, -1);
    boolean showsAShare = ask(driver -> String.valueOf(slider.getAttribute("value"))).contains("%");
    if (!showsAShare || percent < 0 || percent > 100) {
      throw cannot(
          "move the slider to " + value,
          "iOS moves a slider only to a percentage, from 0 to 100, of one that reports its value"
              + " so",
          "swipe on the slider, and check what the app shows.");
    }
    return String.valueOf(percent / 100);
  }

  /** Once the app has crashed, WebDriverAgent answers little else. */
  private <T> T whileRunning(Supplier<T> command) {
    try {
      return command.get();
    } catch (WebDriverException e) {
      if (messageContains(e, "is not running, possibly crashed")) {
        throw new StepFailed(
            "The app %s has stopped on %s.".formatted(Words.quote(app), info().title()),
            "the app is no longer running, and no step closed it",
            "look for a crash in the phone's log.");
      }
      throw e;
    }
  }
}
