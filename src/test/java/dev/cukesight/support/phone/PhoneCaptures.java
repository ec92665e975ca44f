package dev.cukesight.support.phone;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Page sources and screenshots of real phones. */
public final class PhoneCaptures {
  private static final Path FOLDER = Path.of("../shared/device-captures");

  private PhoneCaptures() {}

  /** A file or folder among them. Skips the test where they are absent. */
  public static Path at(String name) {
    assumeTrue(
        Files.isDirectory(FOLDER), FOLDER + " is kept outside the repository, and is not here");
    return FOLDER.resolve(name);
  }
}
