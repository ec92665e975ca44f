package dev.cukesight.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Reads Appium capabilities, given as a JSON object or as the path of a file that holds one. */
final class CapabilitiesReader {
  /**
   * Appium passes over a name that it does not know. With one of these misspelt, a run would open
   * the wrong thing or erase the app's data.
   */
  private static final List<String> DECISIVE =
      List.of("platformName", "app", "appPackage", "bundleId", "udid", "noReset");

  private static final List<String> WRAPPERS =
      List.of("capabilities", "desiredCapabilities", "alwaysMatch", "firstMatch");

  private CapabilitiesReader() {}

  static JsonNode read(SettingValue value) {
    JsonNode json = JsonObjectReader.read(value, "{\"deviceName\": \"Pixel 9\"}");
    json.fieldNames().forEachRemaining(field -> refuseTypo(value, field));
    return json;
  }

  private static void refuseTypo(SettingValue capabilities, String field) {
    if (WRAPPERS.contains(field)) {
      throw capabilities.refusal(
          "has its capabilities inside \"%s\". Write them at the top of the object."
              .formatted(field));
    }
    String typed = field.replaceFirst("^appium:", "");
    for (String known : DECISIVE) {
      if (known.equalsIgnoreCase(typed) && !known.equals(typed)) {
        throw capabilities.refusal(
            "has \"%s\", which Appium would pass over. Write \"%s\".".formatted(typed, known));
      }
    }
  }
}
