package dev.cukesight.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.glue.PromptGlue;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Rig;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The prompt on a real browser, with its lines piped in. */
class TrySessionTest {
  private static final String PASSWORD = "Plum-Tree-42";
  private static final String PAGE =
      """
      <label>Name <input id=n></label> <label>Key <input type=password id=k></label>
      <label><input type=checkbox> Terms</label>
      <button onclick='out.innerText = `Hello ${n.value} ${k.value.length}`'>Enter</button>
      <button onclick='if (confirm("Sure?")) out.innerText = "Archived"'>Archive</button>
      <p id=out>Nobody is here</p>
      <p style="margin-top: 2000px">Small print</p>""";

  @TempDir Path folder;
  private final Rig rig = new Rig().with("base-url", Rig.SITE.page(PAGE));
  private boolean allWorked;

  private Path feature() {
    return folder.resolve("shop.feature");
  }

  private String type(String lines) {
    return type(Optional.empty(), lines);
  }

  private String type(Optional<Path> from, String lines) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    allWorked =
        new TrySession(
                new TryOptions(
                    "",
                    false,
                    Optional.of(feature()),
                    from.map(file -> new TryOptions.Source(file, 0))),
                rig.settings(),
                PromptGlue.withNoJavaSteps(),
                Map.of(),
                completer ->
                    new PipedLines(
                        new BufferedReader(new StringReader(lines)),
                        new PrintStream(out, true, UTF_8)))
            .run();
    return out.toString(UTF_8);
  }

  private void runWhatWasSaved(Rig with) {
    ScenarioSpec saved = ScenarioFileReader.read(feature()).get(0);
    with.drive(
        saved,
        run -> {
          for (int step = 0; step < saved.steps().size(); step++) {
            run.advanceTo(step);
            run.perform();
          }
          run.finish();
        });
  }

  @Test
  void whatWorkedIsSavedWithVariablesForItsPasswordsAndRunsGreen() throws IOException {
    Files.writeString(
        folder.resolve("team.steps"), "Feature: x\nScenario: I come in\nWhen I click \"Enter\"\n");

    String said =
        type(
            """
            Given I open the app
            /screen
            /screen print
            I do not see "%1$s"
            I type "%1$s" into "Kee"
            I type "%1$s into "Password"
            %1$s
            the way in with password "%1$s" is open
            当我在“Name”中输入“梅”
            I fill in the following:
              | Key | %1$s |
            I come in
            Then I see “Hello 梅 12”
            I click Archive
            I accept the alert
            I see "Archived"
            /rerun
            /save Coming in
            """
                .formatted(PASSWORD));

    assertThat(said)
        .contains(
            "I type \"…\" into \"Key\"",
            "I tick \"Terms\"",
            "I should see \"Nobody is here\"",
            "Action: type \"梅\" into \"Name\" (exact)\n  Passed. Found the field \"Name\".",
            "Out of view:\n  I scroll to \"Small print\"",
            "Your own step",
            "Action: click \"Archive\" (loose)",
            "Check: expect to see \"Archived\" (exact)\n  Passed, by an exact check",
            "A quotation mark is missing",
            "Every step has passed.");
    // Until a step types it, nothing tells that a text is a password.
    assertThat(StringUtils.substringAfter(said, "Action: type")).doesNotContain(PASSWORD);
    assertThat(allWorked).isFalse();
    assertThat(feature())
        .content(UTF_8)
        .isEqualTo(
            """
            Feature: Coming in

              # Set the environment variable KEY before a run.
              Scenario: Coming in
                Given I open the app
                Then I do not see "${secret:KEY}"
                When 我在“Name”中输入“梅”
                And I fill in the following:
                  | Key | ${secret:KEY} |
                And I come in
                Then I see “Hello 梅 12”
                When I click Archive
                And I accept the alert
                Then I see "Archived"
            """);
    assertThat(folder).isDirectoryNotContaining("glob:**.draft");
    runWhatWasSaved(rig.withVariable("KEY", PASSWORD));
  }

  @Test
  void aStepThatChangedThePageAndFailedLeavesDoubtAndADraftLosesNothing() throws IOException {
    String said =
        type(
            """
            I click "Nothing"
            I tick "Terms"
            /save Sound
            I click "Enter" and click "Nothing"
            I see "Hello"
            /save Doubtful
            I type "Mei" into "Name"
            """);

    assertThat(said)
        .containsOnlyOnce("It had acted on the page")
        .contains("It is in doubt", "try --from");
    assertThat(feature())
        .content()
        .containsOnlyOnce("# Not yet run")
        .contains("a step that did not pass had acted on the page.\n  Scenario: Doubtful");

    Path draft = folder.resolve("try.feature.draft");
    said = type(Optional.of(draft), "I click \"Enter\"\n/resume\n/save Mended\n");

    assertThat(said).contains("Stopped at step 3.", "Every step has passed.");
    assertThat(feature())
        .content()
        .endsWith(
            """

              Scenario: Mended
                Given I open the app
                When I tick "Terms"
                And I click "Enter"
                Then I see "Hello"
                When I type "Mei" into "Name"
            """);
    assertThat(draft).doesNotExist();
  }

  @Test
  void inStrictModeItTakesAndOffersOnlyWhatARunWould() {
    rig.with("steps", "strict");

    String said = type("I tick \"Terms\"\n/screen\nI click \"Enter\"\n/save Strict\n");

    assertThat(said)
        .contains("a run would leave this step undefined", "I see \"Nobody is here\"")
        .doesNotContain("I tick", "I should see");
    assertThat(feature()).content().endsWith("Given I open \"/\"\n    When I click \"Enter\"\n");
  }

  @Test
  void aGoalWaitsForItsCheckAndItsFeatureThenNeedsNoModel() {
    try (Endpoint model =
        new Endpoint(request -> Gestures.act(request, "click | button \"Enter\""))) {
      rig.in(folder).withModel(model.url());

      assertThat(type("I greet the house\nI see \"Hello\"\n/save Greeting\n"))
          .contains("Type that check", "Goal:", "Worked out by the model");
      assertThat(allWorked).isTrue();
    }
    runWhatWasSaved(rig.with("model", "none"));
  }
}
