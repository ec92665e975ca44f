package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.playwright.SpareDriver;
import dev.cukesight.model.ModelPool;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.DaemonThreads;
import java.util.concurrent.CompletableFuture;
import org.apiguardian.api.API;

/**
 * Does on other threads what the first steps of a run would otherwise wait for. Nothing here is
 * needed: whatever goes wrong goes wrong again in the step, which reports it.
 */
@API(status = INTERNAL)
public final class BackgroundWarmUp implements AutoCloseable {
  /** For the browser alone. */
  public BackgroundWarmUp(Settings settings) {
    if (settings.device(settings.defaultDevice()).connection().isEmpty()) {
      SpareDriver.start();
    }
  }

  BackgroundWarmUp(Settings settings, ModelPool models) {
    this(settings);
    CompletableFuture<Void> unused =
        CompletableFuture.runAsync(
            models::warmUp,
            task -> DaemonThreads.named("cukesight-warm-up").newThread(task).start());
  }

  @Override
  public void close() {
    SpareDriver.close();
  }
}
