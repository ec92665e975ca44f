package dev.cukesight.glue;

import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.util.Optional;
import java.util.Properties;

/**
 * Stops the features of a project whose Cucumber will not do, before a missing class stops them.
 */
final class CucumberVersion {
  static final String OLDEST = "7.11";
  private static final Optional<String> REFUSAL = refusal();

  private CucumberVersion() {}

  static boolean isSupported() {
    return REFUSAL.isEmpty();
  }

  static void require() {
    if (REFUSAL.isPresent()) {
      throw new SettingsException(REFUSAL.get());
    }
  }

  private static Optional<String> refusal() {
    Optional<String> core = versionOf("cucumber-core");
    if (core.filter(CucumberVersion::isOlder).isPresent()) {
      return Optional.of(
          "Cukesight needs Cucumber %s or later, and this project has %s. Raise the version of cucumber-bom, or of each io.cucumber dependency."
              .formatted(OLDEST, core.get()));
    }
    if (CucumberVersion.class.getResource("/io/cucumber/java/en/Given.class") == null) {
      return Optional.of(
          "Cukesight needs io.cucumber:cucumber-java. Add it in the version of your other io.cucumber dependencies.");
    }
    return Optional.empty();
  }

  private static boolean isOlder(String version) {
    return Version.parse(version).compareTo(Version.parse(OLDEST)) < 0;
  }

  /** Empty where a repackaged jar does not say. */
  private static Optional<String> versionOf(String artifactId) {
    Properties about = new Properties();
    try (InputStream file =
        CucumberVersion.class.getResourceAsStream(
            "/META-INF/maven/io.cucumber/" + artifactId + "/pom.properties")) {
      if (file != null) {
        about.load(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.ofNullable(about.getProperty("version"));
  }
}
