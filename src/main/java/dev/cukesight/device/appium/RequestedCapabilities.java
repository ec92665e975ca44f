package dev.cukesight.device.appium;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.ImmutableCapabilities;

/**
 * The capabilities that a session is asked for: the platform's, an adapter's over them, and the
 * user's over all. Objects are merged and lists are joined, and a null takes a key away.
 */
final class RequestedCapabilities {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Set<String> STANDARD =
      Set.of(
          "acceptInsecureCerts",
          "browserName",
          "browserVersion",
          "pageLoadStrategy",
          "platformName",
          "proxy",
          "setWindowRect",
          "strictFileInteractability",
          "timeouts",
          "unhandledPromptBehavior",
          "userAgent",
          "webSocketUrl");
  private static final Pattern SECRET = Pattern.compile("(?i).*(key|token|password|secret)");

  /** A slow model may think for minutes between two commands, and another device may be in use. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);

  private static final int FIRST_AGENT_PORT = 8100;
  private static final int FIRST_VIDEO_PORT = 9100;

  private final ObjectNode all = JSON.createObjectNode();

  RequestedCapabilities(DeviceConfig deviceConfig, Map<String, ?> ours) {
    merge(all, prefixed(platforms(deviceConfig)));
    merge(all, prefixed(JSON.valueToTree(ours)));
    merge(all, users(deviceConfig.connection()));
  }

  /** The user's alone, each with its vendor's prefix. */
  static ObjectNode users(DeviceConnection connection) {
    try {
      if (JSON.readTree(StringUtils.defaultIfBlank(connection.capabilities(), "{}"))
          instanceof ObjectNode given) {
        return prefixed(given);
      }
    } catch (JsonProcessingException e) {
      // The parser's own words would quote the text, which may hold a key.
    }
    throw new StepUndecided(
        "Could not read the device's capabilities.",
        "they are not a JSON object",
        "write them like this: {\"platformVersion\": \"15\"}");
  }

  /** Whether the connection or the user's capabilities say which app to run. */
  static boolean nameAnApp(DeviceConnection connection) {
    return !connection.app().isEmpty()
        || Stream.of("appium:app", "appium:appPackage", "appium:bundleId")
            .anyMatch(users(connection)::hasNonNull);
  }

  /** Whether they give the app as something to install, and not only by its id. */
  static boolean nameAFile(DeviceConnection connection) {
    return (!connection.app().isEmpty() && !connection.appIsAnId())
        || users(connection).hasNonNull("appium:app");
  }

  Capabilities capabilities() {
    return new ImmutableCapabilities(
        JSON.convertValue(all, new TypeReference<Map<String, Object>>() {}));
  }

  /** What is at a JSON pointer, such as "/appium:udid". */
  JsonNode at(String pointer) {
    return all.at(pointer);
  }

  /** The values that look like a device cloud's keys. */
  List<String> secrets() {
    return secretsIn(all).toList();
  }

  private static Stream<String> secretsIn(JsonNode node) {
    return node.properties().stream()
        .flatMap(
            field ->
                field.getValue().isTextual() && SECRET.matcher(field.getKey()).matches()
                    ? Stream.of(field.getValue().asText())
                    : secretsIn(field.getValue()));
  }

  private static ObjectNode platforms(DeviceConfig deviceConfig) {
    DeviceConnection connection = deviceConfig.connection();
    ObjectNode basics =
        JSON.createObjectNode().put("newCommandTimeout", LONGEST_SILENCE.toSeconds());
    switch (connection.platform()) {
      case ANDROID -> basics.put("platformName", "Android").put("automationName", "UiAutomator2");
      case IOS -> basics.put("platformName", "iOS").put("automationName", "XCUITest");
      default ->
          basics
              .put(
                  "platformName",
                  SystemUtils.IS_OS_MAC ? "mac" : SystemUtils.IS_OS_WINDOWS ? "windows" : "linux")
              .put("automationName", "Chromium");
    }
    if (!deviceConfig.id().isEmpty() && connection.platform() != DevicePlatform.CHROMIUM) {
      basics.put("udid", deviceConfig.id());
    }
    // UiAutomator2 finds a free port for each phone. XCUITest has to be told.
    int place = connection.ids().indexOf(deviceConfig.id());
    if (connection.platform() == DevicePlatform.IOS && place > 0) {
      basics
          .put("wdaLocalPort", FIRST_AGENT_PORT + place)
          .put("mjpegServerPort", FIRST_VIDEO_PORT + place);
    }
    return basics;
  }

  private static ObjectNode prefixed(ObjectNode given) {
    ObjectNode named = JSON.createObjectNode();
    for (Map.Entry<String, JsonNode> field : given.properties()) {
      String key = field.getKey();
      if (key.equals("appium:options") && field.getValue() instanceof ObjectNode group) {
        named.setAll(prefixed(group));
      } else {
        named.set(
            key.contains(":") || STANDARD.contains(key) ? key : "appium:" + key, field.getValue());
      }
    }
    return named;
  }

  private static void merge(ObjectNode under, ObjectNode over) {
    for (Map.Entry<String, JsonNode> field : over.properties()) {
      JsonNode old = under.path(field.getKey());
      if (field.getValue().isNull()) {
        under.remove(field.getKey());
      } else if (old instanceof ObjectNode inner && field.getValue() instanceof ObjectNode more) {
        merge(inner, more);
      } else if (old instanceof ArrayNode list && field.getValue() instanceof ArrayNode more) {
        list.addAll(more);
      } else {
        under.set(field.getKey(), field.getValue());
      }
    }
  }
}
