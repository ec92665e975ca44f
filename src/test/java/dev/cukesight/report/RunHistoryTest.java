package dev.cukesight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunHistoryTest {
  @TempDir Path folder;

  @Test
  void aScenarioIsFlakyOnceItHasChangedTwiceWithTheSameSteps() throws IOException {
    run("the kettle", Outcome.PASSED);
    assertThat(run("the kettle", Outcome.FAILED).flaky()).isEmpty();

    ReportOverview third = run("the kettle", Outcome.PASSED);

    assertThat(third.flaky().get(0).past())
        .extracting(RunHistory.PastResult::status)
        .containsExactly(ReportStatus.PASSED, ReportStatus.FAILED, ReportStatus.PASSED);
    assertThat(ConsoleSummary.of(third)).contains("Flaky in recent runs: Tea (tea.feature)");
    try (ReportBrowser reader = new ReportBrowser(folder).open("")) {
      assertThat(reader.texts(".trend [aria-hidden]:not(svg)"))
          .containsExactly("1/1", "0/1", "1/1");
      assertThat(reader.open("#?status=flaky").texts(".definition h3"))
          .containsExactly("Scenario: Tea");
    }
    assertThat(run("another kettle", Outcome.PASSED).flaky()).isEmpty();
  }

  @Test
  void keepsTheLastTwentyWholeRuns() throws IOException {
    for (int i = 0; i < 21; i++) {
      run("the kettle", i == 0 ? Outcome.FAILED : Outcome.PASSED);
    }
    new ScriptedCucumberRun()
        .feature("tea.feature", "Feature: F\n Scenario: Killed\n  Given the wrong one")
        .into(folder);

    assertThat(RunHistory.read(folder).runs()).hasSize(20).allMatch(run -> run.failed().isEmpty());
  }

  @Test
  void opensFormatVersionOne() throws IOException {
    Files.copy(
        Path.of("src/test/resources/history/version_1/history.json"),
        folder.resolve("history.json"));

    assertThat(run("the kettle", Outcome.PASSED).flaky().get(0).past())
        .extracting(RunHistory.PastResult::status)
        .containsExactly(ReportStatus.PASSED, ReportStatus.FAILED, ReportStatus.PASSED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"formatVersion\":99}", "{\"formatVersion\":1,\"runs\":[{", ""})
  void aFileThatCannotBeReadIsLeftAloneAndNamed(String content) throws IOException {
    Files.writeString(folder.resolve("history.json"), content);

    assertThat(ConsoleSummary.of(run("the kettle", Outcome.PASSED)))
        .contains("1 passed", "history.json could not be read");
    assertThat(folder.resolve("history.json")).hasContent(content);
  }

  private ReportOverview run(String step, Outcome outcome) throws IOException {
    return new ScriptedCucumberRun()
        .ending(outcome)
        .feature("tea.feature", "Feature: F\n Scenario: Tea\n  Given " + step)
        .finished()
        .into(folder);
  }
}
