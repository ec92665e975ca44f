package dev.cukesight.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Makes a user's words safe for a file's name. */
@API(status = INTERNAL)
public final class FileNames {
  private FileNames() {}

  /** The start of the words in plain letters, ending in a hyphen; empty when they have none. */
  public static String prefixFor(String words) {
    String name =
        StringUtils.strip(
            StringUtils.left(words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), 50),
            "-");
    return name.isEmpty() ? "" : name + "-";
  }
}
