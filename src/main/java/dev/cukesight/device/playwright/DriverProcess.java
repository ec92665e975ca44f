package dev.cukesight.device.playwright;

import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Playwright's Node.js process, which runs a local browser. Neither outlives this process. */
final class DriverProcess implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final Playwright playwright;
  private final ProcessHandle process;
  private final ShutdownHook shutdownHook;

  DriverProcess() {
    try {
      playwright =
          Playwright.create(new Playwright.CreateOptions().setEnv(BrowserFinder.NO_DOWNLOAD));
    } catch (RuntimeException e) {
      throw new StepUndecided(
          BrowserPool.NO_BROWSER,
          "Playwright's driver did not start: " + ExceptionUtils.getRootCause(e).getMessage(),
          "make room in the temporary folder, %s, and allow programs to run from it."
              .formatted(System.getProperty("java.io.tmpdir")));
    }
    try {
      process = ((Process) FieldUtils.readField(playwright, "driverProcess", true)).toHandle();
    } catch (IllegalAccessException | IllegalArgumentException e) {
      playwright.close();
      throw new IllegalStateException(
          "Cukesight does not work with this version of Playwright.", e);
    }
    shutdownHook = new ShutdownHook(this::close);
    // Else Playwright would write to the dead process, and print a stack trace.
    CompletableFuture<?> unused = process.onExit().thenRun(playwright::close);
  }

  Playwright playwright() {
    return playwright;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Kills a browser that no longer answers. A server closes its own when the connection ends. */
  void abort() {
    process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
    close();
  }

  /**
   * Closes from any thread, which makes a waiting call throw. The driver clears the browser's
   * profile away as it ends.
   */
  @Override
  public void close() {
    List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process)).toList();
    CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(() -> all.forEach(ProcessHandle::destroyForcibly));
    try {
      playwright.close();
    } catch (PlaywrightException alreadyGone) {
      all.forEach(ProcessHandle::destroyForcibly);
    }
    shutdownHook.close();
  }
}
