package dev.cukesight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepSecretScannerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "I type \"hunter2\" into \"Confirm password *\"",
        "I type hunter2 into the password field",
        "I set \"PIN\" to \"hunter2\" and press Enter",
        "I enter the passcode \"hunter2\"",
        "I enter \"hunter2\" as my password",
        "I change my password to \"hunter2\"",
        "I log in as \"ada\" with password \"hunter2\"",
        "I log in as ada with the password hunter2.",
        "a user \"ada\" with the password 'hunter2' exists",
        "I open \"https://ada:hunter2@app.invalid/\"",
        "在“密码”输入框中输入“hunter2”",
        "I type \"hunter2\" into \"Mot de passe\"",
        "我用账号“ada”和密码“hunter2”登录",
        "I fill in the following:\nName|ada\nPassword|hunter2",
        "these users exist:\nname|password|role\nada|hunter2|admin",
        "I send a POST request to \"/users\" with:\nname|ada\npassword|hunter2"
      })
  void theWordingNamesAPassword(String step) {
    assertThat(passwordsOf(step)).containsExactly("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I type \"my cat\" into \"Password hint\"",
        "I type \"Stoke\" into \"Shipping\"",
        "I set \"Show password\" to \"on\"",
        "I click \"Forgot password?\"",
        "I reset my password today",
        "I get the password wrong 3 times",
        "I type \"${secret:KEY}\" into \"Password\"",
        "Then the password field shows \"Too short\""
      })
  void theWordingNamesNone(String step) {
    assertThat(passwordsOf(step)).isEmpty();
  }

  @Test
  void aRememberedTextIsFollowed() {
    assertThat(
            passwordsOf(
                "I remember the text \"hunter2\" as \"word\"",
                "I type \"${word}\" into \"Password\""))
        .containsExactly("hunter2");
  }

  private static List<String> passwordsOf(String... steps) {
    ScenarioSecrets secrets = new ScenarioSecrets(Map.of());
    StepSecretScanner.scan(Stream.of(steps).map(StepSecretScannerTest::stepOf).toList(), secrets);
    return secrets.passwords();
  }

  private static ExpandedStep stepOf(String step) {
    return new ExpandedStep(
        new Sentence(
            step.lines().findFirst().orElseThrow().replaceFirst("^Then ", ""),
            step.lines().skip(1).map(row -> List.of(row.split("\\|", -1))).toList(),
            "",
            step.startsWith("Then ") ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN));
  }
}
