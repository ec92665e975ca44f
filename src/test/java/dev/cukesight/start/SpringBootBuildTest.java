package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import dev.cukesight.support.Quick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cucumber 7 and JUnit 5 under Spring Boot 3's parent, beside a unit test and Spring glue. */
@Tag("slow")
class SpringBootBuildTest {
  private static final String UNIT_TEST_PASSED =
      "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, .* in team.CatalogueTest";

  @TempDir static Path scratch;
  private static Path project;
  private static Maven maven;

  @BeforeAll
  static void addCukesight() throws Exception {
    project = TeamProject.afterInit("boot", scratch);
    Files.writeString(project.resolve("cukesight.properties"), "cukesight.base-url=demo:/");
    maven = new Maven(scratch);
  }

  @AfterAll
  static void forgetTheLibraries() throws IOException {
    maven.close();
  }

  @Test
  void theBuildPassesAndWritesAReportThatTheCommandLineReads() throws Exception {
    try (Endpoint model = Endpoint.passing(claim -> true)) {
      Launched build =
          build(
                  "-Dcukesight.tags=@passes -Dcukesight.model=scripted -Dcukesight.model.url="
                      + model.url())
              .exited(0);

      assertThat(build.output())
          .containsPattern(UNIT_TEST_PASSED)
          .containsOnlyOnce("1 scenario: 1 passed");
      assertThat(model.requests.get(0).claims()).contains("The screen shows: a friendly shop");
      assertThat(build.reports().resolve("index.html"))
          .content()
          .contains("Their bean beside our steps", "a friendly shop");
      assertThat(build.reports().resolve("junit.xml"))
          .content()
          .contains("<testsuite name=\"Cukesight\"", "Their bean beside our steps");
      assertThat(project.resolve("target/theirs.json")).isNotEmptyFile();
    }
    assertThat(Launched.cli(project, "report", "reports").exited(0).scenarios())
        .singleElement()
        .matches(Launched.Scenario::passed);
  }

  @Test
  void aFailedScenarioFailsTheBuildEvenUnderTheSurefireThatCountsNone() throws Exception {
    assertThat(
            build(
                    "-Dcukesight.tags=@fails -Dcukesight.timeout=1s -Dmaven-surefire-plugin.version=3.5.3")
                .exited(1)
                .output())
        .contains("1 scenario: 0 passed, 1 failed, 0 undecided", "The features did not pass")
        .containsPattern(UNIT_TEST_PASSED);
  }

  @Test
  void anUndecidedScenarioFailsTheBuild() throws Exception {
    assertThat(build("-Dcukesight.tags=@undecided").exited(1).output())
        .contains("1 scenario: 0 passed, 0 failed, 1 undecided", "Failures: 0, Errors: 1");
  }

  @Test
  void aCucumberThatIsTooOldStopsTheFeaturesAlone() throws Exception {
    assertThat(build("-Dcucumber.version=7.10.1").exited(1).output())
        .contains("Cukesight needs cucumber-core 7.11 or later, and this project has 7.10.1")
        .containsPattern(UNIT_TEST_PASSED);
    build("-Dcucumber.version=7.10.1 -Dtest=CatalogueTest").exited(0);
  }

  private static Launched build(String options) throws Exception {
    return maven.test(project, options + " -Dcukesight.browser=" + Quick.browser());
  }
}
