package dev.cukesight.run;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several people in one scenario. The page offers to sign in only if it has no cookie. */
class PeopleTest {
  private static final String PAGE =
      """
      <form id=f onsubmit="document.cookie = 'who=' + u.value">
        <label>Username <input id=u></label><label>Password <input type=password></label>
        <button>Sign in</button></form>
      <script>
        const who = document.cookie.split('=')[1];
        if (who) f.outerHTML = `<p>Hello ${who}</p><button onclick="this.after('Liked')">Like</button>`;
      </script>
      """;

  private Rig rig;

  @BeforeEach
  void defineSteps(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("own.steps"),
        """
        Feature: Own
          @session
          Scenario: I am known as "<user>"
            Given I sign in as "<user>" with password "kiln-4711"
            Then I see "Hello <user>"
          Scenario: I like it
            When I click "Like"
          Scenario: I have a favourite
            Then I see "Liked"
        """);
    rig = new Rig().in(folder).with("timeout", "2s").with("base-url", Rig.SITE.page(PAGE));
  }

  @Test
  void eachNameHasABrowserOfItsOwn() {
    Rig.Result result =
        rig.run(
                "Given Alice signs in as \"alice\" with password \"kiln-4711\"",
                "Given Bob signs in as \"bob\" with password \"kiln-4711\"",
                "When Alice clicks \"Like\"",
                "Then she sees \"Liked\"",
                "Then Bob sees \"Hello bob\"",
                "Then Bob does not see \"Liked\"",
                "When I switch to Alice's browser",
                "Then I see \"Hello alice\"",
                "When Carol opens \"/\"",
                "Then Carol sees \"Username\"")
            .passed();

    assertThat(result.notes()).contains("Bob's browser", "Alice's browser", "Carol's browser");
  }

  @Test
  void aSecondSessionDoesNotRunInTheCookiesOfTheFirst() {
    for (int run = 0; run < 2; run++) {
      rig.run(
              "Given I am known as \"alice\"",
              "When I like it",
              "Given I am known as \"bob\"",
              "Then I see \"Hello bob\"",
              "Then Alice sees \"Liked\"",
              "Then I do not see \"Liked\"",
              "Given I am known as \"alice\"",
              "Then I see \"Hello alice\"")
          .passed();
    }
  }

  @Test
  void aNameMayStandInPlaceOfIInATeamsStep() {
    rig.run(
            "Given Alice is known as \"alice\"",
            "Given Bob is known as \"bob\"",
            "When Alice likes it",
            "Then Alice has a favourite",
            "Then Bob has a favourite")
        .endedAt("Then Bob has a favourite", FAILED, "Liked");
  }

  @Test
  void aNameTakesTheBrowserOverOnlyIfNobodyElseIsSignedInThere() {
    rig.run(
            "Given I open \"/\"",
            "When Alice types \"tea\" into \"Username\"",
            "Then the \"Username\" field has the value \"tea\"")
        .passed();
    for (String check : List.of("Then Bob sees \"Like\"", "Then Editors should not see \"Like\"")) {
      rig.run("Given I am known as \"alice\"", check)
          .endedAt(check, UNDECIDED, "nothing has been opened");
    }
  }

  @Test
  void whatIsSetUpBeforeTheOnlySessionHoldsInIt() {
    Rig.Result result =
        rig.withVariable("KEY", "glaze-0815")
            .run(
                "Given I set the header \"X-Key\" to \"${secret:KEY}\"",
                "Given the viewport is 800x600",
                "Given I am known as \"alice\"")
            .passed();

    assertThat(result.notes()).doesNotContain("Person");
  }

  @Test
  void aNameThatMayBeATextIsNotGuessedAt() {
    rig.run("Given Alice opens \"/\"", "Given Bob opens \"/\"", "Then Alice is shown")
        .endedAt("Then Alice is shown", UNDECIDED, "whose browser");
    rig.run("Given Alice opens \"/\"", "Then Bob's form is empty", "When Bob opens \"/\"")
        .endedAt("Then Bob's form is empty", UNDECIDED, "whose browser");
  }

  @Test
  void claimsAboutTwoPeoplesScreensDoNotShareACall() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      rig.withModel(endpoint.url())
          .run(
              "Given Alice is known as \"alice\"",
              "Given Bob opens \"/\"",
              "Then Alice sees a friendly greeting",
              "Then the page looks tidy",
              "Then Bob sees an inviting form",
              "Then the form looks simple")
          .passed();

      assertThat(endpoint.requests)
          .extracting(
              request ->
                  request.claims().stream().filter(claim -> !Endpoint.isControl(claim)).count())
          .containsExactly(2L, 2L);
    }
  }
}
