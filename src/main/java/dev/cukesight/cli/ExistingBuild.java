package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A team's own Maven or Gradle build, and what it must be given to run Cukesight.
 *
 * @param file the name of its build file
 */
record ExistingBuild(String file, String text, boolean hasCucumber) {
  private static final Pattern CUCUMBER = Pattern.compile("\\b(io|libs(\\.bundles)?)\\.cucumber");

  static Optional<ExistingBuild> in(Path folder) throws IOException {
    Optional<String> file = firstIn(folder, StarterProject.POM, "build.gradle.kts", "build.gradle");
    if (file.isEmpty()) {
      if (firstIn(folder, "settings.gradle.kts", "settings.gradle").isPresent()) {
        throw new SettingsException(
            "%s is the root of a Gradle build, and has no build.gradle of its own. Name the folder of the module that is to run the features."
                .formatted(folder.toAbsolutePath().normalize()));
      }
      return Optional.empty();
    }
    // The encoding does not matter, as only ASCII is looked for.
    String text = Files.readString(folder.resolve(file.get()), ISO_8859_1);
    return Optional.of(
        new ExistingBuild(file.get(), text, CUCUMBER.matcher(text).find() || hasFeatures(folder)));
  }

  private static Optional<String> firstIn(Path folder, String... names) {
    return Stream.of(names)
        .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
        .findFirst();
  }

  /** A module may have its Cucumber from a parent pom or a plugin. */
  private static boolean hasFeatures(Path folder) throws IOException {
    Path sources = folder.resolve("src");
    if (!Files.isDirectory(sources)) {
      return false;
    }
    try (Stream<Path> files = Files.walk(sources)) {
      return files.anyMatch(file -> file.toString().endsWith(".feature"));
    }
  }

  boolean isGradle() {
    return !file.equals(StarterProject.POM);
  }

  boolean hasCukesight() {
    return text.contains("dev.cukesight");
  }

  String advice(StarterProject starter) {
    if (hasCukesight() && (isGradle() || text.contains(VendoredMavenRepository.FOLDER))) {
      return adviceOnTheVersion(starter);
    }
    String advice = isGradle() ? adviceForGradle(starter) : adviceForMaven(starter);
    return hasCucumber || hasCukesight()
        ? advice
        : advice
            + "\n\nThis brings Cucumber %s, which needs JUnit 5.14 or later. Under Spring Boot 3, set the property junit-jupiter.version to 5.14.4."
                .formatted(BundledPom.versionOf("cucumber-bom"));
  }

  private String adviceOnTheVersion(StarterProject starter) {
    return text.contains(starter.version())
        ? "Your %s names this version already.".formatted(file)
        : "To use it, set the version of dev.cukesight:cukesight in your %s to %s."
            .formatted(file, starter.version());
  }

  private String adviceForGradle(StarterProject starter) {
    String script = starter.snippet(hasCucumber ? "gradle-beside-cucumber.txt" : "gradle.txt");
    return "Add this to your %s:\n\n%s"
        .formatted(file, file.endsWith(".kts") ? script : script.replace("(group =", "(group:"));
  }

  private String adviceForMaven(StarterProject starter) {
    String repository =
        text.contains(VendoredMavenRepository.FOLDER)
            ? ""
            : "Add this to the <repositories> of your pom.xml:\n\n%s\n\n"
                .formatted(starter.snippet("repository.xml"));
    return repository
        + (hasCukesight()
            ? adviceOnTheVersion(starter)
            : "Add this to its <dependencies>:\n\n"
                + starter.snippet(
                    hasCucumber ? "dependency-beside-cucumber.xml" : "dependency.xml"));
  }
}
