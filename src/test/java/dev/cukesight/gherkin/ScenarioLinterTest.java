package dev.cukesight.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.Problem;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioLinterTest {
  private static final String EXAMPLES = "\nExamples:\n| first name | id |\n| Mei | <b> |\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "I do not see \"<frist name>\" # Nothing fills <frist name>",
        "I do not see \"<ID>\" # the columns [first name, id]",
        "I do not see \"< id >\" # write <id>",
        "I do not see \"<id\" # write <id>",
        "I do not see \"id>\" # write <id>",
        "I do not see \"＜id＞\" # write <id>"
      })
  void aPlaceholderThatIsLeftRefusesEachRow(String step, String words) {
    assertThat(refusalsOf("Scenario Outline: O\nThen " + step + EXAMPLES))
        .hasEntrySatisfying(
            6, refusal -> assertThat(refusal.toString()).contains("a.feature:3: ", words));
  }

  @Property(seed = "18", tries = 200)
  void aNameIsFilledInOrRefusedWhereverItStands(
      @ForAll @AlphaChars @StringLength(min = 1, max = 2) String name,
      @ForAll boolean isAColumn,
      @ForAll @IntRange(max = 2) int place) {
    String step =
        List.of(
                "Then I see \"<%s>\"",
                "Then I see:\n| a | <%s> |", "Then I see:\n```\nHi <%s>!\n```")
            .get(place)
            .replace("%s", name);

    GherkinSource source =
        read(
            "Scenario: O\n"
                + step
                + "\nExamples:\n| "
                + (isAColumn ? name : "other")
                + " |\n| 1 |");

    assertThat(source.refusals().isEmpty()).isEqualTo(isAColumn);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I see \"<id>\"",
        "I see \"<b>bold</b><br/>\"",
        "I see \"1 < 2 and 3 > 2\"",
        "I see \"Mei <mei@example.com>\"",
        "I see \"<a href='/'>\"",
        "I see \"<<id>>\""
      })
  void textWithAngleBracketsRunsInAnOutline(String step) {
    assertThat(refusalsOf("Scenario Outline: O\nThen " + step + EXAMPLES)).isEmpty();
  }

  @Test
  void outsideAnOutlineAngleBracketsAreText() {
    assertThat(refusalsOf("Background:\nGiven I see \"<i>\"\nScenario: S\nThen I see \"<b>\""))
        .isEmpty();
  }

  @Test
  void examplesDoNotFillABackground() {
    assertThat(
            refusalsOf(
                    "Background:\n"
                        + "Given I open \"/<id>\"\n"
                        + "Rule: R\n"
                        + "Scenario Outline: O\n"
                        + "Then I see \"<id>\""
                        + EXAMPLES)
                .toString())
        .contains("a.feature:3: Nothing fills <id>");
  }

  @Test
  void aColumnIsNotNamedTwice() {
    assertThat(
            refusalsOf("Scenario Outline: O\nThen I see \"<a>\"\nExamples:\n| a | a |\n| 1 | 2 |")
                .toString())
        .contains("a.feature:5: Two columns");
  }

  @Test
  void aBackgroundDoesNotStandInForAScenariosSteps() {
    assertThat(refusalsOf("Background:\nGiven I open \"/\"\nScenario: S").toString())
        .contains("a.feature:4: A scenario with no steps");
  }

  @Test
  void anOutlineNeedsExamples() {
    assertThat(refusalsOf("Scenario Template: O\nThen I do not see \"<a>\"").toString())
        .contains("a.feature:2: This outline has no examples");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Examples:",
        "Examples:\n| id |",
        "Examples:\n| id |\n# | 1 |" + EXAMPLES,
        "Examples:\nid\n1"
      })
  void examplesWithNoRowsRefuseTheFile(String examples) {
    assertThatThrownBy(() -> read("Scenario Outline: O\nThen I see \"<id>\"\n" + examples))
        .hasMessageContainingAll("a.feature:4: These examples have no rows", "add a row");
  }

  private static Map<Integer, Problem> refusalsOf(String scenarios) {
    return read(scenarios).refusals();
  }

  private static GherkinSource read(String scenarios) {
    return GherkinSource.of("a.feature", ("Feature: F\n" + scenarios).getBytes(UTF_8));
  }
}
