package dev.cukesight.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ThreadUtils;

/** Watches processes that a test has started. */
public final class Processes {
  private Processes() {}

  public static void assertAllEnd(Collection<ProcessHandle> processes) {
    assertThat(processes).isNotEmpty();
    await("the end of " + processes, () -> processes.stream().noneMatch(Processes::isRunning));
  }

  public static void await(String what, BooleanSupplier condition) {
    Instant end = Instant.now().plusSeconds(60);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("waiting for %s", what).isBefore(end);
      ThreadUtils.sleepQuietly(Duration.ofMillis(20));
    }
  }

  /** One that has ended counts as alive until it is reaped, but has no command. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
