package dev.cukesight.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownSecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          hunter2        ~ Not HUNTER2, nor xhunter2x          ~ Not *, nor x*x
          correct  horse ~ a Correct Horse                     ~ a *
          p@ss "w/rd" é  ~ ?p=p%40ss+%22w%2Frd%22+%C3%A9&x     ~ ?p=*&x
          p@ss "w/rd" é  ~ ?p=p@ss%20%22w/rd%22%20%c3%a9       ~ ?p=*
          p@ss "w/rd" é  ~ {"p":"p@ss \\"w\\/rd\\" \\u00e9"}   ~ {"p":"*"}
          a|b\\c-123     ~ | a\\|b\\\\c-123 |                  ~ | * |
          sk-live-471100 ~ Key sk-live-4… or sk-l…             ~ Key *… or sk-l…
          password123    ~ Password… Forgot password           ~ Password… Forgot password
          wrongpassword  ~ Wrong password: wrongpassword       ~ Wrong password: *
          terracotta     ~ Terracotta Planter / terracotta     ~ Terracotta Planter / *
          4711           ~ 47110 is not 4711.                  ~ 47110 is not *.
          1              ~ "1" in row 1 of 10, PIN 1           ~ "*" in row 1 of 10, PIN *
          test           ~ | test | a test | ?p=test&q=tests   ~ | * | a test | ?p=*&q=tests
          test           ~ I type test into Password           ~ I type * into Password
          password       ~ "password", "Forgot password?"      ~ "*", "Forgot password?"
          wrong          ~ "wrong": the password is wrong      ~ "*": the password is wrong
          secret         ~ ${secret:KEY} "secret"              ~ ${secret:KEY} "*"
          芝麻开门       ~ 密码芝麻开门不对                    ~ 密码*不对
          """)
  void aPasswordIsMaskedWhereItIsMeant(String password, String text, String expected) {
    KnownSecrets secrets = new KnownSecrets();
    secrets.addPassword(password);

    assertThat(secrets.redact(text)).isEqualTo(expected.replace("*", KnownSecrets.MASK));
  }

  @Test
  void twoThatOverlapLeaveNothingOfEither() {
    KnownSecrets secrets = new KnownSecrets();
    secrets.addPassword("abc-123-def");
    secrets.addPassword("123-def-456");

    assertThat(secrets.redact("abc-123-def-456")).isEqualTo(KnownSecrets.MASK);
  }

  @Test
  void aWordThatIsMadeWithAnOrdinarySecretKeepsItsName() {
    ScenarioSecrets secrets = new ScenarioSecrets(Map.of("KEY", "hush"));
    secrets.registerReferencesIn("I type \"${secret:KEY}42\"");

    assertThat(secrets.redact("Hush, hush42 is not hushed"))
        .isEqualTo("${secret:KEY}, ${secret:KEY}42 is not hushed");
  }

  @Test
  void markupKeepsOnlyTheLettersOfASecret() {
    ScenarioSecrets secrets = new ScenarioSecrets(Map.of("KEY", "tokZebra-4711-quux"));
    secrets.registerReferencesIn("${secret:KEY}");

    assertThat(secrets.redactMarkup("icon tok zebra quux big")).isEqualTo("icon ${secret:KEY} big");
  }
}
