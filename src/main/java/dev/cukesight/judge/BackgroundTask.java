package dev.cukesight.judge;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Work that needs no device, done on a thread of its own while the screen is watched. */
final class BackgroundTask {
  private BackgroundTask() {}

  static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task, "cukesight-model").start());
  }
}
