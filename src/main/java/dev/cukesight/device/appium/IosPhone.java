package dev.cukesight.device.appium;

import static dev.cukesight.device.appium.AppiumErrorTranslator.replacing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Polling;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.IosPageSourceReader;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.device.phone.PhoneDriver.AppState;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.language.Lexicon;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ScreenOrientation;
import org.openqa.selenium.WebElement;

/**
 * An app on iOS, through XCUITest. A session installs the app's file anew, or on a simulator clears
 * the app's data. On an iPhone, an app that is named by its id keeps its data.
 */
final class IosPhone extends AppiumPhone<IOSDriver> {
  private static final int READS_WHILE_TURNING = 10;
  private static final Duration BETWEEN_READS = Duration.ofMillis(200);
  private static final List<String> DONE_KEYS = Lexicon.of("phone").words("done key");

  /** An iPhone takes keys only as typed characters. */
  private static final Map<String, String> KEYS =
      Map.of("Enter", "\n", "Tab", "\t", "Space", " ", "Backspace", "\b");

  /** The driver would press a key for each of these. */
  private static final Pattern TAKEN_FOR_A_KEY =
      Pattern.compile("[\\p{Cntrl}\\x{E003}\\x{E006}\\x{E007}\\x{E017}]");

  private static final String SYSTEM_APP = "com.apple.springboard";
  private static final String SYSTEM_ALERTS = "respectSystemAlerts";

  /** WebDriverAgent leaves out the bundle id of an app that it does not know. */
  private static final Pattern SYSTEMS_TREE =
      Pattern.compile("bundleId=\"com\\.apple\\.springboard\"|name=\"NotificationShortLookView\"");

  private final IosLaunchOptions launch;
  private final String app;
  private final double pixelsPerPoint;
  private boolean keepsKeychain;
  private boolean behindTheSystem;

  private IosPhone(AppiumSession<IOSDriver> session, LocaleSettings locale) {
    super(session);
    launch = IosLaunchOptions.of(requested);
    if (!launch.keeps(locale)) {
      throw couldNot(
          "set the scenario's locale and time zone",
          "the device's capabilities set others",
          "take language, locale and appTimeZone out of the capabilities.");
    }

    app = StringUtils.getIfEmpty(requested.get("bundleId").asText(), this::activeApp);
    if (installOverKeptData()) {
      control(Action.App.RESTART_THE_APP);
    }
    if (!requested.get("noReset").asBoolean() && mayClearKeychain()) {
      restartWithoutKeychain();
    }
    pixelsPerPoint = measureScale();
    applySettings("ios-settings.json");
  }

  static PhoneDriver open(DeviceConfig config) {
    ObjectNode capabilities = appCapabilities(config.connection(), "bundleId");
    IosLaunchOptions.addCapabilities(config.locality(), capabilities);
    // With no id the driver takes a simulator, which cannot run an iPhone's build.
    if (config.id().isEmpty()
        && config.connection().app().endsWith(".ipa")
        && ChromeCapabilities.isOnThisMachine(config.connection())
        && !RequestedCapabilities.users(config.connection()).has("appium:deviceName")) {
      capabilities.put("udid", "auto");
    }
    return new AppiumSession<>(config, capabilities, IOSDriver::new)
        .closingOnFailure(session -> new IosPhone(session, config.locality()));
  }

  @Override
  public DeviceInfo info() {
    DeviceInfo info = super.info();
    String note = canClearData() ? "" : "; the app keeps its data between scenarios";
    if (keepsKeychain || info.kind() == DeviceInfo.Kind.PHONE) {
      note += "; the keychain is not cleared";
    }
    return new DeviceInfo(info.name(), info.baseUrl(), info.kind(), info.description() + note);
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
    String source = pageSource();
    behindTheSystem =
        SYSTEMS_TREE.matcher(source).find() && !source.contains("<XCUIElementTypeAlert");
    return IosPageSourceReader.windows(source);
  }

  @Override
  public List<NativeNode> appWindows() {
    List<NativeNode> windows = windows();
    return behindTheSystem ? List.of() : windows;
  }

  /**
   * Under a notification's banner the tree is the system's, and iOS still calls the app in front.
   */
  @Override
  public AppState appState() {
    AppState state = super.appState();
    return state == AppState.IN_FRONT && behindTheSystem ? AppState.BEHIND : state;
  }

  @Override
  public Screenshot screenshot() {
    return new Screenshot(ask(AppiumSession::screenshot), pixelsPerPoint);
  }

  @Override
  public void doubleTap(ScreenPoint point) {
    doubleTap("doubleTap", point);
  }

  @Override
  public Optional<Box> focus() {
    return focusedElement().map(this::boxOf);
  }

  @Override
  public void replaceText(NativeNode field, String text) {
    boolean hasLines = field.markup().contains("TextView");
    if (TAKEN_FOR_A_KEY.matcher(hasLines ? text.replace("\n", "") : text).find()) {
      throw couldNot(
          "type that text",
          "it has a line break or another character for which iOS would press a key",
          "leave it out, and press the key in a step of its own: I press Enter.");
    }
    WebElement element = focusedElement().orElseThrow(() -> noFocus("type"));
    run(driver -> element.clear());
    if (!text.isEmpty()) {
      // Clearing may have made the app draw the field anew.
      type(focusedElement().orElse(element), text);
    }
  }

  @Override
  public void press(String key) {
    String character = KEYS.get(key);
    if (character == null) {
      throw couldNot(
          "press " + key,
          "its keyboard has Enter, Tab, Space and Backspace, and no such key",
          "tap what the key stands for.");
    }
    type(focusedElement().orElseThrow(() -> noFocus("press " + key)), character);
  }

  private void type(WebElement element, String text) {
    session.askTyping(
        text, needingTheApp(AppiumSession.asFunction(driver -> element.sendKeys(text))));
  }

  /** Return is never pressed, as it would add a line or send a form. */
  @Override
  public void hideKeyboard() {
    Function<IOSDriver, JsonNode> hide =
        driver -> AppiumSession.mobile(driver, "hideKeyboard", Map.of("keys", DONE_KEYS));
    ask(replacing("dismiss the keyboard", this::noDoneKey, hide));
  }

  private StepUndecided noDoneKey() {
    return couldNot(
        "hide the keyboard",
        "it has no Done key that hides it, and iOS has no other way",
        "do what a user of the app would: tap a heading, or press Enter.");
  }

  @Override
  public void adjust(NativeNode control, String value) {
    WebElement element = find(control, control.path());
    String keys = control.is(Role.SLIDER) ? shareOf(element, value) : value;
    run(driver -> element.sendKeys(keys));
  }

  /** XCTest moves a slider to a share of its length, and knows nothing of its numbers. */
  private String shareOf(WebElement slider, String value) {
    double percent = NumberUtils.toDouble(value, -1);
    boolean showsAShare = ask(driver -> String.valueOf(slider.getAttribute("value"))).contains("%");
    if (!showsAShare || percent < 0 || percent > 100) {
      throw couldNot(
          "move the slider to " + value,
          "iOS moves a slider only to a percentage, from 0 to 100, of one that reports its value so",
          "swipe on the slider, and check what the app shows.");
    }
    return String.valueOf(percent / 100);
  }

  /** A link would start a stopped app without its locale. */
  @Override
  public void openLink(String url) {
    if (!launch.isEmpty() && appState() == AppState.NOT_RUNNING) {
      launchApp();
    }
    mobile("deepLink", Map.of("url", url, "bundleId", app));
  }

  @Override
  public void launchApp() {
    mobile(
        "launchApp",
        Map.of(
            "bundleId", app, "arguments", launch.arguments(), "environment", launch.variables()));
  }

  @Override
  public void stopApp() {
    mobile("terminateApp", appArgument());
  }

  @Override
  public void clearAppData() {
    if (!canClearData()) {
      throw couldNot(
          "reset the app",
          "an iPhone forgets an app's data only when the app is installed again, and only its id is known",
          "set the device's app to the .ipa file, or write: I restart the app.");
    }
    stopApp();
    if (mayClearKeychain()) {
      clearKeychain();
    }
    String file = requested.get("app").asText();
    if (file.isEmpty()) {
      mobile("clearApp", appArgument());
    } else if (mobile("removeApp", appArgument()).asBoolean()) {
      install(file);
    } else {
      throw couldNot("reset the app", "it could not be removed", "read the Appium server's log.");
    }
  }

  /** The keychain outlives a reinstall, and would keep a user signed in. */
  private boolean mayClearKeychain() {
    return session.info().kind() == DeviceInfo.Kind.VIRTUAL
        && !requested.get("keepKeyChains").asBoolean();
  }

  /** The driver has started the app, which may have copied from the keychain into its data. */
  private void restartWithoutKeychain() {
    stopApp();
    clearKeychain();
    mobile("clearApp", appArgument());
    launchApp();
  }

  /** The driver needs a file for it that not every simulator has. */
  private void clearKeychain() {
    try {
      mobile("clearKeychains", Map.of());
    } catch (StepUndecided refused) {
      keepsKeychain = true;
    }
  }

  private boolean canClearData() {
    return requested.get("app").isTextual() || session.info().kind() == DeviceInfo.Kind.VIRTUAL;
  }

  /** Once the app has crashed, WebDriverAgent answers little else. */
  @Override
  <T> Function<IOSDriver, T> needingTheApp(Function<IOSDriver, T> command) {
    return replacing("is not running, possibly crashed", this::crashed, command);
  }

  private StepFailed crashed() {
    return new StepFailed(
        "The app %s has stopped on %s.".formatted(Words.quote(app), info().title()),
        "the app is no longer running, and no step closed it",
        "look for a crash in the phone's log.");
  }

  @Override
  double unitsPerPoint() {
    return 1;
  }

  @Override
  boolean awaitOrientation(ScreenOrientation wanted) {
    Duration turning = BETWEEN_READS.multipliedBy(READS_WHILE_TURNING);
    return Polling.until(turning, BETWEEN_READS, () -> ask(IOSDriver::getOrientation) == wanted);
  }

  @Override
  Map<String, String> appArgument() {
    return Map.of("bundleId", app);
  }

  @Override
  Map<String, Object> installArguments(String path) {
    return Map.of("app", path);
  }

  /** An earlier session's setting outlives it, and would make a system alert the active app. */
  private String activeApp() {
    session.ask(driver -> driver.setSetting(SYSTEM_ALERTS, false));
    JsonNode active =
        session.ask(driver -> AppiumSession.mobile(driver, "activeAppInfo", Map.of()));
    if (requested.setting(SYSTEM_ALERTS).asBoolean()) {
      session.ask(driver -> driver.setSetting(SYSTEM_ALERTS, true));
    }
    String id = active.path("bundleId").asText();
    if (id.isEmpty() || id.equals(SYSTEM_APP)) {
      throw couldNot(
          "start the app",
          "it is not in front",
          "check that it starts by hand, and add its bundleId to the device's capabilities.");
    }
    return id;
  }

  /** The scale stays as the phone turns, but the two widths must be those of the same side. */
  private double measureScale() {
    for (int read = 0; read < READS_WHILE_TURNING; read++) {
      Dimension window = ask(driver -> driver.manage().window().getSize());
      Screenshot screenshot = Screenshot.ofWidth(ask(AppiumSession::screenshot), window.width);
      boolean landscape = screenshot.box().width() > screenshot.box().height();
      if (window.width > 0 && (window.width > window.height) == landscape) {
        return screenshot.pixelsPerPoint();
      }
      Polling.pause(BETWEEN_READS);
    }
    throw couldNot(
        "measure the screen",
        "its screenshot lies the other way from the app's window",
        "let the app fill the screen, or set the driver's screenshotOrientation.");
  }
}
