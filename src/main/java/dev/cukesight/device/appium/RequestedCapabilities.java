package dev.cukesight.device.appium;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.secrets.CredentialNames;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.store.ClasspathResources;
import io.appium.java_client.remote.options.BaseOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.ImmutableCapabilities;

/**
 * The capabilities that a session is asked for: the platform's, the adapter's over those, and the
 * user's over all. Objects are merged, lists are joined, and a null takes a key away.
 */
final class RequestedCapabilities {
  /** A slow model may think for minutes between two commands, and another device may be in use. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(30);

  /**
   * A first start builds WebDriverAgent. Two tries fit into the time that a session's start gets.
   */
  private static final Duration AGENT_LAUNCH = Duration.ofMinutes(4);

  private static final int FIRST_AGENT_PORT = 8100;
  private static final int FIRST_VIDEO_PORT = 9100;

  private final ObjectNode all = none();

  RequestedCapabilities(DeviceConfig config, ObjectNode ours) {
    merge(all, prefixed(ofThePlatform(config)));
    merge(all, prefixed(ours));
    merge(all, users(config.connection()));
  }

  static ObjectNode none() {
    return AppiumSession.JSON.createObjectNode();
  }

  /** An adapter's fixed capabilities or settings, from a JSON resource. */
  static ObjectNode preset(String resource) {
    return parse(ClasspathResources.text(RequestedCapabilities.class, resource));
  }

  /** The user's capabilities alone, each with its vendor's prefix. */
  static ObjectNode users(DeviceConnection connection) {
    return prefixed(parse(StringUtils.defaultIfBlank(connection.capabilities(), "{}")));
  }

  private static ObjectNode parse(String json) {
    try {
      if (AppiumSession.JSON.readTree(json) instanceof ObjectNode given) {
        return given;
      }
    } catch (JsonProcessingException e) {
      // The parser's own message would quote the text, which may hold a key.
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

  Capabilities all() {
    return new ImmutableCapabilities(asMap(all));
  }

  static Map<String, Object> asMap(ObjectNode json) {
    return AppiumSession.JSON.convertValue(json, new TypeReference<>() {});
  }

  /** The value at a JSON pointer, such as "/goog:chromeOptions/args". */
  JsonNode at(String pointer) {
    return all.at(pointer);
  }

  /** One of Appium's own capabilities, by its name without the prefix. */
  JsonNode get(String name) {
    return at("/appium:" + name);
  }

  /** One of the driver's settings, in either of the two forms that the capabilities may give it. */
  JsonNode setting(String name) {
    JsonNode grouped = get("settings/" + name);
    return grouped.isMissingNode() ? get("settings[" + name + "]") : grouped;
  }

  /** The values that look like a device cloud's keys. */
  List<String> secrets() {
    return secretsIn(all);
  }

  private static List<String> secretsIn(JsonNode node) {
    List<String> secrets = new ArrayList<>();
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      boolean isSecret = field.getValue().isTextual() && CredentialNames.isSetting(field.getKey());
      secrets.addAll(isSecret ? List.of(field.getValue().asText()) : secretsIn(field.getValue()));
    }
    return secrets;
  }

  private static ObjectNode ofThePlatform(DeviceConfig config) {
    DevicePlatform platform = config.connection().platform();
    if (platform.isAWebDriverBrowser()) {
      return none();
    }
    ObjectNode basics = none().put("newCommandTimeout", LONGEST_SILENCE.toSeconds());
    switch (platform) {
      case ANDROID -> basics.put("platformName", "Android").put("automationName", "UiAutomator2");
      case IOS -> basics.put("platformName", "iOS").put("automationName", "XCUITest");
      default -> basics.put("platformName", desktopName()).put("automationName", "Chromium");
    }
    if (!config.id().isEmpty() && platform != DevicePlatform.CHROMIUM) {
      basics.put("udid", config.id());
    }
    if (platform == DevicePlatform.IOS) {
      basics.put("wdaLaunchTimeout", AGENT_LAUNCH.toMillis());
      // UiAutomator2 finds a free port for each phone. XCUITest has to be told.
      int place = placeAmongIosDevices(config);
      if (place > 0) {
        basics.put("wdaLocalPort", FIRST_AGENT_PORT + place);
        basics.put("mjpegServerPort", FIRST_VIDEO_PORT + place);
      }
    }
    return basics;
  }

  /** Counts across all names. A device with no id on another machine is a cloud's, and has none. */
  private static int placeAmongIosDevices(DeviceConfig config) {
    return config.settings().devices().stream()
        .sorted(Comparator.comparing(DeviceSettings::name))
        .flatMap(device -> device.connection().stream())
        .filter(to -> to.platform() == DevicePlatform.IOS)
        .flatMap(
            to ->
                to.ids().stream()
                    .filter(id -> !id.isEmpty() || ChromeCapabilities.isOnThisMachine(to))
                    .map(id -> identityOf(to, id)))
        .distinct()
        .toList()
        .indexOf(identityOf(config.connection(), config.id()));
  }

  private static String identityOf(DeviceConnection connection, String id) {
    return id.isEmpty() ? connection.server() + connection.capabilities() : id;
  }

  private static String desktopName() {
    if (SystemUtils.IS_OS_MAC) {
      return "mac";
    }
    return SystemUtils.IS_OS_WINDOWS ? "windows" : "linux";
  }

  private static ObjectNode prefixed(ObjectNode given) {
    ObjectNode named = none();
    for (Map.Entry<String, JsonNode> field : given.properties()) {
      String key = field.getKey();
      if (key.equals("appium:options") && field.getValue() instanceof ObjectNode group) {
        named.setAll(prefixed(group));
      } else {
        // The client does not know that WebDriver has made userAgent a standard capability.
        named.set(key.equals("userAgent") ? key : BaseOptions.toW3cName(key), field.getValue());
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
