package dev.cukesight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.ReportSettings;
import dev.cukesight.support.Rig;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetriedScenariosTest {
  private static final String TEA =
      """
      Feature: Drinks
        Scenario: Tea
          Given the <b>kettle</b>
        Scenario: Coffee
          Given the mill
      """;

  private final ReportSettings settings = new Rig().settings().report();
  @TempDir Path folder;

  @Test
  void thePageCountsAndFiltersAFlakyScenarioAndLinksToItsFailure() throws IOException {
    teaEnding(Outcome.FAILED, Outcome.PASSED).into(folder);

    try (ReportBrowser reader = new ReportBrowser(folder).open("")) {
      assertThat(reader.texts(".headline"))
          .containsExactly("Every scenario passed, but 1 only on a retry");
      assertThat(reader.texts(".tile b")).containsExactly("2", "0", "0", "0", "1");
      assertThat(reader.texts(".retried span")).contains("Expected the <b>kettle</b>");
      reader.shown(".retried a").click();
      reader.shown(".step.failed.linked").waitFor();
      assertThat(reader.texts(".attempt > summary b")).containsExactly("Attempt 1", "Attempt 2");

      assertThat(reader.open("#?status=flaky").texts(".definition h3 > :is(a, .chip)"))
          .containsExactly("Scenario: Tea", "Flaky");
      assertThat(reader.open("#?status=failed&platform=web").texts(".definition h3")).isEmpty();

      reader.open("").page.click("#language");
      assertThat(reader.texts(".headline")).containsExactly("所有场景均已通过，但有 1 个重试后才通过");
    }
  }

  @Test
  void anUndecidedAttemptIsAnErrorInJunitXml() throws IOException {
    teaEnding(Outcome.UNDECIDED, Outcome.FAILED, Outcome.PASSED).into(folder);

    assertThat(folder.resolve("junit.xml"))
        .content()
        .containsSubsequence("failures=\"0\"", "<flakyError ", "<flakyFailure ");
  }

  @Test
  void aScenarioThatNeverPassedIsNotFlaky() throws IOException {
    ReportOverview overview = teaEnding(Outcome.FAILED, Outcome.FAILED).into(folder);

    assertThat(overview.flaky()).isEmpty();
    assertThat(overview.documentation().tally()).isEqualTo(new StatusCounts(1, 1, 0, 0));
    assertThat(overview.documentation().attempts().map(each -> each.withEarlier().size()))
        .containsExactly(2, 1);
  }

  @Test
  void aRunThatIsKilledDuringARetryHasNotPassed() throws IOException {
    ScriptedCucumberRun run = teaEnding(Outcome.FAILED, Outcome.PASSED);
    List<Envelope> tail = run.messages.subList(run.messages.size() - 2, run.messages.size());
    assertThat(tail.get(0).getTestCaseFinished()).isPresent();
    tail.clear();

    assertThat(run.into(folder).documentation().tally()).isEqualTo(new StatusCounts(1, 0, 1, 0));
    assertThat(RunInfo.flakyIn(folder)).isEmpty();
  }

  @Test
  void theTrendKeepsAScenarioFlakyAfterItsRun() throws IOException {
    teaEnding(Outcome.FAILED, Outcome.PASSED).into(folder);

    ReportOverview next = teaEnding(Outcome.PASSED).into(folder);

    assertThat(next.flaky().get(0).past())
        .extracting(RunHistory.PastResult::key)
        .containsExactly("flaky", "passed");
    assertThat(ConsoleSummary.of(next)).contains("2 passed, ", "Flaky in recent runs: Tea");
  }

  @Test
  void aMergeKeepsRetriesAndTakesNoOtherRunForOne() throws IOException {
    teaEnding(Outcome.FAILED, Outcome.PASSED).into(folder.resolve("flaky"));
    teaEnding(Outcome.FAILED).into(folder.resolve("failed"));
    teaEnding(Outcome.PASSED).into(folder.resolve("passed"));

    MergedReport flaky = merge("site", "flaky", "passed");
    MergedReport failed = merge("other", "failed", "passed");

    assertThat(flaky.allPassed()).isTrue();
    assertThat(RunInfo.flakyIn(folder.resolve("site"))).containsExactly("tea.feature:2");
    assertThat(merge("again", "site").summary()).contains("2 passed (1 flaky)");
    assertThat(failed.allPassed()).isFalse();
    assertThat(merge("again", "other").allPassed()).isFalse();
  }

  @Test
  void aRunFileOfFormatVersionOneOpens() throws IOException {
    Files.writeString(
        folder.resolve("run.json"),
        """
        {"formatVersion": 1, "workingFolder": "file:///shop/", "device": "web", "emulated": false,
         "shard": 2, "shards": 3, "merged": false}
        """);

    assertThat(RunInfo.in(folder, ""))
        .isEqualTo(new RunInfo("file:///shop/", "web", false, 2, 3, false));
  }

  private MergedReport merge(String out, String... inputs) {
    return MergedReport.of(
        List.of(inputs).stream().map(folder::resolve).toList(), folder.resolve(out), settings);
  }

  /** Coffee passes at once. Each further attempt parses the file again, as a rerun does. */
  private static ScriptedCucumberRun teaEnding(Outcome... attempts) {
    ScriptedCucumberRun run =
        new ScriptedCucumberRun()
            .only(pickle -> pickle.getName().equals("Coffee"))
            .feature("tea.feature", TEA)
            .only(pickle -> pickle.getName().equals("Tea"));
    for (Outcome outcome : attempts) {
      run.ending(outcome).feature("tea.feature", TEA);
    }
    AttemptLog log = new AttemptLog();
    run.finished().messages.forEach(log::add);
    run.messages.clear();
    run.messages.addAll(log.messages());
    return run;
  }
}
