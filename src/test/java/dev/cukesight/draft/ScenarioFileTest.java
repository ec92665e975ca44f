package dev.cukesight.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.run.ScenarioFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioFileTest {
  private static final String SAVED =
      """
      \ufeff# About it
      Feature: Shop
        Background:
          Given I open the app

        Rule: Buying
          @smoke
          Scenario: BUY
            Some words.

            When I fill in the following:
              | City   | Stoke |
            # Why this one
            Then I see the following:
              ```
              And a line
              ```

            And I see "Tea"
            * I click "Pay"
          # About the next
          Scenario: Other
            When I wait
      """
          .replace("\n", "\r\n");

  @TempDir Path folder;

  private ScenarioFile file(String text) throws IOException {
    return new ScenarioFile(Files.writeString(folder.resolve("a.feature"), text), "buy");
  }

  private static List<DraftStep> stepsOf(ScenarioFile file) {
    return new ArrayList<>(DraftStep.allOf(file.scenario().orElseThrow()));
  }

  private static DraftScenario scenario(List<DraftStep> steps) {
    return DraftScenario.of("buy", false, List.of(), steps);
  }

  @Test
  void onlyTheLinesOfChangedStepsChange() throws IOException {
    ScenarioFile file = file(SAVED);
    List<DraftStep> steps = stepsOf(file);
    DraftStep removed = steps.remove(2);
    steps.add(DraftStep.of("check text", "\"Paid\""));

    assertThat(file.stepsLostBy(scenario(steps))).containsExactly(removed);
    file.save(scenario(steps));

    assertThat(Files.readString(folder.resolve("a.feature")))
        .isEqualTo(
            SAVED
                .replaceFirst("(?s) *Then I see the following.*```\r\n", "")
                .replace("And I see \"Tea\"", "Then I see \"Tea\"")
                .replace("\"Pay\"\r\n", "\"Pay\"\r\n      Then I should see \"Paid\"\r\n"));
  }

  @Test
  void anyEditsReadBackAndKeepTheCommentsAndTheOtherScenario() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      ScenarioFile file = file(SAVED);
      List<DraftStep> steps = stepsOf(file);
      List<DraftStep> pool = new ArrayList<>(steps);
      pool.add(DraftStep.of("click", "\"New\""));
      for (int edit = random.nextInt(4); edit >= 0; edit--) {
        steps.add(1 + random.nextInt(steps.size()), pool.get(random.nextInt(pool.size())));
        if (random.nextBoolean()) {
          steps.remove(1 + random.nextInt(steps.size() - 1));
        }
      }

      file.save(scenario(steps));

      Path saved = folder.resolve("a.feature");
      assertThat(DraftStep.allOf(ScenarioFileReader.read(saved).get(0))).isEqualTo(steps);
      assertThat(Files.readString(saved))
          .startsWith(SAVED.substring(0, SAVED.indexOf("      When I fill")))
          .containsOnlyOnce("# Why this one")
          .endsWith(SAVED.substring(SAVED.indexOf("    # About the next")));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Feature: a;Scenario: Buy;When I wait;Scenario: buy;When I wait",
        "Feature: a;Scenario Outline: Buy;When I see \"<a>\";Examples:;|a|;|1|",
        "someone else's"
      })
  void whatCannotBeRewrittenIsRefusedAtOnce(String lines) {
    assertThatThrownBy(() -> file(lines.replace(';', '\n'))).isInstanceOf(StepUndecided.class);
  }
}
