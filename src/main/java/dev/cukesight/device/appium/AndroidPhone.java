package dev.cukesight.device.appium;

import static dev.cukesight.device.appium.AppiumErrorTranslator.replacing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.AndroidPageSourceReader;
import dev.cukesight.device.phone.KeyCodeTable;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import io.appium.java_client.android.AndroidDriver;
import io.appium.java_client.android.nativekey.AndroidKey;
import io.appium.java_client.android.nativekey.KeyEvent;
import io.appium.java_client.android.nativekey.KeyEventMetaModifier;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebElement;

/** An app on Android, through UiAutomator2. A session starts with the app's data cleared. */
final class AndroidPhone extends AppiumPhone<AndroidDriver> {
  private static final double DPI_AT_ONE_PIXEL_PER_POINT = 160;
  private static final Duration STOPPING = Duration.ofSeconds(10);

  /** The driver hands a link to the phone's shell, and escapes nothing in it but "&". */
  private static final Pattern SPECIAL_TO_A_SHELL = Pattern.compile("[^\\w%&+,./:=?@#~!\\[\\]-]");

  private static final HexFormat PERCENT_ENCODING = HexFormat.of().withUpperCase().withPrefix("%");
  private static final List<String> WAYS_TO_START =
      List.of("appium:appActivity", "appium:intentAction", "appium:optionalIntentArguments");
  private static final By FOCUSED_IN_A_WEB_VIEW =
      By.xpath("//*[@focused='true'][not(contains(@class,'WebView'))]");

  private final String app;
  private final double pixelsPerPoint;
  private final double statusBar;
  private final AndroidLocaleOverride localeOverride;

  private AndroidPhone(AppiumSession<AndroidDriver> session, AndroidLocaleOverride localeOverride) {
    super(session);
    this.localeOverride = localeOverride;
    localeOverride.confirm(session);
    applySettings("android-settings.json");
    app =
        StringUtils.defaultIfEmpty(
            requested.get("appPackage").asText(), session.returned("appPackage"));
    if (app.isEmpty()) {
      throw couldNot(
          "start the app",
          "the server did not say which package it installed",
          "add its appPackage to the device's capabilities.");
    }
    pixelsPerPoint = ask(AndroidDriver::getDisplayDensity) / DPI_AT_ONE_PIXEL_PER_POINT;
    statusBar = NumberUtils.toDouble(session.returned("statBarHeight")) / pixelsPerPoint;
    if (installOverKeptData() || !requested.get("autoLaunch").asBoolean(true)) {
      control(Action.App.RESTART_THE_APP);
    }
  }

  static PhoneDriver open(DeviceConfig config) {
    AndroidLocaleOverride localeOverride = AndroidLocaleOverride.of(config);
    ObjectNode users = RequestedCapabilities.users(config.connection());
    ObjectNode capabilities = appCapabilities(config.connection(), "appPackage");
    capabilities.setAll(AndroidLocaleOverride.capabilities(config.locality()));
    // The driver's own start fails when a splash screen or a permission dialog gets in front first.
    capabilities.put("autoLaunch", WAYS_TO_START.stream().anyMatch(users::has));
    // The driver would keep an installed build of the same or a higher version, and a rebuild
    // seldom changes its version.
    if (capabilities.has("app") || users.hasNonNull("appium:app")) {
      capabilities.put("enforceAppInstall", true);
    }
    try {
      return new AppiumSession<>(config, capabilities, AndroidDriver::new)
          .closingOnFailure(session -> new AndroidPhone(session, localeOverride));
    } catch (StepUndecided e) {
      localeOverride.restore();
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
    return AndroidPageSourceReader.windows(pageSource(), pixelsPerPoint, statusBar);
  }

  @Override
  public List<NativeNode> appWindows() {
    return AndroidPageSourceReader.windowsOf(app, pageSource(), pixelsPerPoint, statusBar);
  }

  @Override
  public Screenshot screenshot() {
    byte[] png =
        ask(replacing("'secure' flag", this::screenshotsForbidden, AppiumSession::screenshot));
    return new Screenshot(png, pixelsPerPoint);
  }

  private StepUndecided screenshotsForbidden() {
    return couldNot(
        "see the screen",
        "the app forbids screenshots of it",
        "test a build that does not set FLAG_SECURE.");
  }

  @Override
  public void doubleTap(ScreenPoint point) {
    doubleTap("doubleClickGesture", point);
  }

  /**
   * Keystrokes pass through the phone's input method, which may rewrite them, so the text is set at
   * once. The driver would take a backslash and an "n" at its end for Enter, so that "n" is typed.
   */
  @Override
  public void replaceText(NativeNode field, String text) {
    String tail = text.endsWith("\\n") ? "n" : "";
    String head = text.substring(0, text.length() - tail.length());
    WebElement element = focusedField();
    session.type(head, driver -> setValue(driver, element, head));
    if (!tail.isEmpty()) {
      session.type(tail, driver -> new Actions(driver).sendKeys(tail).perform());
    }
  }

  /** A web view says that it has the focus, as well as the field in it. */
  private WebElement focusedField() {
    WebElement first = focusedElement().orElseThrow(() -> noFocus("type"));
    if (!ask(driver -> String.valueOf(first.getAttribute("class"))).contains("WebView")) {
      return first;
    }
    List<WebElement> inner = ask(driver -> first.findElements(FOCUSED_IN_A_WEB_VIEW));
    return inner.stream().findFirst().orElseThrow(() -> noFocus("type"));
  }

  /** Gives a field its text, or a slider its number, with no keystroke. */
  private static void setValue(AndroidDriver driver, WebElement element, String value) {
    if (value.isEmpty()) {
      element.clear();
    } else {
      String id = requireNonNull(((RemoteWebElement) element).getId());
      AppiumSession.mobile(driver, "replaceElementValue", Map.of("elementId", id, "text", value));
    }
  }

  @Override
  public void press(String key) {
    List<String> codes = KeyCodeTable.ANDROID.codesOf(key);
    List<String> held = codes.stream().takeWhile(code -> code.endsWith("_ON")).toList();
    if (codes.size() != held.size() + 1) {
      throw couldNot("press " + key, "Android has no such key", "tap instead.");
    }
    KeyEvent event = new KeyEvent(AndroidKey.valueOf(codes.get(held.size())));
    held.forEach(modifier -> event.withMetaModifier(KeyEventMetaModifier.valueOf(modifier)));
    run(driver -> driver.pressKey(event));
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
    if (control.is(Role.SLIDER)) {
      WebElement slider = find(control, control.path());
      run(driver -> setValue(driver, slider, value));
    } else {
      new AndroidNumberPicker(this, control).turnTo(value);
    }
  }

  @Override
  public void openLink(String url) {
    String safe =
        SPECIAL_TO_A_SHELL
            .matcher(url)
            .replaceAll(special -> PERCENT_ENCODING.formatHex(special.group().getBytes(UTF_8)));
    Function<AndroidDriver, JsonNode> open =
        driver -> AppiumSession.mobile(driver, "deepLink", Map.of("url", safe, "package", app));
    ask(replacing("unable to resolve Intent", () -> noSuchLink(url), open));
  }

  private StepFailed noSuchLink(String url) {
    return new StepFailed(
        "Could not open %s on %s.".formatted(Words.quote(url), info().title()),
        "the app %s takes no such link".formatted(app),
        "check the link against the app's intent filters.");
  }

  @Override
  public void launchApp() {
    mobile("activateApp", appArgument());
  }

  @Override
  public void stopApp() {
    mobile("terminateApp", Map.of("appId", app, "timeout", STOPPING.toMillis()));
  }

  /** Clearing takes the app's permissions away too. */
  @Override
  public void clearAppData() {
    mobile("clearApp", appArgument());
    if (requested.get("autoGrantPermissions").asBoolean()) {
      mobile("changePermissions", Map.of("permissions", "all", "appPackage", app));
    }
  }

  @Override
  public void close() {
    super.close();
    localeOverride.restore();
  }

  @Override
  double unitsPerPoint() {
    return pixelsPerPoint;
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
        requested.get("allowTestPackages").asBoolean(),
        "grantPermissions",
        requested.get("autoGrantPermissions").asBoolean());
  }
}
