package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apiguardian.api.API;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Stops a project that pins an older Cucumber with the reason, before a missing class stops it. */
@API(status = INTERNAL)
public final class CucumberVersion implements LauncherSessionListener {
  private static final String OLDEST = "8.1";

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    List<String> older = new ArrayList<>();
    for (String part :
        List.of("cucumber-core", "cucumber-java", "cucumber-junit-platform-engine")) {
      versionOf(part)
          .filter(CucumberVersion::isOlder)
          .ifPresent(old -> older.add(part + " " + old));
    }
    if (!older.isEmpty()) {
      throw new SettingsException(
          "Cukesight needs Cucumber %s or later, and this project has %s. Raise the version of cucumber-bom, or of each io.cucumber dependency, to %s.0. That Cucumber needs JUnit 6."
              .formatted(OLDEST, String.join(", ", older), OLDEST));
    }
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
