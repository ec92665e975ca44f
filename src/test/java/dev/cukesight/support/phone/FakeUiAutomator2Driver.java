package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.settings.LocaleSettings;
import java.util.Map;
import org.w3c.dom.Element;

/** Answers as Appium's driver for Android does. */
final class FakeUiAutomator2Driver extends FakeAppiumDriver {
  private static final Map<Integer, String> KEYS = Map.of(4, "Back", 66, "Enter", 67, "Backspace");

  /** The locale of the whole phone, which outlasts a session. */
  private LocaleSettings locality = new LocaleSettings("en-US", "Europe/London");

  FakeUiAutomator2Driver(FakePhone handset) {
    super(handset);
  }

  @Override
  void start(ObjectNode capabilities) {
    if (capabilities.has("browserName")) {
      throw WebDriverErrorReply.ofThePhone(
          "No Chromedriver found that can automate Chrome '140.0.7339'.");
    }
    locality =
        new LocaleSettings(
            capabilities.has("language") && capabilities.has("locale")
                ? capabilities.path("language").asText()
                    + "-"
                    + capabilities.path("locale").asText()
                : locality.languageTag(),
            capabilities.path("timeZone").asText(locality.zoneId()));
    if (capabilities.has("app") || capabilities.has("appPackage")) {
      capabilities.put("appPackage", APP);
      if (!capabilities.path("noReset").asBoolean()) {
        if (capabilities.has("app")
            && (capabilities.path("enforceAppInstall").asBoolean()
                || capabilities.path("fullReset").asBoolean())) {
          install();
        }
        handset.erase();
      }
      if (capabilities.path("autoLaunch").asBoolean(true)) {
        handset.stop();
        handset.launch(locality);
      }
    }
    capabilities.put("deviceUDID", capabilities.path("udid").asText("emulator-5554"));
    capabilities.put("statBarHeight", Math.round(handset.statusBarHeight() * unitsPerPoint()));
    capabilities.put("deviceModel", "Scripted").put("platformVersion", "15");
  }

  @Override
  double unitsPerPoint() {
    return handset.pixelsPerPoint();
  }

  @Override
  String source() {
    String all = handset.source();
    String told =
        settings.path("includeA11yActionsInPageSource").asBoolean()
            ? all
            : all.replaceAll(" actions=\"[^\"]*\"", "");
    return settings.path("enableMultiWindows").asBoolean()
        ? told
        : AndroidPageSourceWriter.activeWindowOf(told);
  }

  @Override
  void keyDown(String key) {
    if (key.matches("[\\x{E000}-\\x{E05D}]")) {
      press(key);
    } else if (key.matches("[ -~]")) {
      type(key);
    } else {
      throw WebDriverErrorReply.ofUnknown(
          "invalid argument", "KeyCharacterMap has no events for " + key);
    }
  }

  @Override
  void sendKeys(Element element, String text) {
    throw WebDriverErrorReply.notPlayed("adding to a field's text");
  }

  @Override
  WebDriverErrorReply unturned() {
    return WebDriverErrorReply.of(
        "invalid element state",
        "Screen rotation cannot be changed to ROTATION_270 after 2000ms. Is it locked"
            + " programmatically?");
  }

  @Override
  Object mobile(String command, JsonNode arguments) {
    if (!arguments.path("appId").asText(APP).equals(APP)) {
      throw WebDriverErrorReply.notPlayed("the app " + arguments.path("appId"));
    }
    return switch (command) {
      case "getDisplayDensity" -> Math.round(160 * handset.pixelsPerPoint());
      case "deviceInfo" ->
          Map.of("locale", locality.languageTag().replace('-', '_'), "timeZone", locality.zoneId());
      case "queryAppState" -> stateOfTheApp();
      case "activateApp" -> done(() -> handset.launch(locality));
      case "terminateApp" -> stop();
      case "installApp" -> done(this::install);
      case "clearApp" -> done(handset::erase);
      case "backgroundApp" -> done(handset::leave);
      case "deepLink" -> done(() -> open(arguments.path("url").asText()));
      case "isKeyboardShown" -> handset.focus().isPresent();
      case "doubleClickGesture" -> done(() -> doubleTap(arguments));
      case "pressKey" -> done(() -> press(nameOf(arguments)));
      case "replaceElementValue" ->
          done(
              () -> replace(arguments.path("elementId").asText(), arguments.path("text").asText()));
      default -> throw WebDriverErrorReply.notPlayed("mobile: " + command);
    };
  }

  private static String nameOf(JsonNode key) {
    int code = key.path("keycode").asInt();
    int held = key.path("metastate").asInt();
    return KEYS.getOrDefault(code, String.valueOf(code)) + (held == 0 ? "" : " with " + held);
  }

  private void replace(String id, String text) {
    handset.set(boxOf(elements.get(id)), text);
    if (text.endsWith("\\n")) {
      press("Enter");
    }
  }

  /** The link goes through the phone's shell. */
  private void open(String link) {
    if (link.matches("(?s).*[\\s;|$`'\"()<>\\\\].*")) {
      throw WebDriverErrorReply.ofUnknown("unknown error", "The phone's shell would read " + link);
    }
    handset.launch(locality);
    if (!handset.open(link)) {
      throw WebDriverErrorReply.ofThePhone(
          "Error attempting to start URI. Original error: Starting: Intent\n"
              + "Error: Activity not started, unable to resolve Intent");
    }
  }
}
