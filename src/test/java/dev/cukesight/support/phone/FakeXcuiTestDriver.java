package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.settings.LocaleSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Element;

/** Answers as Appium's driver for iOS does. */
final class FakeXcuiTestDriver extends FakeAppiumDriver {
  /** A simulator's id is a UUID. */
  private static final String SIMULATOR = "5B1C0F3E-7A42-4D19-9C60-2E8F4A7D1B35";

  private static final String IPHONE = "00008110-000A1B2C3D4E5F60";
  private static final String SYSTEM_ALERTS = "respectSystemAlerts";

  /** The first build of WebDriverAgent, which takes longer than the driver waits by itself. */
  private static final Duration AGENT_BUILD = Duration.ofMinutes(2);

  private static final Map<String, String> KEYS =
      Map.of(
          "\n", "Enter",
          "\uE006", "Enter",
          "\uE007", "Enter",
          "\b", "Backspace",
          "\uE003", "Backspace",
          "\uE017", "Backspace",
          "\t", "Tab");

  private boolean isASimulator;
  private boolean installed = true;

  FakeXcuiTestDriver(FakePhone handset) {
    super(handset);
  }

  @Override
  void start(ObjectNode capabilities) {
    if (!capabilities.has("udid") && !capabilities.has("deviceName") && !hasASimulator) {
      throw WebDriverErrorReply.ofThePhone(
          "'deviceName' must be provided in order to create a new Simulator for iOS platform.");
    }
    if (capabilities.path("wdaLaunchTimeout").asLong(60_000) < AGENT_BUILD.toMillis()) {
      throw WebDriverErrorReply.ofThePhone(
          "We were not able to retrieve the /status response from the WebDriverAgent server");
    }
    String udid = capabilities.path("udid").asText(SIMULATOR).replace("auto", IPHONE);
    isASimulator = udid.length() == SIMULATOR.length();
    capabilities.put("udid", udid).put("platformVersion", "18.0");
    handset.stop();
    if (capabilities.has("app")
        && !capabilities.path("noReset").asBoolean()
        && capabilities.path("enforceAppInstall").asBoolean(true)) {
      install();
    }
    if (!capabilities.path("noReset").asBoolean() && (isASimulator || capabilities.has("app"))) {
      handset.erase();
    }
    launch(capabilities.at("/processArguments/args"), capabilities.path("appTimeZone").asText());
  }

  /** WebDriverAgent stays running between sessions, and does not reset this one. */
  @Override
  void resetSettings() {
    settings.retain(SYSTEM_ALERTS);
  }

  @Override
  Object answer(String route, String id, String last, JsonNode body) {
    if (handset.hasCrashed() && !route.equals("GET screenshot")) {
      throw WebDriverErrorReply.of(
          "invalid element state",
          "The application under test with bundle id '%s' is not running, possibly crashed"
              .formatted(APP));
    }
    return super.answer(route, id, last, body);
  }

  @Override
  double unitsPerPoint() {
    return 1;
  }

  @Override
  String source() {
    if (!(handset instanceof ScriptedPhone phone)) {
      return handset.source();
    }
    if (!settings.path(SYSTEM_ALERTS).asBoolean()) {
      return IosPageSourceWriter.of(phone.sight().withoutTheSystemsAlert());
    }
    return phone
        .banner()
        .map(text -> IosPageSourceWriter.ofBanner(phone.window(), text))
        .orElseGet(phone::source);
  }

  private String activeApp() {
    boolean alert = handset instanceof ScriptedPhone phone && phone.sight().overBySystem();
    return alert && settings.path(SYSTEM_ALERTS).asBoolean() ? "com.apple.springboard" : APP;
  }

  @Override
  void keyDown(String key) {
    throw WebDriverErrorReply.notPlayed("key actions");
  }

  @Override
  void sendKeys(Element element, String text) {
    String tag = element.getTagName();
    double share = NumberUtils.toDouble(text);
    if (tag.endsWith("PickerWheel")) {
      handset.set(boxOf(element), text);
    } else if (!tag.endsWith("Slider")) {
      text.codePoints()
          .mapToObj(Character::toString)
          .forEach(
              key ->
                  Optional.ofNullable(KEYS.get(key)).ifPresentOrElse(this::press, () -> type(key)));
    } else if (share >= 0 && share <= 1) {
      handset.set(boxOf(element), String.valueOf(share * 100));
    } else {
      throw WebDriverErrorReply.ofUnknown(
          "invalid argument", "Value of slider should be in 0..1 range");
    }
  }

  @Override
  WebDriverErrorReply unturned() {
    return WebDriverErrorReply.ofThePhone("Unable To Rotate Device");
  }

  @Override
  Object mobile(String command, JsonNode arguments) {
    if (!arguments.path("bundleId").asText(APP).equals(APP)) {
      throw WebDriverErrorReply.notPlayed("the app " + arguments.path("bundleId"));
    }
    return switch (command) {
      case "activeAppInfo" -> Map.of("bundleId", activeApp());
      case "queryAppState" -> stateOfTheApp();
      case "launchApp" ->
          done(() -> launch(arguments.path("arguments"), arguments.at("/environment/TZ").asText()));
      case "terminateApp" -> stop();
      case "clearApp" -> done(() -> onASimulator(handset::erase));
      case "clearKeychains" -> done(() -> onASimulator(keychain::clear));
      case "removeApp" -> remove();
      case "installApp" ->
          done(
              () -> {
                install();
                installed = true;
              });
      case "backgroundApp" -> done(handset::leave);
      case "deepLink" -> done(() -> open(arguments.path("url").asText()));
      case "doubleTap" -> done(() -> doubleTap(arguments));
      case "hideKeyboard" -> done(() -> dismiss(arguments.path("keys")));
      default -> throw WebDriverErrorReply.notPlayed("mobile: " + command);
    };
  }

  private void launch(JsonNode arguments, String zone) {
    if (!installed) {
      throw WebDriverErrorReply.ofThePhone("The app is not installed");
    }
    List<String> words = arguments.valueStream().map(JsonNode::asText).toList();
    int at = words.indexOf("-AppleLocale");
    handset.launch(
        new LocaleSettings(
            at < 0 ? "en-US" : words.get(at + 1).replace('_', '-'),
            zone.isEmpty() ? "Europe/London" : zone));
  }

  private void onASimulator(Runnable work) {
    if (!isASimulator) {
      throw WebDriverErrorReply.ofUnknown(
          "unknown method", "This extension is only supported on simulators.");
    }
    work.run();
  }

  private boolean remove() {
    handset.erase();
    installed = false;
    return true;
  }

  private void open(String link) {
    launch(NullNode.getInstance(), "");
    if (!handset.open(link)) {
      throw WebDriverErrorReply.ofThePhone("The app could not open " + link);
    }
  }

  private void dismiss(JsonNode names) {
    if (!handset.dismissKeyboard(names.valueStream().map(JsonNode::asText).toList())) {
      throw WebDriverErrorReply.of(
          "invalid element state", "Did not know how to dismiss the keyboard.");
    }
  }
}
