package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cucumber's own main class, which IntelliJ starts and which opens no JUnit launcher. */
@Tag("slow")
class CucumberMainTest {
  /** As IntelliJ names it. */
  private static final String TEAMCITY = "--plugin teamcity";

  @TempDir Path project;

  @BeforeEach
  void writeTheProject() throws IOException {
    Files.writeString(
        project.resolve("cukesight.properties"),
        "cukesight.base-url=demo:/\ncukesight.tags=not @broken\n");
    Files.writeString(
        Files.createDirectory(project.resolve("features")).resolve("shop.feature"),
        """
        Feature: The shop
          Scenario: Opening
            Given I open "/"
            Then I see "Speckled Mug"
          Scenario: Guessing
            Given I open "/"
            Then the shop feels welcoming
          @broken
          Scenario: Left out
            Given I open "/nowhere"
        """);
  }

  @Test
  void theSettingsHoldAndTheReportIsWritten() throws Exception {
    Launched run = main(List.of(), TEAMCITY + " --threads 2 features").exited(1);

    assertThat(run.output()).containsOnlyOnce("2 scenarios: 1 passed, 0 failed, 1 undecided");
    assertThat(run.scenarios())
        .extracting(Launched.Scenario::name)
        .containsExactlyInAnyOrder("Opening", "Guessing");
    assertThat(run.reports().resolve("index.html")).content().contains("Opening");
  }

  @Test
  void aShardRunsItsShareAndANamedReportPluginIsNotAddedAgain() throws Exception {
    Launched run =
        main(List.of("-Dcukesight.shard=1/2"), "--plugin dev.cukesight.glue.ReportPlugin features")
            .exited(0);

    assertThat(run.output()).containsOnlyOnce("1 scenario: 1 passed");
  }

  @Test
  void aScenarioThatTheTagsLeaveOutDoesNotPass() throws Exception {
    assertThat(main(List.of(), TEAMCITY + " features/shop.feature:9").exited(1).output())
        .contains("No scenario matches the filter \"not @broken\"");
  }

  private Launched main(List<String> settings, String arguments) throws Exception {
    List<String> command = new ArrayList<>(Launched.commandLine());
    command.remove(command.size() - 1);
    command.addAll(settings);
    command.addAll(List.of(("io.cucumber.core.cli.Main --glue nowhere " + arguments).split(" ")));
    return Launched.process(project, project, command);
  }
}
