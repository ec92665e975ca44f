package dev.cukesight.glue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run, with a team's own glue and plugin, looked at from several sides. */
@Tag("slow")
class UserGlueTest {
  @TempDir static Path folder;
  private static Launched run;
  private static List<Endpoint.Request> requests;

  @BeforeAll
  static void runWithATeamsGlue() throws Exception {
    String page =
        Rig.SITE.page(
            Pages.TOASTS
                + Pages.toastButton("Save", "Saved", Pages.GREEN, 60_000)
                + "<button>Publish</button>");
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      run =
          Launched.feature(
                  folder,
                  """
          Feature: A team's own glue
            Background:
              Given I open "/"
              And the screen shows a heading

            Scenario: same words
              When I click "Save"
              And the ledger has 2 entries
              Then the screen shows a green success toast
              And I do not see "Notes"

            Scenario: stale toast
              When I click "Save"
              And I click "Publish"
              Then the screen shows a green success toast

            Scenario: public face
              When I become a gold member (for free)

            @watched
              Scenario: hook
                Then the screen shows no dialog
                And the screen shows a purple toast

              Scenario: mistyped
              Then the ledgre has 2 entries

            Scenario Outline: batch
              Then <word> comes first
              And the screen shows:
                | <word> in a table |
              And the list is:
                \"""
                <word> in a doc string
                \"""
              And the ledger has 2 entries
              And <word> comes last
              Examples:
                | word  |
                | alpha |
                | beta  |
          """,
                  "-Dcukesight.base-url=" + page,
                  "-Dcucumber.glue=dev.cukesight.teamglue",
                  "-Dcucumber.plugin=json:theirs.json",
                  "-Dcukesight.cache.mode=off",
                  "-Dcukesight.model=scripted",
                  "-Dcukesight.model.url=" + endpoint.url(),
                  "-Dcukesight.model.controls=0",
                  "-Dcukesight.timeout=1s")
              .exited(1);
      requests = endpoint.requests;
    }
  }

  @Test
  void theirGlueWinsWhetherAnnotatedOrLambda() throws IOException {
    assertThat(run.scenario("same words").statuses()).containsOnly("passed");
    assertThat(run.reports().resolve("cucumber.json")).content().contains("the team's own click");
  }

  @Test
  void theirClickIsAnActionToo() throws IOException {
    assertThat(run.scenario("stale toast").last().error())
        .contains("left over from an earlier action");
  }

  @Test
  void theyCanActAndAskThroughThePublicFace() throws IOException {
    assertThat(run.scenario("public face").passed()).isTrue();
    assertThat(run.scenario("public face").last().notes())
        .contains("looked at <The screen shows: no gold badge>");
  }

  @Test
  void aQuestionFromTheirHookNeverTakesAStepsVerdict() throws IOException {
    assertThat(run.scenario("hook").statuses()).containsExactly("passed", "failed");
    assertThat(run.scenario("hook").last().error()).contains("purple toast");
  }

  @Test
  void aSlipInTheirStepIsNotGuessedAt() throws IOException {
    assertThat(run.scenario("mistyped").last().error())
        .contains("Undecided:", "Did you mean: ^the ledger has");
    assertThat(requests).noneMatch(request -> request.text().contains("ledgre"));
  }

  @Test
  void aBatchRunsFromTheBackgroundThroughAnOutlineToTheirNextStep() {
    assertThat(requests)
        .extracting(Endpoint.Request::claims)
        .contains(
            List.of(
                "the screen shows a heading",
                "beta comes first",
                "The screen shows: beta in a table",
                "the list is: ⏎ beta in a doc string"),
            List.of("beta comes last"));
  }

  @Test
  void theirPluginAndOurReportsAreAllWritten() {
    assertThat(folder.resolve("theirs.json")).isNotEmptyFile();
    assertThat(
            Stream.of("index.html", "cucumber.json", "junit.xml", "messages.ndjson")
                .map(run.reports()::resolve))
        .allSatisfy(file -> assertThat(file).content().contains("stale toast"));
  }
}
