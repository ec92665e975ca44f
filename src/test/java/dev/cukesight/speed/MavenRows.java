package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Playwright;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Maven;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** {@code mvn test} in the project that {@code init} writes, beside a JUnit test by hand. */
final class MavenRows {
  private static final String BY_HAND_DEPENDENCIES =
      """
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId><artifactId>playwright</artifactId>
          <version>%s</version><scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope>
        </dependency>
      </dependencies>
      <build>
      """;

  private MavenRows() {}

  /** An untimed pair comes first, which fetches the libraries. */
  static void add(Table table, Path folder, String url, int pairs) throws Exception {
    Path ours = folder.resolve("ours");
    Timed.cukesight(folder, List.of("init", "ours"));
    FileUtils.deleteDirectory(ours.resolve("features").toFile());
    try (Maven maven = new Maven(folder)) {
      for (int scenarios : List.of(1, 20)) {
        Path byHand = writeByHand(folder.resolve("by-hand-" + scenarios), ours, scenarios);
        Notes.writeFeature(ours, scenarios, 1);
        for (int pair = scenarios == 1 ? -1 : 0; pair < pairs; pair++) {
          Sample first = test(maven, ours, scenarios, List.of("-Dcukesight.base-url=" + url));
          Sample second = test(maven, byHand, scenarios, HandWrittenRun.properties(App.PAGES, url));
          if (pair >= 0) {
            String size = scenarios == 1 ? "1 scenario" : scenarios + " scenarios";
            table.add("`mvn test` of " + size + "; the same by hand", "none", first, second);
          }
        }
      }
    }
  }

  /** The project has our plugins, in the same versions. */
  private static Path writeByHand(Path project, Path ours, int scenarios) throws IOException {
    Files.writeString(
        Files.createDirectories(project.resolve("src/test/java")).resolve("ByHandTest.java"),
        ClasspathResources.text(MavenRows.class, "ByHandTest.java.txt")
            .replace("SCENARIOS", String.valueOf(scenarios)));
    String playwright = Playwright.class.getPackage().getImplementationVersion();
    Files.writeString(
        project.resolve("pom.xml"),
        Files.readString(ours.resolve("pom.xml"))
            .replaceFirst(
                "(?s)(?<=</dependencyManagement>).*?<build>",
                BY_HAND_DEPENDENCIES.formatted(playwright)));
    return project;
  }

  /** Each side compiles its one class. */
  private static Sample test(Maven maven, Path project, int scenarios, List<String> options)
      throws Exception {
    FileUtils.deleteDirectory(project.resolve("target").toFile());
    List<String> command =
        Stream.of(List.of("env"), maven.environment(), List.of("mvn", "-B", "test"), options)
            .flatMap(List::stream)
            .toList();
    Timed build = Timed.of(project, command, Map.of());
    assertThat(build.output()).contains("Tests run: " + scenarios + ", Failures: 0");
    return Sample.of(build.millis());
  }
}
