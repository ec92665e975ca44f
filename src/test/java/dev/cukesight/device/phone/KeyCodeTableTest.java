package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyCodeTableTest {
  @ParameterizedTest
  @CsvSource({
    "Enter, ENTER, 2054",
    "Control+a, CTRL_ON A, 2072 2017",
    "F12, F12, 2101",
    "7, DIGIT_7, 2007",
    "GoBack, BACK, Back",
    "Insert, '', 2083",
    "Control+Nothing, '', ''",
    "Control+, '', ''"
  })
  void givesEachPlatformItsCodesOrNone(String chord, String android, String harmony) {
    assertThat(String.join(" ", KeyCodeTable.ANDROID.codesOf(chord))).isEqualTo(android);
    assertThat(String.join(" ", KeyCodeTable.HARMONYOS.codesOf(chord))).isEqualTo(harmony);
  }
}
