package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A team's build chooses the versions of our libraries: Spring Boot those of Jackson,
 * commons-lang3, Selenium, JUnit and more, and the team that of Cucumber. So our code may call only
 * what the oldest of them have.
 */
@Tag("slow")
class OlderLibrariesTest {
  private static final Path CLASSES = Path.of("target/classes");

  /**
   * The command line has libraries of its own, and the other two are reached only where they link.
   */
  private static final String EXEMPT =
      "dev/cukesight/(cli/|report/MergedReport).*"
          + "|.*CucumberJsonFile needs io/cucumber/jsonformatter/[\\w$]+"
          + "|.*CukesightHooks\\$OfScenario needs .*HookType";

  @TempDir static Path scratch;
  private static Path project;
  private static Maven maven;

  /** Such as a library's optional dependencies. */
  private static Set<Linkage.Fault> withOurOwnLibraries;

  @BeforeAll
  static void addCukesight() throws Exception {
    project = TeamProject.afterInit("boot", scratch);
    withOurOwnLibraries = faultsWith(System.getProperty("java.class.path"));
    maven = new Maven(scratch);
  }

  @AfterAll
  static void forgetTheLibraries() throws IOException {
    maven.close();
  }

  @ParameterizedTest
  @CsvSource({"3.4.0, 7.11.0", "3.5.9, 7.34.8"})
  void allThatWeCallIsThere(String boot, String cucumber) throws Exception {
    String libraries = librariesOf(boot, cucumber);
    assertThat(libraries).contains("spring-boot-" + boot, "cucumber-core-" + cucumber);

    assertThat(
            faultsWith(libraries).stream()
                .filter(fault -> !withOurOwnLibraries.contains(fault))
                .map(Linkage.Fault::toString)
                .filter(fault -> !fault.matches(EXEMPT))
                .sorted())
        .as("Call what Spring Boot %s and Cucumber %s have instead", boot, cucumber)
        .isEmpty();
  }

  @Test
  void anOlderSpringBootIsToldWhatToRaise() throws Exception {
    String java = Launched.commandLine().get(0);
    assertThat(
            maven
                .run(
                    project,
                    java,
                    "-cp",
                    librariesOf("3.2.12", "7.11.0"),
                    "io.cucumber.core.cli.Main",
                    "--glue",
                    "team",
                    "src")
                .exited(1)
                .output())
        .contains(
            "Cukesight needs commons-lang3 3.17 or later, and this project has 3.13.0.",
            "jackson-databind 2.18",
            "jmustache 1.16");
  }

  private static String librariesOf(String boot, String cucumber) throws Exception {
    String pom = Files.readString(project.resolve("pom.xml")).replace(">3.5.9<", ">" + boot + "<");
    Files.writeString(project.resolve("older.xml"), pom);
    maven
        .run(
            project,
            "mvn",
            "-B",
            "-q",
            "-f",
            "older.xml",
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
            "-Dmdep.outputFile=libraries.txt",
            "-Dcucumber.version=" + cucumber)
        .exited(0);
    return Files.readString(project.resolve("libraries.txt"));
  }

  private static Set<Linkage.Fault> faultsWith(String classPath) throws IOException {
    return Linkage.faultsOf(
        CLASSES, Stream.of(classPath.split(File.pathSeparator)).map(Path::of).toList());
  }
}
