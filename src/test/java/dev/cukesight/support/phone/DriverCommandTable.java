package dev.cukesight.support.phone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.settings.DevicePlatform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The routes, "mobile:" commands, capabilities and settings that a real driver has. */
final class DriverCommandTable {
  private static final Set<String> STANDARD_CAPABILITIES =
      Set.of("platformName", "browserName", "pageLoadStrategy");

  /** Each line's first two words, and the rest. */
  private final Map<String, List<String>> entries;

  DriverCommandTable(DevicePlatform platform) {
    entries =
        text(platform)
            .lines()
            .map(line -> List.of(line.split(" ")))
            .collect(
                toMap(
                    words -> words.get(0) + " " + words.get(1),
                    words -> words.subList(2, words.size())));
  }

  static String driverOf(DevicePlatform platform) {
    return platform == DevicePlatform.ANDROID ? "uiautomator2" : "xcuitest";
  }

  static String text(DevicePlatform platform) {
    try (InputStream in =
        DriverCommandTable.class.getResourceAsStream(driverOf(platform) + ".txt")) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a route or a command. A real driver ignores an unknown argument, but this refuses it. */
  void checkCall(String name, JsonNode arguments, Set<String> tolerated) {
    List<String> takes = entries.get(name);
    if (takes == null) {
      throw WebDriverErrorReply.ofUnknown("unknown command", "The driver has no " + name);
    }
    for (String argument : takes) {
      if (!argument.endsWith("?") && !arguments.hasNonNull(argument)) {
        throw WebDriverErrorReply.ofUnknown("invalid argument", name + " needs " + argument);
      }
    }
    for (Map.Entry<String, JsonNode> given : arguments.properties()) {
      String key = given.getKey();
      if (!takes.contains(key) && !takes.contains(key + "?") && !tolerated.contains(key)) {
        throw WebDriverErrorReply.ofUnknown("invalid argument", name + " takes no " + key);
      }
    }
  }

  void checkCapabilities(JsonNode capabilities) {
    for (Map.Entry<String, JsonNode> given : capabilities.properties()) {
      String key = given.getKey();
      String name = key.replaceFirst("^appium:", "");
      // The server itself takes the settings out, and a device cloud its own options.
      if (name.equals("settings")) {
        checkSettings(given.getValue());
      } else if (!name.contains(":")) {
        List<String> type = entries.get("capability " + name);
        if (type == null || STANDARD_CAPABILITIES.contains(name) != name.equals(key)) {
          throw WebDriverErrorReply.ofUnknown(
              "invalid argument", "The driver has no capability " + key);
        }
        if (!type.isEmpty()
            && !given.getValue().getNodeType().name().equalsIgnoreCase(type.get(0))) {
          throw WebDriverErrorReply.ofUnknown(
              "invalid argument", key + " must be a " + type.get(0));
        }
      }
    }
  }

  void checkSettings(JsonNode settings) {
    for (Map.Entry<String, JsonNode> given : settings.properties()) {
      if (!entries.containsKey("setting " + given.getKey())) {
        throw WebDriverErrorReply.ofUnknown(
            "invalid argument", "The driver has no setting " + given.getKey());
      }
    }
  }
}
