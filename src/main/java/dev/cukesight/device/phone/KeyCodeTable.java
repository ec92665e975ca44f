package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Each platform's codes for the keys that the UI Events standard names. */
@API(status = INTERNAL)
public enum KeyCodeTable {
  ANDROID(1),
  HARMONYOS(2);

  private final Properties codes = new Properties();

  KeyCodeTable(int column) {
    for (String line : ClasspathResources.lines(KeyCodeTable.class, "key-codes.txt")) {
      String[] row = StringUtils.split(line);
      codes.setProperty(row[0], row[column]);
    }
  }

  /**
   * The codes of a key, or of a chord such as "Control+a". Empty if the platform lacks one of them.
   */
  public List<String> codesOf(String chord) {
    List<String> found =
        Stream.of(chord.toLowerCase(Locale.ROOT).split("\\+", -1))
            .map(name -> codes.getProperty(name, "-"))
            .toList();
    return found.contains("-") ? List.of() : found;
  }
}
