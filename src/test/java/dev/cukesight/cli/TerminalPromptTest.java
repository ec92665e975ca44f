package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Pty;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TerminalPromptTest {
  private static final String PASSWORD = "Plum-Tree-42";
  private static final String PAGE =
      """
      <label>Key <input type=password id=k></label>
      <button onclick='out.innerText = `Welcome ${k.value.length}`'>Enter the shop</button>
      <p id=out>Nobody is here</p>""";

  @TempDir Path folder;
  private final String baseUrl = "-Dcukesight.base-url=" + Rig.SITE.page(PAGE);

  @Test
  @EnabledOnOs(OS.LINUX)
  void tryCompletesRemembersAndKeepsPasswordsOutOfItsFiles() throws Exception {
    Files.writeString(
        folder.resolve("team.steps"),
        "Feature: x\nScenario: I saunter in\nWhen I click \"Enter the shop\"\n");
    Path history = folder.resolve("home/cukesight/history");
    Files.createDirectories(history.getParent());
    Files.writeString(history, "I see \"Nobody is here\"\n");

    try (Pty terminal = new Pty(folder, "try", baseUrl, "-Dcukesight.timeout=1s")) {
      assertThat(terminal.await("try> ")).contains("no window");
      assertThat(terminal.enter(Pty.UP))
          .contains("Check: expect to see \"Nobody is here\"", "Passed");
      assertThat(terminal.enter("I type \"" + PASSWORD + "\" into \"Kee\""))
          .contains("Could not")
          .doesNotContain(PASSWORD);
      assertThat(terminal.enter("I typ\t" + PASSWORD + "\" \tKe\t"))
          .contains("Action: type \"${secret:KEY}\" into \"Key\" (exact)", "Passed")
          .doesNotContain(PASSWORD);
      terminal.press("a line to forget" + Pty.CTRL_C);
      terminal.await("\n");
      terminal.await("try> ");
      assertThat(terminal.enter("I saun\t")).contains("Your own step", "Passed");
      assertThat(terminal.enter("那么我看到“Wel\t")).contains("expect to see \"Welcome 12\"", "Passed");
      assertThat(terminal.enter(Pty.UP + Pty.UP)).contains("Your own step");
      assertThat(terminal.enter("/sh\t")).contains("screenshot.png");
      terminal.press(Pty.CTRL_C);

      assertThat(terminal.exitCode()).isZero();
      assertThat(terminal.shown()).contains("cukesight try --from try.feature.draft");
    }
    assertThat(ImageIO.read(folder.resolve("screenshot.png").toFile()).getWidth()).isPositive();
    for (Path file : List.of(history, folder.resolve("try.feature.draft"))) {
      assertThat(file)
          .content(UTF_8)
          .contains("I type \"${secret:KEY}\" into \"Key\"", "我看到“Welcome 12”")
          .doesNotContain(PASSWORD, "Kee");
    }

    try (Pty terminal = new Pty(folder, "try", baseUrl, "--from", "try.feature.draft")) {
      terminal.await("KEY is not set. Its value: ");
      assertThat(terminal.enter(PASSWORD)).contains("Every step has passed.");
      terminal.enter("/save Coming in");
      terminal.press(Pty.CTRL_D);

      assertThat(terminal.exitCode()).isZero();
      assertThat(terminal.shown()).doesNotContain(PASSWORD);
    }
    assertThat(ScenarioFileReader.read(folder.resolve("coming-in.feature")).get(0).steps())
        .hasSize(6);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aRunPausesOneScenarioAtATimeAndAFailedStepStaysFailed() throws Exception {
    AtomicBoolean mayEnd = new AtomicBoolean();
    String news =
        Rig.SITE.serve(
            "/pause/news",
            request -> new Site.Reply(200, "text/plain", mayEnd.get() ? "Ready" : "Wait"));
    String slow =
        Rig.SITE.page(
            "<p id=p></p><script>setInterval(async () => p.innerText = await (await fetch('%s')).text(), 500)</script>"
                .formatted(news));
    Files.writeString(
        folder.resolve("test.feature"),
        """
        Feature: Pausing
          Scenario: Broken
            Given I open the app
            Then I see "Welcome"
          Scenario: Helped
            Given I open the app
            When I pause
            Then I see "Welcome 12"
          Scenario: Bystander
            Given I open "%s"
            Then I see "Ready" within 4 minutes
        """
            .formatted(slow));
    Path reports = folder.resolve("reports");

    Launched run;
    try (Pty terminal =
        new Pty(
            folder,
            "run",
            "test.feature",
            "--pause",
            baseUrl,
            "-Dcukesight.threads=3",
            "-Dcukesight.retries=1",
            "-Dcukesight.timeout=2s")) {
      for (int pause = 1; pause <= 2; pause++) {
        String heading = terminal.await("paused> ");
        boolean isBroken = heading.contains("Paused at test.feature:4");
        assertThat(heading)
            .contains(isBroken ? "Expected to see \"Welcome\"" : "test.feature:7: I pause");
        if (!mayEnd.getAndSet(true)) {
          // The live report is first written once a scenario has ended.
          terminal.until("the bystander's end", () -> Files.exists(reports.resolve("index.html")));
        }
        terminal.enter("I type \"" + PASSWORD + "\" into \"Key\"");
        terminal.enter("I click \"Enter the shop\"");
        assertThat(terminal.enter(isBroken ? Pty.UP.repeat(3) : "I see \"Welcome\""))
            .contains("expect to see \"Welcome\"", "Passed");
        assertThat(StringUtils.countMatches(terminal.shown(), "Paused at")).isEqualTo(pause);
        assertThat(terminal.shown().contains("Bystander")).isEqualTo(pause == 2);
        terminal.press(isBroken ? "/continue\r" : Pty.CTRL_D);
        terminal.await("These passed at the prompt");
      }
      run = new Launched(terminal.exitCode(), terminal.shown(), reports).exited(1);
    }

    assertThat(run.output()).contains("2 passed, 1 failed");
    assertThat(run.scenario("Broken").statuses()).containsExactly("passed", "failed");
    assertThat(run.scenario("Helped").passed()).isTrue();
    assertThat(run.scenario("Helped").steps().get(1).notes())
        .contains("may rest on what they did", "Passed: I type \"${secret:KEY}\" into \"Key\"");
    assertThat(reports.resolve("index.html"))
        .content(UTF_8)
        .contains("That changed no outcome")
        .doesNotContain(PASSWORD);
  }

  @Test
  void withNoTerminalNothingWaitsAndTheLineEditorIsNotLoaded() throws Exception {
    Files.writeString(
        folder.resolve("test.feature"),
        """
        Feature: Pausing
          Scenario: Broken
            Given I open "/"
            When I pause
            Then I see "Welcome"
        """);
    List<String> command =
        new ArrayList<>(
            Launched.commandLine(
                "run",
                "test.feature",
                "--pause",
                baseUrl,
                "-Dcukesight.timeout=500ms",
                "-Dcukesight.steps=strict"));
    command.add(1, "-Xlog:class+load:file=classes.txt");

    Launched run = Launched.process(folder, folder, command).exited(1);

    assertThat(run.output()).containsOnlyOnce("There is no terminal");
    assertThat(run.scenario("Broken").statuses()).containsExactly("passed", "passed", "failed");
    assertThat(run.scenario("Broken").steps().get(1).notes()).contains("no terminal");
    assertThat(folder.resolve("classes.txt"))
        .content()
        .contains("PausePrompt")
        .doesNotContain("org.jline");
  }
}
