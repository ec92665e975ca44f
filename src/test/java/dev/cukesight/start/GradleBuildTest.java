package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.device.Executables;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Quick;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code init} in Gradle projects, and real builds with what it says to add. */
@Tag("slow")
class GradleBuildTest {
  private static final Path CACHE =
      Path.of(System.getProperty("user.home"), ".cache", "cukesight-tests", "gradle-home");

  @TempDir Path project;

  @Test
  void aKotlinBuildGetsAnExampleAndRunsItEachTime() throws Exception {
    followInit("build.gradle.kts", "plugins { java }\nrepositories { mavenCentral() }\n");
    String smoke = "-Dcucumber.filter.tags=@smoke";

    Launched build = gradle(smoke).exited(0);
    assertThat(build.scenarios()).singleElement().matches(Launched.Scenario::passed);
    assertThat(build.reports().resolve("index.html"))
        .content()
        .contains("Adding a product is confirmed");

    // The app breaks, and nothing that Gradle watches has changed.
    Files.writeString(
        project.resolve("cukesight.properties"),
        "cukesight.demo.bugs=red-toast\ncukesight.timeout=1s\n",
        StandardOpenOption.APPEND);
    assertThat(gradle(smoke).exited(1).output()).contains("a toast in red", "1 failed");
    assertThat(Launched.cli(project, "init").exited(0).output())
        .contains("Your build.gradle.kts names this version already.");
  }

  @Test
  void aGroovyBuildKeepsItsOwnCucumberAndJunit() throws Exception {
    FileUtils.copyDirectory(
        new File("src/test/resources/dev/cukesight/start/existing/src"),
        project.resolve("src").toFile());
    followInit(
        "build.gradle",
        """
        plugins { id 'java' }
        repositories { mavenCentral() }
        dependencies {
            testImplementation platform('io.cucumber:cucumber-bom:7.11.0')
            testImplementation platform('org.junit:junit-bom:5.9.2')
            testImplementation 'io.cucumber:cucumber-java', 'io.cucumber:cucumber-junit-platform-engine'
            testImplementation 'org.junit.platform:junit-platform-suite'
            testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
        }
        test {
            useJUnitPlatform()
            doFirst { println classpath.files*.name }
        }
        """);
    assertThat(project.resolve("features")).doesNotExist();

    Launched build = gradle("-Dcukesight.base-url=demo:/", "-Dcukesight.shard=1/1").exited(0);

    assertThat(build.output())
        .contains("cucumber-core-7.11.0.jar", "junit-platform-engine-1.9.2.jar");
    assertThat(build.reports().resolve("index.html")).content().contains("Their step beside ours");
    assertThat(build.reports().resolve("junit.xml"))
        .content()
        .contains("tests=\"1\"", "failures=\"0\"");
  }

  @Test
  void theRootOfSeveralModulesIsLeftAsItIs() throws Exception {
    Files.writeString(project.resolve("settings.gradle"), "include 'app'");

    assertThat(Launched.cli(project, "init").exited(2).output())
        .contains("Name the folder of the module");
    assertThat(project.toFile().list()).containsOnly("settings.gradle", "output.txt");
  }

  private void followInit(String file, String theirs) throws Exception {
    assumeTrue(
        Boolean.getBoolean("gradle") || Executables.onPath("gradle").isPresent(),
        "Gradle is not installed");
    Path script = Files.writeString(project.resolve(file), theirs);

    String advice = Launched.cli(project, "init").exited(0).output();

    assertThat(script).hasContent(theirs);
    assertThat(project.resolve("pom.xml")).doesNotExist();
    String snippet = StringUtils.substringAfter(advice, "Add this to your " + file + ":");
    Files.writeString(script, theirs + snippet.replaceAll("(?m)^\\S.*$", ""));
  }

  /** The JVM that Gradle starts for the build ends with it. */
  private Launched gradle(String... options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                "gradle",
                "--no-daemon",
                "--console=plain",
                "--gradle-user-home=" + CACHE,
                "test",
                "-Dcukesight.browser=" + Quick.browser()));
    command.addAll(List.of(options));
    return Launched.process(project, project, command);
  }
}
