package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class RunCommandTest {
  private static final String TWO_SCENARIOS =
      """
      Feature: Greeting
        @good
        Scenario: good
          Given I open "/"
          Then I see "Hello"

        @bad
        Scenario: bad
          Given I open "/"
          Then I see "Goodbye"
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("test.feature"), TWO_SCENARIOS);
    Files.writeString(
        folder.resolve("cukesight.properties"),
        "cukesight.timeout=500ms\ncukesight.base-url=" + Rig.SITE.page("<p>Hello 你好</p>"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "test.feature --tags @good | 0 | 1 scenario: 1 passed",
        "test.feature --tags @bad  | 1 | bad (test.feature:10)",
        ".                         | 1 | 2 scenarios: 1 passed, 1 failed",
        "test.feature:8            | 1 | 1 scenario: 0 passed, 1 failed",
        "test.feature --tags @none | 2 | No scenario matches the filter \"@none\"",
        "test.feature --tags (@bad | 2 | (@bad",
        "test.feature:3:5          | 2 | There is no scenario in test.feature:3:5",
        "test.feature other        | 2 | There is no file or folder",
        ". -Dcukesight.timout=1s   | 2 | Did you mean \"cukesight.timeout\"?",
        ". -Dmodel=llava           | 2 | Did you mean \"cukesight.model\"?",
        ". -Dcukesight.demo.bugs=x | 2 | The demo shop has no bug",
      })
  void exitsWithTheTruth(String arguments, int exitCode, String message) throws Exception {
    Launched run = Launched.cli(folder, ("run " + arguments).split(" ")).exited(exitCode);

    assertThat(run.output()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void anUnreachableAppIsOneMessageAndNoGreenStep() throws Exception {
    expectOneMessage(
        1,
        "start the app, or correct cukesight.base-url",
        "-Dcukesight.base-url=" + Site.deadUrl());
  }

  @Test
  void aMissingBrowserIsOneMessageAndNoGreenStep() throws Exception {
    expectOneMessage(
        2,
        "install Chrome, Chromium or Edge",
        "-Dcukesight.browser=" + folder.resolve("no-browser"));
  }

  @Test
  void anUnknownDeviceStopsRunAndCheckWithOneMessage() throws Exception {
    assertThat(Launched.cli(folder, "run", ".", "-Dcukesight.device=iOS").exited(2).output())
        .containsOnlyOnce("cukesight.device.ios.emulate=true")
        .doesNotContain("scenarios");
    assertThat(
            Launched.cli(folder, "check", ".", "-Dcukesight.device=web,firefx").exited(2).output())
        .containsOnlyOnce("Did you mean firefox?");
  }

  @Test
  void aFeatureThatIsNotGherkinStopsTheRunAndNamesTheLine() throws Exception {
    Files.writeString(
        folder.resolve("broken.feature"),
        "Feature: Broken\n  Scenario: one\n    Given I open \"/\"\n    Thne I see \"Hello\"\n");

    assertThat(Launched.cli(folder, "run", ".").exited(2).output())
        .contains("broken.feature:4: \"Thne\"", "write \"Then \"");
  }

  @Test
  void aFrozenPageIsUndecidedAndTheNextScenarioRuns() throws Exception {
    String frozen =
        Rig.SITE.page("<p>Hello</p><script>setTimeout(() => { for (;;); }, 50)</script>");

    Launched run =
        Launched.feature(
                folder,
                TWO_SCENARIOS.replaceFirst("\"/\"", '"' + frozen + '"').replace("Goodbye", "Hello"))
            .exited(1);

    assertThat(run.output())
        .contains("Undecided: The page stopped answering", "1 passed, 0 failed, 1 undecided");
  }

  @Test
  void keywordsInLowerCaseAreStepsAndAScenarioWithNoStepsIsNotGreen() throws Exception {
    Launched run =
        Launched.feature(
                folder,
                TWO_SCENARIOS.replace("Given", "given").replace("Then", "then")
                    + "  Scenario: empty\n")
            .exited(2);

    assertThat(run.output())
        .contains(
            "1 passed, 1 failed, 1 undecided",
            "test.feature:11: A scenario with no steps proves nothing");
  }

  @Test
  void aFileThatCucumberWouldPassOverStopsTheRun() throws Exception {
    Files.writeString(folder.resolve("other.FEATURE"), TWO_SCENARIOS);

    assertThat(Launched.cli(folder, "run", ".").exited(2).output())
        .contains("other.FEATURE", "lower case");
  }

  @Test
  void strictModeTakesOnlyTheVocabulary() throws Exception {
    Launched run =
        Launched.feature(
                folder,
                TWO_SCENARIOS.replace("I see \"Goodbye\"", "the user sees \"Hello\""),
                "-Dcukesight.steps=strict")
            .exited(1);

    assertThat(run.scenario("good").passed()).isTrue();
    assertThat(run.scenario("bad").last().status()).isEqualTo("undefined");
  }

  @Test
  void runsAFileWithChineseKeywordsABomAndWindowsLineEnds() throws Exception {
    String feature =
        "\ufeff# language: zh-CN\n@mobile\n功能: 问候\n\t场景: 你好\n\t\t假如I open “/”\n\t\t那么I\u00a0see “你好”\n"
            .replace("\n", "\r\n");

    Launched run = Launched.feature(folder, feature).exited(0);

    assertThat(run.scenario("你好").statuses()).containsExactly("passed", "passed");
    assertThat(Stream.of("index.html", "junit.xml", "messages.ndjson").map(run.reports()::resolve))
        .allSatisfy(file -> assertThat(file).content(UTF_8).contains("is emulated"));
    assertThat(run.scenario("你好").steps().get(0).notes()).contains("is emulated");
  }

  private void expectOneMessage(int exitCode, String fix, String setting) throws Exception {
    Launched run = Launched.cli(folder, "run", ".", setting).exited(exitCode);

    assertThat(run.output())
        .containsOnlyOnce(fix)
        .contains("0 passed, 0 failed, 2 undecided")
        .doesNotContain("\tat ");
    assertThat(run.scenarios())
        .allSatisfy(
            scenario -> {
              assertThat(scenario.statuses()).containsExactly("failed", "skipped");
              assertThat(scenario.steps().get(0).error()).contains("Undecided:");
            });
  }
}
