package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.AndroidPageSourceReader;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import io.appium.java_client.android.AndroidDriver;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;

/** An app on Android, through UiAutomator2. A session starts with the app's data cleared. */
final class AndroidPhone extends AppiumPhone<AndroidDriver> {
  private static final double DOTS_PER_POINT_AT_ONE = 160;
  private static final Duration STOPPING = Duration.ofSeconds(10);

  /**
   * Without all windows, the source lacks the keyboard. The actions say which way a list can still
   * scroll. The driver would wait 10 s for an animation to end, and we wait for rest ourselves.
   */
  private static final Map<String, Object> SETTINGS =
      Map.of(
          "enableMultiWindows", true,
          "enableNotificationListener", true,
          "includeA11yActionsInPageSource", true,
          "snapshotMaxDepth", 200,
          "waitForIdleTimeout", 100);

  /** The driver hands a link to the phone's shell, and escapes nothing in it but "&". */
  private static final Pattern SPECIAL_TO_A_SHELL = Pattern.compile("[^\\w%&+,./:=?@#~!\\[\\]-]");

  private static final List<String> WAYS_TO_START =
      List.of("appium:appActivity", "appium:intentAction", "appium:optionalIntentArguments");

  private final String app;
  private final double pixelsPerPoint;
  private final AndroidLocaleOverride locality;

  private AndroidPhone(AppiumSession<AndroidDriver> session, AndroidLocaleOverride locality) {
    super(session);
    this.locality = locality;
    locality.confirm(session);
    applySettings(SETTINGS);
    String named = session.requested().at("/appium:appPackage").asText();
    app = named.isEmpty() ? session.capability("appPackage") : named;
    if (app.isEmpty()) {
      throw cannot(
          "start the app",
          "the server did not say which package it installed",
          "add its appPackage to the device's capabilities.");
    }
    pixelsPerPoint = session.ask(AndroidDriver::getDisplayDensity) / DOTS_PER_POINT_AT_ONE;
    boolean wasReplaced = installOverKeptData();
    if (wasReplaced || !session.requested().at("/appium:autoLaunch").asBoolean(true)) {
      control(Action.App.RESTART_THE_APP);
    }
  }

  static PhoneDriver open(DeviceConfig deviceConfig) {
    AndroidLocaleOverride locality = AndroidLocaleOverride.of(deviceConfig);
    Map<String, Object> capabilities = appCapabilities(deviceConfig.connection(), "appPackage");
    capabilities.putAll(locality.capabilities());
    // The driver's own start fails when a splash screen or a permission dialog gets in front first.
    capabilities.put(
        "autoLaunch",
        WAYS_TO_START.stream()
            .anyMatch(RequestedCapabilities.users(deviceConfig.connection())::has));
    // With the user's noReset, the app still starts at its first screen.
    capabilities.put("forceAppLaunch", true);
    // The driver would keep an installed build of the same or a higher version, and a rebuild
    // seldom changes its version.
    if (RequestedCapabilities.nameAFile(deviceConfig.connection())) {
      capabilities.put("enforceAppInstall", true);
    }
    try {
      return madeOf(
          AppiumSession.start(deviceConfig, capabilities, AndroidDriver::new),
          session -> new AndroidPhone(session, locality));
    } catch (StepUndecided e) {
      locality.restore();
      throw e;
    }
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(
        DeviceAbility.APP, DeviceAbility.ROTATION, DeviceAbility.KEYBOARD, DeviceAbility.BACK_KEY);
  }

  @Override
  public String app() {
    return app;
  }

  @Override
  public List<NativeNode> windows() {
    return AndroidPageSourceReader.windows(
        session.askPrivately(driver -> Objects.toString(driver.getPageSource(), "")),
        pixelsPerPoint);
  }

  @Override
  public Screenshot screenshot() {
    return ask(
        driver -> {
          try {
            return new Screenshot(WebDriverScreenshots.png(driver), pixelsPerPoint);
          } catch (WebDriverException e) {
            if (messageContains(e, "'secure' flag")) {
              throw cannot(
                  "see the screen",
                  "the app forbids screenshots of it",
                  "test a build that does not set FLAG_SECURE.");
            }
            throw e;
          }
        });
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    doubleTap("doubleClickGesture", spot);
  }

  /** The tree tells it. */
  @Override
  public Optional<Box> focus() {
    return Optional.empty();
  }

  /**
   * Android has keystrokes for printable ASCII alone. All up to the last other character is set at
   * once, and the rest is typed. So what is set never ends in a backslash and an "n", which the
   * driver would take for Enter.
   */
  @Override
  public void replaceText(NativeNode field, String text) {
    int split = text.length();
    while (split > 0 && CharUtils.isAsciiPrintable(text.charAt(split - 1))) {
      split--;
    }
    String head = text.substring(0, split);
    String tail = text.substring(split);
    WebElement element = focusedField();
    session.type(head, driver -> AndroidKeys.set(driver, element, head));
    if (!tail.isEmpty()) {
      session.type(tail, driver -> driver.perform(KeyActionBuilder.typing(tail)));
    }
  }

  @Override
  public void press(String key) {
    run(
        driver ->
            driver.pressKey(
                AndroidKeys.named(key)
                    .orElseThrow(
                        () -> cannot("press " + key, "Android has no such key", "tap instead."))));
  }

  /** The driver's own command presses Escape first, which can close the app's dialog. */
  @Override
  public void hideKeyboard() {
    if (ask(AndroidDriver::isKeyboardShown)) {
      press("GoBack");
    }
  }

  @Override
  public void adjust(NativeNode control, String value) {
    if (control.role() == Role.SLIDER) {
      WebElement slider = find(control, control.path());
      run(driver -> AndroidKeys.set(driver, slider, value));
    } else {
      new AndroidNumberPicker(this, control).turnTo(value);
    }
  }

  @Override
  public void openLink(String url) {
    String safe =
        SPECIAL_TO_A_SHELL
            .matcher(url)
            .replaceAll(
                special ->
                    HexFormat.of()
                        .withUpperCase()
                        .withPrefix("%")
                        .formatHex(special.group().getBytes(UTF_8)));
    run(
        driver -> {
          try {
            mobile(driver, "deepLink", Map.of("url", safe, "package", app));
          } catch (WebDriverException e) {
            if (messageContains(e, "unable to resolve Intent")) {
              throw new StepFailed(
                  "Could not open %s on %s.".formatted(Words.quote(url), info().title()),
                  "the app %s takes no such link".formatted(app),
                  "check the link against the app's intent filters.");
            }
            throw e;
          }
        });
  }

  @Override
  public void close() {
    super.close();
    locality.restore();
  }

  @Override
  double unitsPerPoint() {
    return pixelsPerPoint;
  }

  @Override
  boolean awaitOrientation(ScreenOrientation to) {
    return false;
  }

  @Override
  Map<String, String> appArgument() {
    return Map.of("appId", app);
  }

  @Override
  Map<String, Object> installArguments(String file) {
    return Map.of(
        "appPath",
        file,
        "allowTestPackages",
        session.requested().at("/appium:allowTestPackages").asBoolean(),
        "grantPermissions",
        session.requested().at("/appium:autoGrantPermissions").asBoolean());
  }

  @Override
  void launch() {
    mobile("activateApp", appArgument());
  }

  @Override
  void stop() {
    mobile("terminateApp", Map.of("appId", app, "timeout", STOPPING.toMillis()));
  }

  /** Clearing takes the app's permissions away too. */
  @Override
  void clearData() {
    mobile("clearApp", appArgument());
    if (session.requested().at("/appium:autoGrantPermissions").asBoolean()) {
      mobile("changePermissions", Map.of("permissions", "all", "appPackage", app));
    }
  }

  /** A web view says that it has the focus, as well as the field in it. */
  private WebElement focusedField() {
    return active()
        .flatMap(
            first ->
                ask(
                    driver ->
                        String.valueOf(first.getAttribute("class")).contains("WebView")
                            ? first
                                .findElements(
                                    By.xpath(
                                        "//*[@focused='true'][not(contains(@class,'WebView'))]"))
                                .stream()
                                .findFirst()
                            : Optional.of(first)))
        .orElseThrow(() -> noFocus("type"));
  }
}
