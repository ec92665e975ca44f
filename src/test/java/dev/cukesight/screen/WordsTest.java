package dev.cukesight.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      10 items        | 0 items   | false
      You have 0 items| 0 items   | true
      $24.99          | $24       | false
      It costs $24.   | $24       | true
      1,500           | 500       | false
      Balance: -$5    | $5        | false
      Balance: -$5    | 5         | false
          कमी             | कम        | false
          FC-100482       | 100482    | true
      Not saved       | Saved     | false
      It wasn’t saved | saved     | false
      Could not be saved | saved  | false
      Unsaved         | saved     | false
      You can't edit  | You can   | false
      SIGN IN         | Sign in   | true
      Don’t allow     | Don't allow | true
      不同意           | 同意       | false
      操作已完成了      | 已完成     | true
      """)
  void readsAsAPersonWould(String text, String wanted, boolean found) {
    assertThat(Words.contains(text, wanted)).isEqualTo(found);
  }

  @Property(seed = "1", tries = 300)
  void aNumberIsNeverFoundInsideALongerOne(
      @ForAll @IntRange(max = 9999) int number, @ForAll @IntRange(min = 1, max = 9) int digit) {
    assertThat(Words.contains("total " + digit + number, "" + number)).isFalse();
    assertThat(Words.contains("total " + number + digit, "" + number)).isFalse();
    assertThat(Words.contains("total " + number + " items", "" + number)).isTrue();
  }

  @Property(seed = "2", tries = 300)
  void caseAndSpacingMakeNoDifference(
      @ForAll @AlphaChars @StringLength(min = 1, max = 12) String word) {
    assertThat(
            Words.contains(
                "Say\u00a0 " + word.toUpperCase(Locale.ROOT) + "\n now", "say " + word + " now"))
        .isTrue();
  }
}
