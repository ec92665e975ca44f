package dev.cukesight.settings;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads a setting that is a JSON object, or the path of a file that holds one. */
final class JsonObjectReader {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

  private JsonObjectReader() {}

  /** A wrong value is not repeated, as it may hold a key. */
  static JsonNode read(SettingValue value, String example) {
    boolean inline = value.text().startsWith("{");
    String trouble;
    try {
      JsonNode json = JSON.readTree(inline ? value.text() : TextFile.read(Path.of(value.text())));
      if (json.isObject()) {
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
    } catch (InvalidPathException e) {
      trouble = "there is no such file";
    }
    throw value.refusal(
        "must be a JSON object, such as %s, or the path of a file that holds one, but %s."
            .formatted(example, trouble));
  }
}
