package dev.cukesight.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads the settings of named devices. */
record DeviceSettingsReader(SettingsReader values, String name) {
  private static final String LOCAL_APPIUM = "http://127.0.0.1:4723";
  static final List<String> CONNECTION_KEYS =
      List.of(
          "platform",
          "appium-url",
          "webdriver-url",
          "hdc",
          "app",
          "capabilities",
          "id",
          "sessions");

  static List<DeviceSettings> read(SettingsReader values, String globalBaseUrl) {
    return values.keys().stream()
        .map(RawSetting.DEVICE_KEY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .distinct()
        .map(name -> new DeviceSettingsReader(values, name).device(globalBaseUrl))
        .toList();
  }

  /** A device that no setting names. */
  static DeviceSettings byDefault(String name, String globalBaseUrl) {
    return new DeviceSettingsReader(new SettingsReader(), name).device(globalBaseUrl);
  }

  private SettingValue get(String key, String byDefault) {
    return values.get("cukesight.device." + name + "." + key, byDefault);
  }

  private SettingValue get(String key) {
    return get(key, "");
  }

  private DeviceSettings device(String globalBaseUrl) {
    boolean emulate = get("emulate", "false").isTrue();
    Optional<DeviceConnection> connection = connection(emulate);
    SettingValue viewport = get("viewport");
    boolean isAPhone =
        connection
            .map(DeviceConnection::platform)
            .or(() -> Optional.ofNullable(EnumUtils.getEnumIgnoreCase(DevicePlatform.class, name)))
            .filter(DevicePlatform::isAPhone)
            .isPresent();
    if (viewport.isSet() && isAPhone && !emulate) {
      throw viewport.wrong("left out, as only a desktop browser or an emulated phone has one");
    }
    return new DeviceSettings(
        name,
        get("base-url", globalBaseUrl).baseUrl(),
        emulate,
        Viewport.read(viewport),
        connection);
  }

  private Optional<DeviceConnection> connection(boolean emulate) {
    SettingValue app = get("app");
    boolean isSetUp =
        DevicePlatform.webDriverBrowser(name).isPresent()
            || CONNECTION_KEYS.stream().anyMatch(key -> get(key).isSet());
    // Emulation leaves a phone that is set up unused.
    if (!isSetUp || (emulate && (!get("appium-url").isSet() || app.isSet()))) {
      return Optional.empty();
    }
    JsonNode capabilities = CapabilitiesReader.read(get("capabilities", "{}"));
    DevicePlatform platform = emulate ? DevicePlatform.CHROMIUM : platform(capabilities);
    if (platform == DevicePlatform.HARMONYOS && !app.isSet()) {
      throw app.wrong("the app's bundle name, such as com.example.shop");
    }
    if (!platform.isAPhone() && app.isSet()) {
      throw app.wrong(
          "left out, as a desktop browser runs no installed app. A web app's address is the base-url");
    }
    List<String> ids = Stream.of(StringUtils.split(get("id").text(), ",;，；、 ")).distinct().toList();
    int sessions = get("sessions", platform.hasOneSession() ? "1" : "64").between(1, 64);
    if (!ids.isEmpty() && get("sessions").isSet()) {
      throw get("sessions").wrong("left out where ids are given, as each id is one phone");
    }
    List<String> slots = ids.isEmpty() ? Collections.nCopies(sessions, "") : ids;
    return Optional.of(
        new DeviceConnection(
            platform, server(platform), app.text(), capabilities.toString(), slots));
  }

  private String server(DevicePlatform platform) {
    SettingValue webDriver = get("webdriver-url");
    if (platform.isAWebDriverBrowser()) {
      if (get("appium-url").isSet()) {
        throw get("appium-url")
            .wrong(
                "left out, as this browser needs no Appium. A grid's address is the webdriver-url");
      }
      return webDriver.address("http://grid.example:4444", "http", "https");
    }
    if (webDriver.isSet()) {
      throw webDriver.wrong("left out, as it is only for Firefox, WebKit and Safari");
    }
    return platform == DevicePlatform.HARMONYOS
        ? get("hdc", "hdc").text()
        : get("appium-url", LOCAL_APPIUM).address(LOCAL_APPIUM, "http", "https");
  }

  private DevicePlatform platform(JsonNode capabilities) {
    String byName = name.equals(DeviceSettings.WEB) ? "chromium" : name;
    String implied =
        Stream.of(capabilities.path("platformName").asText(), byName)
            .filter(word -> EnumUtils.isValidEnumIgnoreCase(DevicePlatform.class, word))
            .findFirst()
            .orElse("");
    SettingValue platform = get("platform", implied);
    String[] known =
        Stream.of(DevicePlatform.values()).map(DevicePlatform::key).toArray(String[]::new);
    if (!platform.isSet()) {
      throw new SettingsException(
          "The device %s has no platform. Set %s to one of %s."
              .formatted(name, platform.key(), String.join(", ", known)));
    }
    return DevicePlatform.valueOf(platform.oneOf(known).toUpperCase(Locale.ROOT));
  }
}
