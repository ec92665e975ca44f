package dev.cukesight.settings;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the settings of named devices. */
final class DevicesReader {
  private static final String LOCAL_APPIUM = "http://127.0.0.1:4723";
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final Values values;
  private final String name;

  private DevicesReader(Values values, String name) {
    this.values = values;
    this.name = name;
  }

  static List<DeviceSettings> read(Values values, String globalBaseUrl) {
    return values.keys().stream()
        .map(KeyNames.DEVICE_KEY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .distinct()
        .map(name -> new DevicesReader(values, name).device(globalBaseUrl))
        .toList();
  }

  private Values.Value get(String key, String byDefault) {
    return values.get("cukesight.device." + name + "." + key, byDefault);
  }

  private DeviceSettings device(String globalBaseUrl) {
    boolean emulate = get("emulate", "false").isTrue();
    return new DeviceSettings(
        name, SettingsReader.baseUrl(get("base-url", globalBaseUrl)), emulate, connection(emulate));
  }

  private Optional<Connection> connection(boolean emulate) {
    if (Stream.of("platform", "appium-url", "hdc", "app", "capabilities", "id", "sessions")
            .allMatch(key -> get(key, "").text().isEmpty())
        // To emulate a phone that is set up is to do without it.
        || (emulate
            && (get("appium-url", "").text().isEmpty() || !get("app", "").text().isEmpty()))) {
      return Optional.empty();
    }
    JsonNode capabilities = capabilities();
    Platform platform = emulate ? Platform.CHROMIUM : platform(capabilities);
    if (platform == Platform.HARMONYOS && get("app", "").text().isEmpty()) {
      throw get("app", "").wrong("the app's bundle name, such as com.example.shop");
    }
    List<String> ids = Stream.of(StringUtils.split(get("id", "").text(), ", ")).distinct().toList();
    int sessions = get("sessions", platform == Platform.CHROMIUM ? "64" : "1").between(1, 64);
    if (!ids.isEmpty() && !get("sessions", "").text().isEmpty()) {
      throw get("sessions", "").wrong("left out where ids are given, as each id is one phone");
    }
    return Optional.of(
        new Connection(
            platform,
            platform == Platform.HARMONYOS
                ? get("hdc", "hdc").text()
                : get("appium-url", LOCAL_APPIUM).address(LOCAL_APPIUM, "http", "https"),
            get("app", "").text(),
            capabilities.toString(),
            ids.isEmpty() ? Collections.nCopies(sessions, "") : ids));
  }

  private Platform platform(JsonNode capabilities) {
    String implied =
        Stream.of(
                capabilities.path("platformName").asText(),
                name.equals(DeviceSettings.WEB) ? "chromium" : name)
            .filter(
                word ->
                    Stream.of(Platform.values())
                        .anyMatch(platform -> platform.name().equalsIgnoreCase(word)))
            .findFirst()
            .orElse("");
    return Platform.valueOf(
        get("platform", implied)
            .oneOf("android", "ios", "harmonyos", "chromium")
            .toUpperCase(Locale.ROOT));
  }

  /** A wrong value is not repeated, as it may hold a device cloud's key. */
  private JsonNode capabilities() {
    Values.Value value = get("capabilities", "{}");
    boolean inline = value.text().startsWith("{");
    String trouble;
    try {
      JsonNode json = inline ? JSON.readTree(value.text()) : JSON.readTree(value.path().toFile());
      if (json.isObject()) {
        return json;
      }
      trouble = "it holds no object";
    } catch (JsonProcessingException e) {
      trouble =
          "the JSON goes wrong at "
              + e.getLocation().offsetDescription()
              + "; its quotes must be straight ones";
    } catch (IOException e) {
      trouble = "there is no such file";
    }
    throw new SettingsException(
        "The setting %s must be a JSON object, such as {\"deviceName\": \"Pixel 9\"}, or the path of a file that holds one, but %s."
            .formatted(value.key(), trouble));
  }
}
