package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Capture;
import dev.cukesight.support.FakeDevice;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How long a claim is waited for, by the device's clock. The screen is light and never changes. */
class TimedClaimsTest {
  private static final Path SCREEN = Path.of("src/test/resources/dev/cukesight/find/screens/team");

  private final FakeDevice device = new FakeDevice(List.of(Capture.read(SCREEN)));
  private final Instant start = device.clock().instant();
  private final Rig rig = new Rig().using((name, locale) -> device);

  TimedClaimsTest() throws IOException {}

  @Test
  void aFalseClaimFailsWhenItsTimeIsUp() {
    String claim = "Then the screen is dark within 20 seconds";

    rig.run(claim).endedAt(claim, FAILED, "of the screen is dark");

    assertThat(secondsPassed()).isEqualTo(20);
  }

  @Test
  void aTrueClaimDoesNotWaitOutItsTime() {
    rig.run("Then the screen is light within 20 seconds").passed();

    assertThat(secondsPassed()).isZero();
  }

  @Test
  void aClaimThatNobodyCanJudgeIsNotWaitedFor() {
    String claim = "Then the layout looks calm and tidy within 20 seconds";

    rig.run(claim).endedAt(claim, UNDECIDED, "no model is named");

    assertThat(secondsPassed()).isZero();
  }

  private long secondsPassed() {
    return Duration.between(start, device.clock().instant()).toSeconds();
  }
}
