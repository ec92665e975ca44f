package dev.cukesight.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeywordLinterTest {
  private static final String CLEAN =
      """
      Feature: Café
        when people write prose, examples: are left alone

        Background:
          Given the shop is open

        Scenario Outline: One
          when the shop is shut, nothing happens
          Given I open "/<a>"
          Then the note is:
            \"""
            then I stay as I am
            \"""
          And it is tidy
          Examples:
            | a |
            | 1 |
      """;
  private static final String LAST = "Scenario: Last\nGiven I open \"/\"\n";

  private enum Slip {
    LOWER_CASE,
    UPPER_CASE,
    SPACE_OR_COLON,
    FULL_WIDTH_COLON,
    NO_SEPARATOR,
    SWAP,
    LETTER_LOST,
    LETTER_DOUBLED
  }

  @Test
  void aCleanFileIsUnchanged() {
    assertThat(read(CLEAN).text()).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "Given |given ",
        "Given |GIVEN\t",
        "Given |Given\u00a0",
        " Given |\u3000\u200bGiven ",
        "And |and ",
        "Scenario Outline|scenario outline",
        "Background|BACKGROUND",
        "Feature|FEATURE",
        "Examples|examples"
      })
  void letterCaseSpacesABomAndWindowsLineEndsChangeNothing(String clean, String typed) {
    assertThat(read("\ufeff" + CLEAN.replace(clean, typed).replace("\n", "\r\n")).text())
        .isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Scenario : Pay | Scenario:", "Senario: Pay | Scenario:", "Scenario：Pay | Scenario:",
            "Scenario Pay | Scenario:", "Scenario 1: Pay | Scenario:",
        "Scenario; Pay | Scenario:", "Scenario Outlin: Pay | Scenario Outline:",
            "Background | Background:", "Backgroud: | Background:", "Background : | Background:"
      })
  void aSlipInAHeadingIsRefusedWithTheRightOne(String heading, String meant) {
    refused(
        "Feature: F\nSome prose.\n" + heading + "\nGiven the shop is open\n" + LAST,
        3,
        "write \"" + meant + "\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Rule : Cards", "Rule：Cards", "Rlue: Cards", "Rule Cards", "Scenario : To do"})
  void soIsOneWithNoStepUnderIt(String heading) {
    refused("Feature: F\n\n" + heading + "\n\n" + LAST, 3, "this heading would be lost");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Given a cart with tea, milk and sugar", "Given the shop is open."})
  void aHeadingOnALineOfItsOwnIsMeantWhateverTheStepsPunctuation(String step) {
    refused("Feature: F\nBackground\n" + step + "\n" + LAST, 2, "write \"Background:\"");
  }

  @Test
  void aScenarioDoesNotBecomeTheDescriptionOfABackground() {
    refused(
        "Feature: F\nBackground:\nScenario : Pay\nGiven I open \"/\"\n" + LAST,
        3,
        "write \"Scenario:\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Given I am signed in",
        "Given I open \"/\".",
        "When I pay\nThen I get a receipt",
        "Given a cart\nWhen it is paid\nThen it is empty.",
        "Then I see \"Paid\"",
        "* I click \"Pay\"",
        "Given: a cart\nWhen: I pay\nThen: it is empty",
        "When I type \"a, b\" into \"Tags\""
      })
  void stepsUnderNoHeadingAreRefused(String steps) {
    refused("Feature: F\nTest: Pay\n" + steps + "\n\n" + LAST, 3, "under no scenario's");
    refused("Feature: F\nRule: R\n" + steps + "\n" + LAST, 3, "under no scenario's");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Gievn the shop is open",
        "Give the shop is open",
        "Gievn the shop is open.",
        "Given: the shop is open",
        "Given:",
        "GivenI open \"/\"",
        "Then: I see \"Paid\"",
        "Thne the cart is empty",
        "The I see \"Paid\"",
        "Wen I pay",
        "Adn it rains",
        "I open \"/\"",
        "- I click \"Pay\"",
        "1. Given I open \"/\"",
        "Assuming I open \"/\"",
        "Giben I open \"/\".",
        "*I open \"/\""
      })
  void aSlipInAFirstStepIsRefused(String step) {
    refused(
        "Feature: F\nScenario: S\n" + step + "\nThen I see \"Home\"\n", 3, "start it with \"> \"");
    refused("Feature: F\nBackground:\n" + step + "\n\n" + LAST, 3, "start it with \"> \"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fr | Fonctionnalité: F;Scenario: S;Soit le panier vide | 3 | Scénario:",
        "fr | Fonctionnalité: F;Scénario: S;Given le panier vide;Alors rien | 4 | Soit",
        "de | Funktion: F;Szenario: S;Angenomen der Korb ist leer;Dann nichts | 4 | 'Angenommen '",
        "zh-CN | 功能: F;场景：登录;假如 我打开“/” | 3 | 场景:",
        "zh-CN | 功能: F;场景: 登录;假加 我打开“/”;那么 看到“家” | 4 | 假",
        "en | Feature: F;Scenario: S;Given it rains;Thne it is wet | 5 | 'Then '",
        "en | Feature: F;@smoke;Scenario : S;Given it rains | 4 | Scenario:",
        "en | Feature: F;Scenario Outline: S;Given <a>;Examples | 5 | Examples:"
      })
  void eachDialectHasItsOwnKeywords(String language, String lines, int line, String meant) {
    refused("# language: " + language + "\n" + lines.replace(';', '\n'), line, "write \"" + meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "When a shopper pays, the order is placed.\nThen the warehouse ships it.\nAnd nobody waits.",
        "Given that prices change daily, the cart is priced anew",
        "Given that prices change daily the cart is priced anew.",
        "When the user clicks \"Pay\", the order is placed.",
        "As a shopper\nI want to pay\nAnd I want a \"Thank you\"\nSo that I feel good",
        "When I click \"Pay\"\nI want a receipt\nSo I can claim it back",
        "When shoppers return the cart is still there",
        "Given that we ship abroad\nAnd that rates change, prices vary.",
        "Rules:\n* no refunds\n* the \"Pay\" button is green",
        "Examples:\n* a mug\n\nScenarios:\n* paying by card",
        "Background\nWhen we launched in 2019, nobody came.",
        "Role: shopper",
        "Rules: no refunds",
        "Scenario planning is hard",
        "Scenario 1: a shopper pays\nScenario 2: a card is declined",
        "| Price | Tax |\n| --- | --- |",
        "```\nGiven I open \"/\"\n```",
        "> Given I open \"/\"\n> Then I see \"Home\""
      })
  void proseStaysTheDescriptionOfAFeature(String prose) {
    String text = "Feature: F\n" + prose + "\n\n" + LAST;
    assertThat(read(text).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The heading shows, so this one passes.",
        "The cart keeps its items",
        "They pay by card",
        "An order is placed",
        "Checks the totals",
        "The page shows \"Welcome\".",
        "Nothing is remembered as \"order\", so the step must not pass.",
        "Whenever it rains",
        "Gives the shopper a receipt.",
        "The order is placed\nwhen the card is accepted\nand the stock allows it",
        "Prices are shown\ngiven that the shop is open.",
        "I want a receipt",
        "Scenario for the happy path",
        "Background: an old bug",
        "Note: this is slow",
        "> I click \"Pay\""
      })
  void proseStaysTheDescriptionOfAScenario(String prose) {
    String text = "Feature: F\nScenario: S\n" + prose + "\nGiven I open \"/\"\n";
    assertThat(read(text).text()).isEqualTo(text);
  }

  @Test
  void anEmptyFileIsRefusedAndOneThatIsCommentedOutIsNot() {
    refused("\n", 1, "This file is empty");
    assertThat(stepsOf(read("# Feature: F"))).isEmpty();
  }

  @Test
  void aRowWithNoEndIsRefused() {
    refused("Feature: F\n" + LAST + "| Name | Mei\n", 4, "end the row");
  }

  @Test
  void aRefusalRepeatsNoPassword() {
    for (String line :
        List.of(
            "Adn I type \"hunter2\" into \"Password\"",
            "hunter2",
            "| a | b |\n| hunter2 |",
            "@tag\n| hunter2 |")) {
      assertThatThrownBy(() -> read("Feature: F\n" + LAST + line))
          .hasMessageContaining("a.feature:")
          .hasMessageNotContaining("hunter2");
    }
  }

  @Property(seed = "18", tries = 1000)
  void inAnyDialectASlipIsRefusedOrLosesNoStep(
      @ForAll("dialects") GherkinDialect dialect,
      @ForAll Slip slip,
      @ForAll @IntRange(min = 1, max = 8) int slipped,
      @ForAll @IntRange(max = 20) int choice) {
    List<List<String>> words =
        List.of(
            dialect.getFeatureKeywords(),
            dialect.getBackgroundKeywords(),
            dialect.getGivenKeywords(),
            dialect.getScenarioKeywords(),
            dialect.getWhenKeywords(),
            dialect.getThenKeywords(),
            dialect.getScenarioKeywords(),
            dialect.getGivenKeywords(),
            dialect.getAndKeywords());
    Set<Integer> headings = Set.of(0, 1, 3, 6);
    StringBuilder clean = new StringBuilder("# language: " + dialect.getLanguage() + "\n");
    StringBuilder typed = new StringBuilder(clean);
    for (int at = 0; at < words.size(); at++) {
      String keyword =
          words.get(at).get(choice % words.get(at).size()) + (headings.contains(at) ? ":" : "");
      String rest = headings.contains(at) ? " Paying\n" : "I click \"" + at + "\"\n";
      clean.append(keyword).append(rest);
      typed.append(at == slipped ? with(slip, keyword) : keyword).append(rest);
    }
    List<List<String>> steps = stepsOf(read(clean.toString()));
    assertThat(steps).extracting(List::size).containsExactly(3, 3);
    try {
      assertThat(stepsOf(read(typed.toString())))
          .as(typed.toString())
          .extracting(List::size)
          .containsExactly(3, 3);
    } catch (StepUndecided refusal) {
      assertThat(refusal)
          .as(typed.toString())
          .hasMessageMatching("(?s).*a\\.feature:(%d|%d):.*".formatted(slipped + 2, slipped + 3));
    }
  }

  @Provide
  Arbitrary<GherkinDialect> dialects() {
    return Arbitraries.of(
        GherkinDialects.getDialects().stream()
            .sorted(Comparator.comparing(GherkinDialect::getLanguage))
            .toList());
  }

  private static String with(Slip slip, String keyword) {
    String word = keyword.replaceFirst("[: ]$", "");
    String end = keyword.substring(word.length());
    int second = word.offsetByCodePoints(0, 1);
    int third = second == word.length() ? second : word.offsetByCodePoints(second, 1);
    return switch (slip) {
      case LOWER_CASE -> keyword.toLowerCase(Locale.ROOT);
      case UPPER_CASE -> keyword.toUpperCase(Locale.ROOT);
      case SPACE_OR_COLON -> word + (end.equals(":") ? " :" : ": ");
      case FULL_WIDTH_COLON -> word + "：";
      case NO_SEPARATOR -> word;
      case SWAP ->
          word.substring(second, third) + word.substring(0, second) + word.substring(third) + end;
      case LETTER_LOST -> word.substring(second) + end;
      case LETTER_DOUBLED -> word.substring(0, second) + keyword;
    };
  }

  private static List<List<String>> stepsOf(GherkinSource source) {
    return source.messages().stream()
        .flatMap(message -> message.getPickle().stream())
        .map(pickle -> pickle.getSteps().stream().map(step -> step.getText()).toList())
        .toList();
  }

  private static void refused(String text, int line, String words) {
    assertThatThrownBy(() -> read(text), "%s", text)
        .hasMessageContainingAll("a.feature:" + line + ": ", words);
  }

  private static GherkinSource read(String text) {
    return GherkinSource.of("a.feature", text.getBytes(UTF_8));
  }
}
