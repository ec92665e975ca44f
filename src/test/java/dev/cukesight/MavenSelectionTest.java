package dev.cukesight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import dev.cukesight.support.Quick;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Selects scenarios in Maven's several ways, with a bug planted in the shop: in this build, and in
 * the project that {@code init} writes. All but the likeliest to break need {@code -Dbuilds=true}.
 */
@Tag("slow")
class MavenSelectionTest {
  private static final String BY_ITS_LINE =
      "-Dcucumber.features=features/cart.feature:8 -Dsurefire.includeJUnit5Engines=cucumber";

  /** The new project is written and compiled once, for all selections. */
  @TempDir static Path home;

  private static Maven maven;
  @TempDir Path scratch;

  @BeforeAll
  static void writeTheNewProject() throws Exception {
    Launched.cli(home, "init", "project").exited(0);
    maven = new Maven(home);
  }

  @AfterAll
  static void forgetTheLibraries() throws IOException {
    maven.close();
  }

  enum Project {
    OURS,
    NEW
  }

  /** Alone, these options run a scenario twice, or pass a build whose scenario failed. */
  @Test
  void aScenarioThatIsSelectedByItsLineRunsOnceAndFailsTheBuild() throws Exception {
    failsOnce(Project.OURS, BY_ITS_LINE);
  }

  @Test
  void soItDoesInANewProject() throws Exception {
    failsOnce(Project.NEW, BY_ITS_LINE);
  }

  @ParameterizedTest
  @CsvSource({
    "OURS, -Dcucumber.filter.tags=@smoke -Dcucumber.filter.name=confirmed",
    "OURS, -Dcucumber.features=features/signing-in.feature",
    "OURS, -Dcucumber.features=features/cart.feature:8",
    "NEW, -Dcucumber.filter.tags=@smoke",
    "NEW, -Dcucumber.filter.name=confirmed",
    "NEW, -Dcucumber.features=features/cart.feature -Dcucumber.filter.name=confirmed",
    "NEW, -Dgroups=smoke",
    "NEW, -Dtest=RunFeaturesTest -Dcucumber.filter.name=confirmed",
    "NEW, -Dcukesight.tags=@smoke"
  })
  @EnabledIfSystemProperty(named = "builds", matches = "true")
  void aFailingScenarioFailsTheBuildHoweverItWasSelected(Project project, String selection)
      throws Exception {
    failsOnce(project, selection);
  }

  @Test
  void aFilterThatMatchesNothingIsAnError() throws Exception {
    assertThat(build(Project.OURS, "-Dcucumber.filter.tags=@nothing").exited(1).output())
        .contains("No scenario matches the filter \"@nothing\"");
  }

  @ParameterizedTest
  @CsvSource({
    "-Dcucumber.filter.tags=@nothing, No scenario matches the filter",
    "-Dcucumber.filter.name=nothing, No scenario matches the filter",
    "-Dgroups=nothing, did not discover any tests",
    "-Dcucumber.features=features/nothing.feature, did not discover any tests",
    "-Dsurefire.includeJUnit5Engines=cucumber, No tests"
  })
  @EnabledIfSystemProperty(named = "builds", matches = "true")
  void soIsAnySelectionOfNothingInANewProject(String selection, String message) throws Exception {
    assertThat(build(Project.NEW, selection).exited(1).output()).contains(message);
  }

  @Test
  void aMistypedSettingIsAnError() throws Exception {
    assertThat(
            build(Project.OURS, "-Dcucumber.filter.tags=@smoke -Dcukesight.modle=x")
                .exited(1)
                .output())
        .contains("Did you mean \"cukesight.model\"?");
  }

  private void failsOnce(Project project, String selection) throws Exception {
    Launched build =
        build(project, selection + " -Dcukesight.demo.bugs=red-toast -Dcukesight.timeout=1s")
            .exited(1);

    assertThat(build.output())
        .contains("a toast in red", "BUILD FAILURE")
        .containsPattern("Tests run: \\d+, Failures: 1, Errors: 0")
        .containsOnlyOnce(" undecided\n");
  }

  private Launched build(Project project, String options) throws Exception {
    String all = options + " -Dcukesight.browser=" + Quick.browser();
    return project == Project.OURS ? ourSurefire(all) : maven.test(home.resolve("project"), all);
  }

  private Launched ourSurefire(String options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "mvn",
                "-B",
                "-o",
                "surefire:test",
                "-DtempDir=surefire-nested",
                "-Dsurefire.reportNameSuffix=nested",
                "-Dcukesight.reports=" + scratch.resolve("reports")));
    command.addAll(List.of(options.split(" ")));
    return Launched.process(Path.of("").toAbsolutePath(), scratch, command);
  }
}
