package dev.cukesight.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.run.ScenarioFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioAppenderTest {
  @TempDir Path folder;
  private final ScenarioAppender appender = new ScenarioAppender();

  private static DraftScenario scenario(String name, String... seen) {
    return new DraftScenario(
        name,
        false,
        List.of(),
        List.of(DraftStep.of("open the app")),
        Stream.of(seen).map(text -> DraftStep.of("check text", QuotedParts.quote(text))).toList());
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("a.feature"), text);
  }

  @Test
  void itKeepsAFilesBytesAndWritesInItsDialectAndLineEnds() throws IOException {
    String old = "\ufeff# language: zh-CN\r\n功能: 商店\r\n  场景: 旧的\r\n    假如我打开应用";
    Path file = file(old);

    appender.append(scenario("new", "茶"), file);

    assertThat(Files.readString(file))
        .isEqualTo(
            old + "\r\n\r\n  场景: New\r\n    假如 I open the app\r\n    那么 I should see \"茶\"\r\n");
  }

  @Test
  void itLeavesOutTheStepsOfTheBackground() throws IOException {
    String old =
        "Feature: a\n  Background:\n    Given I open the app\n  Scenario: b\n    When I wait\n";
    Path file = file(old);

    appender.append(scenario("new", "Tea"), file);

    assertThat(Files.readString(file))
        .isEqualTo(old + "\n  Scenario: New\n    Then I should see \"Tea\"\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Feature: a;Scenario: NEW;When I wait                              | a scenario of that name
          Feature: a;Background:;Given I go back;Scenario: b;When I wait    | Background
          Feature: a;Scenario: b;When I send:;```;never closed              | not Gherkin
          '# encoding: GBK;Feature: a;Scenario: b;When I wait'              | a.feature
          """)
  void aFileThatCannotTakeItStaysAsItWas(String lines, String why) throws IOException {
    String old = lines.replace(';', '\n');
    Path file = file(old);

    assertThatThrownBy(() -> appender.append(scenario("new", "茶叶"), file))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining(why);
    assertThat(Files.readString(file)).isEqualTo(old);
  }

  @Test
  void savingAgainReplacesOnlyItsOwnUnchangedText() throws IOException {
    Path file = file("Feature: a\n  Scenario: b\n    When I wait\n");
    appender.append(scenario("new", "Tea", "Milk"), file);
    appender.append(scenario("new", "Rice"), file);
    assertThat(ScenarioFileReader.read(file))
        .extracting(spec -> spec.steps().size())
        .containsExactly(1, 2);

    String edited = Files.readString(file) + "    And I see \"Salt\"\n";
    file(edited);

    assertThatThrownBy(() -> appender.append(scenario("new", "Tea"), file))
        .hasMessageContaining("of that name");
    assertThat(Files.readString(file)).isEqualTo(edited);
  }
}
