package dev.cukesight.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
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

  /** The first of stem.ext, stem-2.ext and so on that the folder does not have. */
  public static Path firstFree(Path folder, String stem, String extension) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> folder.resolve(stem + (number == 1 ? "" : "-" + number) + extension))
        .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }
}
