package dev.cukesight.phrase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeywordsTest {
  private static final String CLEAN =
      """
      Feature: Café
        when people write prose,
        examples: are left alone

        Scenario Outline: One
          when the shop is shut, nothing happens
          Given I open "/"
          Then the note is:
            \"""
            then I stay as I am
            \"""
          And it is tidy
          Examples:
            | a |
      """;

  @Test
  void aCleanFileIsUnchanged() throws IOException {
    assertThat(mended(CLEAN)).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "Given |given ",
        "Given |GIVEN\t",
        "Given |Given\u00a0",
        "And |and ",
        "Scenario Outline|scenario outline",
        "Feature|FEATURE",
        "Examples|examples"
      })
  void aKeywordAsPeopleTypeItIsMended(String clean, String typed) throws IOException {
    assertThat(mended("\ufeff" + CLEAN.replace(clean, typed).replace("\n", "\r\n")))
        .isEqualTo("\ufeff" + CLEAN.replace("\n", "\r\n"));
  }

  private static String mended(String text) throws IOException {
    return new String(
        Keywords.mended(new ByteArrayInputStream(text.getBytes(UTF_8))).readAllBytes(), UTF_8);
  }
}
