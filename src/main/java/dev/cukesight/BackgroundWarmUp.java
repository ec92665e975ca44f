package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.model.ModelPool;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.DaemonThreads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import org.apiguardian.api.API;

/**
 * Does on other threads what the first steps of a run would otherwise wait for. Nothing here is
 * needed: whatever goes wrong goes wrong again in the step, which reports it.
 */
@API(status = INTERNAL)
public final class BackgroundWarmUp implements AutoCloseable {
  private final CompletableFuture<Void> unpacking;

  /** For the browser alone. */
  public BackgroundWarmUp(Settings settings) {
    unpacking =
        settings.device(settings.defaultDevice()).connection().isEmpty()
            ? inBackground(BrowserPool::unpackDriver)
            : CompletableFuture.completedFuture(null);
  }

  BackgroundWarmUp(Settings settings, ModelPool models) {
    this(settings);
    CompletableFuture<Void> unused = inBackground(models::warmUp);
  }

  private static CompletableFuture<Void> inBackground(Runnable work) {
    ThreadFactory threads = DaemonThreads.named("cukesight-warm-up");
    return CompletableFuture.runAsync(work, task -> threads.newThread(task).start())
        .exceptionally(metAgainByTheStep -> null);
  }

  /** A file that was half unpacked when the process ended would be left behind. */
  @Override
  public void close() {
    unpacking.join();
  }
}
