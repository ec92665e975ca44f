package dev.cukesight.glue;

import static java.util.stream.Collectors.joining;

import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * Stops the features of a build that has chosen too old a library, before a missing method stops
 * them. OlderLibrariesTest holds the code to these versions.
 */
final class LibraryVersions {
  static final String OLDEST_CUCUMBER = "7.11";
  private static final Optional<String> REFUSAL = refusal();

  private LibraryVersions() {}

  static boolean isSupported() {
    return REFUSAL.isEmpty();
  }

  static void require() {
    if (REFUSAL.isPresent()) {
      throw new SettingsException(REFUSAL.get());
    }
  }

  private static Optional<String> refusal() {
    Optional<String> cucumber = tooOld("io.cucumber", "cucumber-core", OLDEST_CUCUMBER);
    if (cucumber.isPresent()) {
      return Optional.of(
          cucumber.get()
              + " Raise the version of cucumber-bom, or of each io.cucumber dependency.");
    }
    if (LibraryVersions.class.getResource("/io/cucumber/java/en/Given.class") == null) {
      return Optional.of(
          "Cukesight needs io.cucumber:cucumber-java. Add it in the version of your other io.cucumber dependencies.");
    }
    String others =
        Stream.of(
                tooOld("org.apache.commons", "commons-lang3", "3.17"),
                tooOld("com.fasterxml.jackson.core", "jackson-databind", "2.18"),
                tooOld("com.samskivert", "jmustache", "1.16"))
            .flatMap(Optional::stream)
            .collect(joining(" "));
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(
            others
                + " Raise those versions. Spring Boot has them from 3.4 on; before, it takes them from the properties commons-lang3.version, jackson-bom.version and jmustache.version.");
  }

  private static Optional<String> tooOld(String group, String artifact, String oldest) {
    return versionOf(group + "/" + artifact)
        .filter(version -> Version.parse(version).compareTo(Version.parse(oldest)) < 0)
        .map(
            version ->
                "Cukesight needs %s %s or later, and this project has %s."
                    .formatted(artifact, oldest, version));
  }

  /** Empty where a repackaged jar does not say. */
  private static Optional<String> versionOf(String library) {
    Properties about = new Properties();
    try (InputStream file =
        LibraryVersions.class.getResourceAsStream(
            "/META-INF/maven/" + library + "/pom.properties")) {
      if (file != null) {
        about.load(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.ofNullable(about.getProperty("version"));
  }
}
