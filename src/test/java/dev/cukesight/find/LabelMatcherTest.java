package dev.cukesight.find;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Label;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelMatcherTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Inbox               | QUOTED | Inbox (3)        | true
          Bold                | QUOTED | Bold (Ctrl+B)    | true
          Buy milk            | QUOTED | Buy milk powder  | false
          login               | WORDS  | Log in           | true
          login               | QUOTED | Log in           | false
          terms and prices    | WORDS  | Terms & prices   | true
          3rd                 | WORDS  | 3                | true
          3rd                 | QUOTED | 3                | false
          """)
  void onlyAnUnquotedLabelMayBeSpeltAnotherWay(
      String label, Label.Style style, String text, boolean matches) {
    assertThat(LabelMatcher.matchesWhole(new Label(label, style), text)).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          categories  | Choose a category | true
          your orders | Your last order   | true
          layout      | Layouts           | true
          your orders | Last order        | false
          """)
  void eachWordMayBeInTheSingularOrThePlural(String label, String text, boolean matches) {
    assertThat(LabelMatcher.hasAllWordsIn(new Label(label, Label.Style.WORDS), text))
        .isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          email | Email address    | true
          email | Enter your email | true
          email | Phone or email   | true
          name  | Company name     | false
          """)
  void aWordStandsForALabelThatItBegins(String label, String text, boolean standsFor) {
    assertThat(LabelMatcher.standsFor(new Label(label, Label.Style.WORDS), text))
        .isEqualTo(standsFor);
  }
}
