package dev.cukesight.glue;

import static java.util.stream.Collectors.joining;

import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor.Version;
import java.net.URI;
import java.net.URL;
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
    Optional<String> cucumber =
        tooOld("io.cucumber/cucumber-core", "io/cucumber/core/cli/Main", OLDEST_CUCUMBER);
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
                tooOld(
                    "org.apache.commons/commons-lang3",
                    "org/apache/commons/lang3/StringUtils",
                    "3.17"),
                tooOld(
                    "com.fasterxml.jackson.core/jackson-databind",
                    "com/fasterxml/jackson/databind/ObjectMapper",
                    "2.18"),
                tooOld("com.samskivert/jmustache", "com/samskivert/mustache/Mustache", "1.16"))
            .flatMap(Optional::stream)
            .collect(joining(" "));
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(
            others
                + " Raise those versions. Spring Boot has them from 3.4 on; before, it takes them from the properties commons-lang3.version, jackson-bom.version and jmustache.version.");
  }

  private static Optional<String> tooOld(String library, String itsClass, String oldest) {
    String artifact = library.substring(library.indexOf('/') + 1);
    return versionOf(library, itsClass)
        .filter(version -> Version.parse(version).compareTo(Version.parse(oldest)) < 0)
        .map(
            version ->
                "Cukesight needs %s %s or later, and this project has %s."
                    .formatted(artifact, oldest, version));
  }

  /**
   * Read from the jar that has the class, since Cucumber 7 carries the description of a Jackson
   * that it has repackaged. Empty where that jar does not say.
   */
  static Optional<String> versionOf(String library, String itsClass) {
    URL file = LibraryVersions.class.getResource("/" + itsClass + ".class");
    if (file == null) {
      return Optional.empty();
    }
    String beside =
        file.toString()
            .replace(itsClass + ".class", "META-INF/maven/" + library + "/pom.properties");
    Properties about = new Properties();
    try (InputStream text = URI.create(beside).toURL().openStream()) {
      about.load(text);
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
    return Optional.ofNullable(about.getProperty("version"));
  }
}
