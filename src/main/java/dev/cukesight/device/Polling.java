package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.apiguardian.api.API;

/** Waits of an adapter for its own driver, in real time. Steps wait on {@link Device#clock}. */
@API(status = INTERNAL)
public final class Polling {
  private Polling() {}

  /** Returns whether the condition came to hold. It is tested once more after the timeout. */
  public static boolean until(Duration timeout, Duration interval, BooleanSupplier condition) {
    Instant end = Instant.now().plus(timeout);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(end)) {
        return condition.getAsBoolean();
      }
      pause(interval);
    }
    return true;
  }

  public static void pause(Duration time) {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StepUndecided("The run was interrupted.", "", "");
    }
  }
}
