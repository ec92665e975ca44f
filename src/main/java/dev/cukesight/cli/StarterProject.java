package dev.cukesight.cli;

import dev.cukesight.settings.ModelSettings;
import dev.cukesight.store.ClasspathResources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringSubstitutor;

/** The texts of a new project, from the templates in {@code starter/}. */
record StarterProject(Path folder, String version) {
  static final String POM = "pom.xml";
  static final String EXAMPLE = "features/cart.feature";
  private static final String SETTINGS = "cukesight.properties";

  /** By their paths in the project. The pom is last, as a folder that has one counts as done. */
  Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    // The example is about the demo shop, and our settings would hide those in features/.
    if (Stream.of(SETTINGS, "features/" + SETTINGS).map(folder::resolve).noneMatch(Files::exists)) {
      files.put(EXAMPLE, text("cart.feature"));
      files.put(SETTINGS, text(SETTINGS).replace("@MODEL@", ModelSettings.SUGGESTED));
    }
    files.put("src/test/java/acceptance/RunFeaturesTest.java", text("RunFeaturesTest.java.txt"));

    // Not among the tests' resources: with no target/classes, the compiler plugin warns of an I/O
    // error.
    files.put("src/main/resources/junit-platform.properties", text("junit-platform.properties"));
    files.put(".github/workflows/features.yml", text("features.yml"));
    files.put(".gitignore", text("gitignore"));
    files.put(POM, text(POM));
    return files;
  }

  String repository() {
    return text("repository.xml").indent(4).stripTrailing();
  }

  String dependency() {
    return text("dependency.xml").indent(4).stripTrailing();
  }

  private String text(String template) {
    return new StringSubstitutor(this::valueOf, "@{", "}", '@')
        .setDisableSubstitutionInValues(true)
        .replace(ClasspathResources.text(StarterProject.class, "starter/" + template));
  }

  private String valueOf(String name) {
    return switch (name) {
      case "project" -> artifactId();
      case "version" -> version;
      case "folder" -> VendoredMavenRepository.FOLDER;
      case "repository" -> repository();
      case "dependency" -> dependency();
      default -> BundledPom.versionOf(name);
    };
  }

  /** The folder's name, as far as Maven allows its characters. */
  private String artifactId() {
    String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    String id =
        StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    return StringUtils.defaultIfEmpty(StringUtils.strip(id, "-"), "features");
  }
}
