package dev.cukesight.device.playwright;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.DaemonThreads;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A Playwright driver that is started ahead of the first browser, while the features are read. */
@API(status = INTERNAL)
public final class SpareDriver {
  private static @Nullable CompletableFuture<Optional<DriverProcess>> starting;

  private SpareDriver() {}

  /** Starts and downloads no browser. A failure comes again when a step asks for one. */
  public static synchronized void start() {
    if (starting == null) {
      starting =
          CompletableFuture.supplyAsync(
                  () -> Optional.of(new DriverProcess()),
                  task -> DaemonThreads.named("cukesight-driver").newThread(task).start())
              .exceptionally(metAgainByTheStep -> Optional.empty());
    }
  }

  /** Ends the driver if no browser has taken it. */
  public static void close() {
    take().ifPresent(DriverProcess::close);
  }

  static synchronized Optional<DriverProcess> take() {
    Optional<DriverProcess> spare = starting == null ? Optional.empty() : starting.join();
    starting = null;
    return spare;
  }
}
