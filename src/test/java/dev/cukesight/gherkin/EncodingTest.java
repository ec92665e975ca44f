package dev.cukesight.gherkin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
  private static final String FEATURE = "Feature: F\nScenario: S\nThen I do not see \"%s\"\n";

  @ParameterizedTest
  @CsvSource({
    "GBK, 错误, 3",
    "Shift_JIS, 失敗, 3",
    "windows-1252, Échec, 3",
    "UTF-16, Error, 1",
    "UTF-16LE, Error, 1",
    "UTF-16BE, Error, 1",
    "UTF-32, Error, 1"
  })
  void aFileThatIsNotUtf8IsRefused(String encoding, String word, int line) {
    assertThatThrownBy(() -> read(FEATURE.formatted(word), encoding))
        .hasMessageContainingAll(
            "a.feature: line " + line + " is not in UTF-8; save it as UTF-8", "# encoding:");
  }

  @ParameterizedTest
  @CsvSource({"GBK, 错误", "Shift_JIS, 失敗", "windows-1252, Échec", "utf-8, 错误"})
  void unlessItNamesItsEncoding(String encoding, String word) {
    GherkinSource source =
        read(
            "# language: en\r\n\r\n# Encoding: " + encoding + "\r\n" + FEATURE.formatted(word),
            encoding);

    assertThat(source.messages().stream().flatMap(message -> message.getPickle().stream()))
        .singleElement()
        .satisfies(
            pickle ->
                assertThat(pickle.getSteps().get(0).getText())
                    .isEqualTo("I do not see \"" + word + "\""));
  }

  @Test
  void theNamedEncodingIsReadStrictlyToo() {
    assertThatThrownBy(() -> read("# encoding: US-ASCII\n" + FEATURE.formatted("Échec"), "UTF-8"))
        .hasMessageContaining("line 4 is not in US-ASCII");
    assertThatThrownBy(() -> read("# encoding: Klingon\n" + FEATURE, "UTF-8"))
        .hasMessageContaining("there is no encoding \"Klingon\"");
  }

  private static GherkinSource read(String text, String encoding) {
    return GherkinSource.of("a.feature", text.getBytes(Charset.forName(encoding)));
  }
}
