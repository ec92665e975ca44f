package dev.cukesight.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Truth;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColourClassifierTest {
  @ParameterizedTest
  @CsvSource({
    "28a745, GREEN",
    "d1e7dd, GREEN",
    "dc3545, RED",
    "f8d7da, RED",
    "0d6efd, BLUE",
    "ffc107, YELLOW",
    "fd7e14, ORANGE",
    "6f42c1, PURPLE",
    "6c757d, GREY",
    "ffffff, WHITE"
  })
  void namesPlainColours(String hex, Colour colour) {
    assertThat(ColourClassifier.is(Integer.parseInt(hex, 16), colour)).isEqualTo(Truth.TRUE);
  }

  @Test
  void doubtsAColourBetweenTwoNames() {
    assertThat(ColourClassifier.is(0x009688, Colour.GREEN)).isEqualTo(Truth.UNKNOWN);
    assertThat(ColourClassifier.is(0x009688, Colour.RED)).isEqualTo(Truth.FALSE);
  }

  @Property(seed = "6", tries = 2000)
  void noPixelIsCertainlyTwoColours(@ForAll @IntRange(max = 0xffffff) int rgb) {
    assertThat(
            Stream.of(Colour.values())
                .filter(colour -> ColourClassifier.is(rgb, colour) == Truth.TRUE))
        .hasSizeLessThan(2);
  }
}
