package dev.cukesight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs this build's own Surefire, offline, on the example suite with a bug planted in the shop. */
class MavenSelectionTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Dcucumber.filter.tags=@smoke -Dcucumber.filter.name=confirmed",
        "-Dcucumber.features=features/signing-in.feature",
        "-Dcucumber.features=features/cart.feature:8",
        "-Dcucumber.features=features/cart.feature:8 -Dsurefire.includeJUnit5Engines=cucumber"
      })
  void aFailingScenarioFailsTheBuildHoweverItWasSelected(String selection) throws Exception {
    Launched build = maven(selection + " -Dcukesight.demo.bugs=red-toast").exited(1);

    assertThat(build.output())
        .contains("a toast in red", "BUILD FAILURE")
        .containsPattern("Tests run: \\d+, Failures: 1, Errors: 0")
        .containsOnlyOnce(" undecided\n");
  }

  @Test
  void aFilterThatMatchesNothingIsAnError() throws Exception {
    assertThat(maven("-Dcucumber.filter.tags=@nothing").exited(1).output())
        .contains("No scenario matches the filter \"@nothing\"");
  }

  @Test
  void aMistypedSettingIsAnError() throws Exception {
    assertThat(maven("-Dcucumber.filter.tags=@smoke -Dcukesight.modle=x").exited(1).output())
        .contains("Did you mean \"cukesight.model\"?");
  }

  private Launched maven(String options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "mvn",
                "-B",
                "-o",
                "surefire:test",
                "-DtempDir=surefire-nested",
                "-Dsurefire.reportNameSuffix=nested",
                "-Dcukesight.timeout=1s",
                "-Dcukesight.reports=" + scratch.resolve("reports"),
                "-Dcukesight.browser=" + System.getProperty("cukesight.browser", "")));
    command.addAll(List.of(options.split(" ")));
    return Launched.process(Path.of("").toAbsolutePath(), scratch, command);
  }
}
