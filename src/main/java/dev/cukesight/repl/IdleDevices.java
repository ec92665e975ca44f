package dev.cukesight.repl;

import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.store.DaemonThreads;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Looks after a scenario's devices on a second thread, while the scenario's own waits for a person.
 * The two never use a device at once.
 */
final class IdleDevices implements AutoCloseable {
  /** Well within the minute after which Appium ends a session by default. */
  static final Duration BETWEEN_SIGNS_OF_LIFE = Duration.ofSeconds(20);

  private static final long TICK_IN_MILLIS = 200;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("cukesight-idle"));
  private final Supplier<InteractiveSteps> steps;
  private boolean isIdle;

  IdleDevices(Supplier<InteractiveSteps> steps, Duration betweenSignsOfLife) {
    this.steps = steps;
    every(TICK_IN_MILLIS, InteractiveSteps::answerStubbedRequests);
    every(betweenSignsOfLife.toMillis(), InteractiveSteps::keepAlive);
  }

  /** Does work that waits for a person, and uses no device except through {@link #using}. */
  <T> T during(Supplier<T> waiting) {
    setIdle(true);
    try {
      return waiting.get();
    } finally {
      setIdle(false);
    }
  }

  synchronized <T> T using(Supplier<T> work) {
    return work.get();
  }

  private synchronized void setIdle(boolean idle) {
    isIdle = idle;
  }

  private void every(long millis, Consumer<InteractiveSteps> work) {
    var unused =
        timer.scheduleWithFixedDelay(() -> ifIdle(work), millis, millis, TimeUnit.MILLISECONDS);
  }

  private synchronized void ifIdle(Consumer<InteractiveSteps> work) {
    if (isIdle) {
      work.accept(steps.get());
    }
  }

  @Override
  public void close() {
    timer.shutdown();
  }
}
