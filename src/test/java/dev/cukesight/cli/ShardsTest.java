package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** With -Dshards=true, reruns and several devices are tried too. */
@Tag("slow")
class ShardsTest {
  private static final String FEATURE =
      """
      Feature: Greetings
        Scenario Outline: <word>
          Then I see "<word>"
          Examples:
            | word    |
            | Hello   |
            | Goodbye |
            | there   |
            | Adieu   |
        @slow
        Scenario: left out
          Then I see "Hello"
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("test.feature"), FEATURE);
    Files.writeString(
        folder.resolve("cukesight.properties"),
        "cukesight.timeout=500ms\ncukesight.tags=not @slow\ncukesight.base-url="
            + Rig.SITE.page("<p>Hello there</p>"));
  }

  @Test
  void twoShardsMergeIntoTheResultsOfOneRun() throws Exception {
    Launched whole = run("whole").exited(1);
    Launched first = run("shards/1", "--shard", "1/2").exited(0);
    Launched second = run("shards/2", "-Dcukesight.shard=2/2").exited(1);

    Launched merged = Launched.cli(folder, "report", "shards").exited(1);

    assertThat(resultsOf(first)).containsExactly("Hello [passed] ", "there [passed] ");
    assertThat(resultsOf(second)).hasSize(2);
    assertThat(resultsOf(merged)).hasSize(4).containsExactlyInAnyOrderElementsOf(resultsOf(whole));
    assertThat(List.of(whole.output(), merged.output()))
        .allMatch(output -> output.contains("4 scenarios: 2 passed, 2 failed"));
  }

  @Test
  void anEmptyShardPassesAndHasReports() throws Exception {
    Launched empty = run("empty", "--shard", "5/5").exited(0);

    assertThat(empty.scenarios()).isEmpty();
    assertThat(empty.reports().resolve("index.html")).exists();
  }

  @Test
  @EnabledIfSystemProperty(named = "shards", matches = "true")
  void aFilterThatMatchesNothingInAnyShardIsAnError() throws Exception {
    assertThat(run("none", "--shard", "1/2", "--tags", "@none").exited(2).output())
        .contains("No scenario matches");
  }

  @Test
  @EnabledIfSystemProperty(named = "shards", matches = "true")
  void aRerunSplitsTheFailuresOfAWholeRunAndKeepsAllOfAShards() throws Exception {
    run("whole").exited(1);
    assertThat(run("whole", "--failed", "--shard", "2/2").exited(1).scenarios())
        .extracting(Launched.Scenario::name)
        .containsExactly("Adieu");

    run("second", "--shard", "2/2").exited(1);
    assertThat(run("second", "--failed", "--shard", "1/2").exited(2).output())
        .contains("was shard 2/2");
    assertThat(run("second", "--failed", "--shard", "2/2").exited(1).scenarios())
        .extracting(Launched.Scenario::name)
        .containsExactly("Goodbye", "Adieu");
  }

  @Test
  @EnabledIfSystemProperty(named = "shards", matches = "true")
  void eachDeviceRunsTheSameShare() throws Exception {
    Launched both =
        run(
                "both",
                "--shard",
                "1/2",
                "-Dcukesight.device=web,ios",
                "-Dcukesight.device.ios.emulate=true")
            .exited(0);

    for (String device : List.of("web", "ios")) {
      assertThat(resultsOf(new Launched(0, "", both.reports().resolve(device))))
          .containsExactly("Hello [passed] ", "there [passed] ");
    }
  }

  private Launched run(String reports, String... options) throws Exception {
    Launched run =
        Launched.cli(
            folder,
            Stream.concat(
                    Stream.of("run", "test.feature", "-Dcukesight.reports=" + reports),
                    Stream.of(options))
                .toArray(String[]::new));
    return new Launched(run.exitCode(), run.output(), folder.resolve(reports));
  }

  private static List<String> resultsOf(Launched run) throws IOException {
    return run.scenarios().stream()
        .map(
            scenario ->
                "%s %s %s".formatted(scenario.name(), scenario.statuses(), scenario.last().error()))
        .toList();
  }
}
