package dev.cukesight.replay.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VolatileTextTest {
  @ParameterizedTest
  @CsvSource({
    "Hosted on 127.0.0.1, Hosted on 127.0.0.1, true",
    "Version 1.2.3.4, Version 1.2.3.4, true",
    "Version 1.2.3.4, Version 1.2.5.4, false",
    "Ring at 11:00, Ring at 16:30, true",
    "Ring at 11:00, Ring at 1:00, false",
    "Due 15 March, Due 5 March, false"
  })
  void aTimeOrDateIsExplainedIfItWasRecordedOrIsThePresent(
      String recorded, String shown, boolean explained) {
    assertThat(VolatileText.explains(recorded, shown, LocalDateTime.of(2020, 6, 1, 16, 30)))
        .isEqualTo(explained);
  }
}
