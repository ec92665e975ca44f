package dev.cukesight.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a run writes out when its steps never meet the fields and masks that they name. */
@Tag("slow")
class LeaksTest {
  private static final String PAGE =
      "<h1>Anmelden</h1><label>Schlüssel <input type=password></label><label>Blume"
          + " <input></label><p id=iban>DE02 1203 <b class=last>0000</b>";

  @Test
  void aValueThatIsNeverTypedIsHiddenUnlessItIsKnownToBeHarmless(@TempDir Path folder)
      throws Exception {
    Launched run =
        Launched.feature(
                folder,
                """
                Feature: Untyped
                  Scenario: An earlier step fails
                    Given I open "/"
                    And I remember the text "lindenblatt" as "word"
                    Then I do not see "Anmelden"
                    When I type "sonnenschein" into "Schlüssel"
                    And I type "${word}" into "Clave"
                    And I open the vault with "Goal-pass-77"
                    And I type "Ada Lovelace" into "Full name"
                    And I type "Rittersporn" into "Blume"
                    And I type "ada@example.org" into "Postfach"
                  Scenario Outline: Misspelt with <word>
                    Given I open "/"
                    When I type "<word>" into "Pasword"
                    Examples:
                      | word        |
                      | apfelkuchen |
                  Scenario: Make someone a treasurer
                    Given I open "/"
                    When I hand her the club role "treasurer"
                    And I type "treasurer" into "Amt"
                """,
                "-Dcukesight.base-url=" + Rig.SITE.page(PAGE),
                "-Dcukesight.timeout=1s")
            .exited(1);

    String written = PasswordPitfallTest.writtenIn(folder);
    assertThat(written).contains("trace.trace");
    assertThat(written + run.output())
        .doesNotContain("lindenblatt", "sonnenschein", "Goal-pass-77", "apfelkuchen");
    assertThat(run.reports().resolve("index.html"))
        .content(UTF_8)
        .contains("Ada Lovelace", "Rittersporn", "ada@example.org");
    assertThat(run.output()).contains("Make someone a treasurer (test.feature");
  }

  @Test
  void theErrorOfAStepThatCouldNotTypeHidesTheValue() {
    Rig.Result result = new Rig().on(PAGE, "I type \"apfelkuchen\" into \"Pasword\"");
    assertThat(result.message()).contains("Pasword").doesNotContain("apfelkuchen");
  }

  @Test
  void aMaskThatMatchesNothingFailsAWholeRunAndIsMentionedInAPart(@TempDir Path folder)
      throws Exception {
    String feature =
        """
        Feature: Masks
          @one
          Scenario: One
            Given I open "/"
          Scenario: Two
            Given I open "/"
        """;
    String url = "-Dcukesight.base-url=" + Rig.SITE.page(PAGE);
    String mask = "-Dcukesight.mask=:is(#iban, #bic), .last, .salray";

    Launched whole = Launched.feature(folder, feature, url, mask).exited(2);
    assertThat(whole.output())
        .contains("A mask hid nothing in the whole run", "no screen had \".salray\"\n");
    assertThat(whole.reports().resolve("index.html")).content(UTF_8).contains("A mask hid nothing");
    assertThat(Launched.feature(folder, feature, url, mask, "--tags=@one").exited(0).output())
        .contains("A mask hid nothing in this part");
  }
}
