package dev.cukesight.device.phone;

import static java.util.stream.Collectors.toMap;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Each platform's codes for the keys that the UI Events standard names. */
@API(status = INTERNAL)
public enum KeyCodeTable {
  ANDROID(1),
  HARMONYOS(2);

  private static final Map<String, String[]> ROWS_BY_KEY =
      ClasspathResources.lines(KeyCodeTable.class, "key-codes.txt").stream()
          .map(StringUtils::split)
          .collect(toMap(row -> row[0], row -> row));

  private final int column;

  KeyCodeTable(int column) {
    this.column = column;
  }

  /** The codes of a key or a chord such as "Control+a". Empty if the platform lacks any. */
  public List<String> codesOf(String chord) {
    List<String> found =
        Stream.of(chord.toLowerCase(Locale.ROOT).split("\\+", -1))
            .map(ROWS_BY_KEY::get)
            .map(row -> row == null ? "-" : row[column])
            .toList();
    return found.contains("-") ? List.of() : found;
  }
}
