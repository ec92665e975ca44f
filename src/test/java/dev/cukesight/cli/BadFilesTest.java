package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Gherkin would drop or garble in silence is never green, however the run is started. */
@Tag("slow")
class BadFilesTest {
  private static final String SLIP =
      "Feature: F\n  Scenario : Lost\n    Then I see \"Paid\"\n  Scenario: S\n    Given I open \"/\"\n";
  private static final String UNFILLED =
      """
      Feature: F
        Background:
          Given I remember the text "Mei" as "name"
        Scenario: Empty
        Scenario Outline: Misspelt
          Then I do not see "<mesage>"
          Examples:
            | message |
            | Failed  |
        Scenario: Unknown
          Then I do not see "${name} ${order}"
        Scenario: Right
          Given I remember the text "<b> ${name} \\${order}" as "text"
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"run", "check"})
  void aSlipAndAWrongEncodingStopTheCommand(String command) throws Exception {
    Files.writeString(folder.resolve("slip.feature"), SLIP);
    Files.writeString(folder.resolve("gbk.feature"), "Feature: 错误", Charset.forName("GBK"));

    assertThat(Launched.cli(folder, command, "slip.feature").exited(2).output())
        .contains("slip.feature:2: \"Scenario :\"", "write \"Scenario:\"")
        .doesNotContain("\tat ");
    assertThat(Launched.cli(folder, command, "gbk.feature").exited(2).output())
        .contains("gbk.feature: line 1 is not in UTF-8; save it as UTF-8");
  }

  @Test
  void whatNothingFillsIsUndecidedAndTheOtherScenariosRun() throws Exception {
    String[] causes = {
      "test.feature:4: A scenario with no steps",
      "test.feature:6: Nothing fills <mesage>",
      "Nothing has been remembered as ${order}"
    };

    assertThat(Launched.feature(folder, UNFILLED).exited(2).output())
        .contains(causes)
        .contains("1 passed, 0 failed, 3 undecided");
    assertThat(Launched.cli(folder, "check", ".").exited(1).output())
        .contains(causes)
        .containsOnlyOnce("Nothing has been remembered");
  }

  @Test
  void aSlipFailsAMavenBuild() throws Exception {
    Files.writeString(folder.resolve("slip.feature"), SLIP);

    Launched build =
        Launched.process(
            Path.of("").toAbsolutePath(),
            folder,
            List.of(
                "mvn",
                "-B",
                "-o",
                "surefire:test",
                "-DtempDir=surefire-nested",
                "-Dsurefire.reportNameSuffix=nested",
                "-Dcukesight.reports=" + folder.resolve("reports"),
                "-Dcucumber.features=" + folder.resolve("slip.feature")));

    assertThat(build.exited(1).output())
        .contains("slip.feature:2: \"Scenario :\"", "BUILD FAILURE");
  }
}
