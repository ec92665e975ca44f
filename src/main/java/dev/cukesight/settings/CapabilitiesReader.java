package dev.cukesight.settings;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.util.List;

/** Reads Appium capabilities, given as a JSON object or as the path of a file that holds one. */
final class CapabilitiesReader {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  /**
   * Appium passes over a name that it does not know. With one of these misspelt, a run would open
   * the wrong thing or erase the app's data.
   */
  private static final List<String> DECISIVE =
      List.of("platformName", "app", "appPackage", "bundleId", "udid", "noReset");

  private static final List<String> WRAPPERS =
      List.of("capabilities", "desiredCapabilities", "alwaysMatch", "firstMatch");

  private CapabilitiesReader() {}

  /** A wrong value is not repeated, as it may hold a device cloud's key. */
  static JsonNode read(SettingValue value) {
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
      boolean isAPath = value.text().matches("(?i)[^\"]*\\.json");
      trouble = isAPath ? "there is no file " + value.path() : "there is no such file";
    }
    throw value.refusal(
        "must be a JSON object, such as {\"deviceName\": \"Pixel 9\"}, or the path of a file that holds one, but %s."
            .formatted(trouble));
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
