package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class UnfinishedRunTest {
  private static final String FEATURE =
      """
      Feature: Killed
        Scenario: First, before hunter2
          Given I open "/"
          And I type "a tall fern" into "Name"
        Scenario: Second
          Given I open "/"
          And I wait 5 minutes
        Scenario: Third
          Given I open "/"
          And I type "hunter2" into "Key"
      """;

  @Test
  void aKilledRunLeavesAReportOfWhatFinishedThatIsNotGreenAndHasNoPassword(@TempDir Path folder)
      throws Exception {
    Files.writeString(folder.resolve("test.feature"), FEATURE);
    Path reports = folder.resolve("reports");
    String page = Rig.SITE.page("<input aria-label=Name> <input aria-label=Key type=password>");
    Process process =
        Launched.started(folder, "run", "test.feature", "-Dcukesight.base-url=" + page);
    try {
      Instant limit = Instant.now().plusSeconds(120);
      while (!Files.exists(reports.resolve("messages.ndjson"))
          && process.isAlive()
          && Instant.now().isBefore(limit)) {
        Thread.sleep(50);
      }
    } finally {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().waitFor();
      children.forEach(ProcessHandle::destroyForcibly);
    }

    assertThat(reports.resolve("index.html"))
        .content(UTF_8)
        .contains(
            "This run is incomplete",
            "definition card passed",
            "definition card not-run",
            "a tall fern",
            "First, before [•••]")
        .doesNotContain("hunter2");
    assertThat(reports.resolve("messages.ndjson")).content(UTF_8).doesNotContain("hunter2");
    assertThat(reports).isDirectoryNotContaining("glob:**/{junit.xml,cucumber.json,history.json}");
    MergedReport again =
        MergedReport.of(List.of(reports), folder.resolve("site"), new Rig().settings().report());
    assertThat(again.allPassed()).isFalse();
    assertThat(again.summary()).contains("1 passed", "stopped before its end");
    assertThat(folder.resolve("site/images")).isNotEmptyDirectory();
  }

  @Test
  void aDryRunIsNotGreen(@TempDir Path folder) throws Exception {
    Launched run = Launched.feature(folder, FEATURE, "-Dcucumber.execution.dry-run=true").exited(1);

    assertThat(run.output()).contains("This is a dry run", "0 passed, 0 failed, 3 undecided");
    assertThat(run.scenarios()).hasSize(3).noneMatch(Launched.Scenario::passed);
  }
}
