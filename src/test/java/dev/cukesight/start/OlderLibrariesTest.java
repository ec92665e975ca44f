package dev.cukesight.start;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import dev.cukesight.support.Rig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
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
    String libraries =
        librariesOf(boot, "-Dcucumber.version=" + cucumber, "-Dselenium.version=4.43.0");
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
    assertThat(featuresWith(librariesOf("3.2.12")))
        .contains(
            "Cukesight needs commons-lang3 3.17 or later, and this project has 3.13.0.",
            "jackson-databind 2.18",
            "jmustache 1.16");
  }

  @Test
  void soIsOneThatNeedsItsSeleniumForAPhone() throws Exception {
    assertThat(featuresWith(librariesOf("3.5.9")))
        .contains(
            "needs Selenium 4.42 or later",
            "this project has Selenium 4.31.0",
            "set the property selenium.version");
  }

  private static String featuresWith(String libraries) throws Exception {
    Files.writeString(
        project.resolve("phone.feature"),
        "Feature: A phone\nScenario: Looking\nThen I see \"Orders\"\n");
    Files.writeString(
        project.resolve("cukesight.properties"),
        """
   cukesight.device=phone
   cukesight.device.phone.platform=android
   cukesight.device.phone.app=com.example.shop
        cukesight.device.phone.appium-url=%s
        """
            .formatted(Rig.SITE.url()));
    String java = Launched.commandLine().get(0);
    String withoutSpring =
        Stream.of(libraries.split(File.pathSeparator))
            .filter(jar -> !jar.contains("cucumber-spring"))
            .collect(joining(File.pathSeparator));
    return maven
        .run(
            project,
            java,
            "-cp",
            withoutSpring,
            "io.cucumber.core.cli.Main",
            "--glue",
            "team",
            "phone.feature")
        .exited(1)
        .output();
  }

  private static String librariesOf(String boot, String... options) throws Exception {
    String pom = Files.readString(project.resolve("pom.xml")).replace(">3.5.9<", ">" + boot + "<");
    Files.writeString(project.resolve("older.xml"), pom);
    String resolve =
        "mvn -B -q -f older.xml org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath"
            + " -Dmdep.outputFile=libraries.txt";
    maven.run(project, ArrayUtils.addAll(resolve.split(" "), options)).exited(0);
    return Files.readString(project.resolve("libraries.txt"));
  }

  private static Set<Linkage.Fault> faultsWith(String classPath) throws IOException {
    return Linkage.faultsOf(
        CLASSES, Stream.of(classPath.split(File.pathSeparator)).map(Path::of).toList());
  }
}
