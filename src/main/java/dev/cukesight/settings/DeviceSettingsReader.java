package dev.cukesight.settings;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the settings of named devices. */
final class DeviceSettingsReader {
  private static final String LOCAL_APPIUM = "http://127.0.0.1:4723";
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  /**
   * Appium passes over a name that it does not know. Without one of these, a run would open the
   * wrong thing or erase the app's data.
   */
  private static final List<String> DECISIVE =
      List.of("platformName", "app", "appPackage", "bundleId", "udid", "noReset");

  private static final List<String> WRAPPERS =
      List.of("capabilities", "desiredCapabilities", "alwaysMatch", "firstMatch");

  private final SettingValues values;
  private final String name;

  private DeviceSettingsReader(SettingValues values, String name) {
    this.values = values;
    this.name = name;
  }

  static List<DeviceSettings> read(SettingValues values, String globalBaseUrl) {
    return values.keys().stream()
        .map(SettingKeyResolver.DEVICE_KEY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .distinct()
        .map(name -> new DeviceSettingsReader(values, name).device(globalBaseUrl))
        .toList();
  }

  private SettingValues.Value get(String key, String byDefault) {
    return values.get("cukesight.device." + name + "." + key, byDefault);
  }

  private DeviceSettings device(String globalBaseUrl) {
    boolean emulate = get("emulate", "false").isTrue();
    return new DeviceSettings(
        name, SettingsReader.baseUrl(get("base-url", globalBaseUrl)), emulate, connection(emulate));
  }

  private Optional<DeviceConnection> connection(boolean emulate) {
    if (Stream.of("platform", "appium-url", "hdc", "app", "capabilities", "id", "sessions")
            .allMatch(key -> get(key, "").text().isEmpty())
        // To emulate a phone that is set up is to do without it.
        || (emulate
            && (get("appium-url", "").text().isEmpty() || !get("app", "").text().isEmpty()))) {
      return Optional.empty();
    }
    JsonNode capabilities = capabilities();
    DevicePlatform platform = emulate ? DevicePlatform.CHROMIUM : platform(capabilities);
    if (platform == DevicePlatform.HARMONYOS && get("app", "").text().isEmpty()) {
      throw get("app", "").wrong("the app's bundle name, such as com.example.shop");
    }
    if (platform == DevicePlatform.CHROMIUM && !get("app", "").text().isEmpty()) {
      throw get("app", "")
          .wrong(
              "left out, as Chromium runs no installed app. A web app's address is the base-url");
    }
    List<String> ids =
        Stream.of(StringUtils.split(get("id", "").text(), ",;，；、 ")).distinct().toList();
    int sessions = get("sessions", platform == DevicePlatform.CHROMIUM ? "64" : "1").between(1, 64);
    if (!ids.isEmpty() && !get("sessions", "").text().isEmpty()) {
      throw get("sessions", "").wrong("left out where ids are given, as each id is one phone");
    }
    return Optional.of(
        new DeviceConnection(
            platform,
            platform == DevicePlatform.HARMONYOS
                ? get("hdc", "hdc").text()
                : get("appium-url", LOCAL_APPIUM).address(LOCAL_APPIUM, "http", "https"),
            get("app", "").text(),
            capabilities.toString(),
            ids.isEmpty() ? Collections.nCopies(sessions, "") : ids));
  }

  private DevicePlatform platform(JsonNode capabilities) {
    String implied =
        Stream.of(
                capabilities.path("platformName").asText(),
                name.equals(DeviceSettings.WEB) ? "chromium" : name)
            .filter(
                word ->
                    Stream.of(DevicePlatform.values())
                        .anyMatch(known -> known.name().equalsIgnoreCase(word)))
            .findFirst()
            .orElse("");
    SettingValues.Value platform = get("platform", implied);
    if (platform.text().isEmpty()) {
      throw new SettingsException(
          "The device %s has no platform. Set %s to android, ios, harmonyos or chromium."
              .formatted(name, platform.key()));
    }
    return DevicePlatform.valueOf(
        platform.oneOf("android", "ios", "harmonyos", "chromium").toUpperCase(Locale.ROOT));
  }

  /** A wrong value is not repeated, as it may hold a device cloud's key. */
  private JsonNode capabilities() {
    SettingValues.Value value = get("capabilities", "{}");
    boolean inline = value.text().startsWith("{");
    String trouble;
    try {
      JsonNode json = JSON.readTree(inline ? value.text() : TextFile.read(value.path()));
      if (json.isObject()) {
        json.fieldNames().forEachRemaining(field -> refuseTypo(value, field));
        return json;
      }
      trouble = "it holds no object";
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      String where =
          place == null
              ? ""
              : " at line %d, column %d".formatted(place.getLineNr(), place.getColumnNr());
      trouble =
          e instanceof MismatchedInputException
              ? "a name is given twice, or text follows the object," + where
              : "the JSON goes wrong%s. Write it with straight double quotes around each name and text, no comments, and no comma after the last item"
                  .formatted(where);
    } catch (TextFile.WrongEncoding e) {
      trouble = "in %s, %s".formatted(value.path(), e.getMessage());
    } catch (IOException e) {
      trouble =
          value.text().matches("(?i)[^\"]*\\.json")
              ? "there is no file " + value.path()
              : "there is no such file";
    }
    throw new SettingsException(
        "The setting %s must be a JSON object, such as {\"deviceName\": \"Pixel 9\"}, or the path of a file that holds one, but %s."
            .formatted(value.key(), trouble));
  }

  private static void refuseTypo(SettingValues.Value capabilities, String field) {
    if (WRAPPERS.contains(field)) {
      throw new SettingsException(
          "The setting %s has its capabilities inside \"%s\". Write them at the top of the object."
              .formatted(capabilities.key(), field));
    }
    String typed = field.replaceFirst("^appium:", "");
    for (String known : DECISIVE) {
      if (known.equalsIgnoreCase(typed) && !known.equals(typed)) {
        throw new SettingsException(
            "The setting %s has \"%s\", which Appium would pass over. Write \"%s\"."
                .formatted(capabilities.key(), typed, known));
      }
    }
  }
}
