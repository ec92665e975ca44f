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
    // Not among the tests' resources: with no target/classes, the compiler plugin warns of an I/O
    // error.
    Map<String, String> files = tests("src/main/resources");
    files.put(".github/workflows/features.yml", text("features.yml"));
    files.put(".gitignore", text("gitignore"));
    files.put(POM, text(POM));
    return files;
  }

  /** What runs the features in any build. */
  Map<String, String> tests(String resources) {
    Map<String, String> files = new LinkedHashMap<>();
    // The example is about the demo shop, and our settings would hide those in features/.
    if (Stream.of(SETTINGS, "features/" + SETTINGS).map(folder::resolve).noneMatch(Files::exists)) {
      files.put(EXAMPLE, text("cart.feature"));
      files.put(SETTINGS, text(SETTINGS).replace("@MODEL@", ModelSettings.SUGGESTED));
    }
    files.put("src/test/java/acceptance/RunFeaturesTest.java", text("RunFeaturesTest.java.txt"));
    files.put(resources + "/junit-platform.properties", text("junit-platform.properties"));
    return files;
  }

  String snippet(String template) {
    return text(template).indent(4).replaceAll("(?m)^ +$", "").stripTrailing();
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
      case "repository", "dependency" -> snippet(name + ".xml");
      case "gradle-test" -> snippet(name + ".txt");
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
