package dev.cukesight.device.playwright;

import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.impl.driver.Driver;
import com.microsoft.playwright.impl.driver.jar.DriverJar;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.device.TempFolder;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.store.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** Playwright's Node.js process, which runs a local browser. Neither outlives this process. */
final class DriverProcess implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(5);

  /**
   * The temporary folder of all drivers, as one that is killed leaves its browser's profile. They
   * share it because Playwright keeps the first environment that it is given.
   */
  private static @Nullable TempFolder sharedFolder;

  private static boolean isInstalled;

  private final Playwright playwright;
  private final ProcessHandle process;
  private final ShutdownHook shutdownHook;

  DriverProcess() {
    Map<String, String> environment = environment();
    try {
      install();
      playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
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
    shutdownHook =
        new ShutdownHook(
            () -> {
              close();
              sharedFolder().close();
            });
    // Else Playwright would write to the dead process, and print a stack trace.
    CompletableFuture<?> unused = process.onExit().thenRun(playwright::close);
  }

  /** Has the driver unpacked, in the user's cache if that can be used. */
  private static synchronized void install() {
    if (isInstalled) {
      return;
    }
    Map<String, String> environment = environment();
    Runnable installation = () -> Driver.ensureDriverInstalled(environment, false);
    Optional<Path> cached = DriverCache.applies() ? cachedDriver() : Optional.empty();
    if (cached.isPresent()) {
      // Node.js would compile 7 MB of scripts at each start.
      environment.put("NODE_COMPILE_CACHE", cached.get().resolveSibling("compiled").toString());
      DriverCache.install(cached.get(), installation);
    } else {
      installation.run();
    }
    isInstalled = true;
  }

  private static Optional<Path> cachedDriver() {
    // In a container, a user may have no name to look up.
    UserPrincipal user = Uncheck.get(() -> Files.getOwner(sharedFolder().path()));
    return new DriverCache(UserCache.folder(System.getenv()), user)
        .driver(DriverCache.version(), folder -> DriverJar.installDriverTo(folder));
  }

  private static Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(BrowserFinder.NO_DOWNLOAD);
    environment.put(
        SystemUtils.IS_OS_WINDOWS ? "TEMP" : "TMPDIR", sharedFolder().path().toString());
    return environment;
  }

  private static synchronized TempFolder sharedFolder() {
    if (sharedFolder == null) {
      sharedFolder =
          newFolder(
              FileUtils.getTempDirectory().toPath(),
              "cukesight-browsers-" + ProcessHandle.current().pid() + "-");
    }
    return sharedFolder;
  }

  /** Playwright writes traces there as they are made, secrets and all. */
  static TempFolder newTraceFolder() {
    return newFolder(sharedFolder().path(), "traces");
  }

  private static TempFolder newFolder(Path parent, String prefix) {
    try {
      return new TempFolder(parent, prefix);
    } catch (IOException e) {
      throw new StepUndecided(
          BrowserPool.NO_BROWSER,
          "no temporary folder could be made: " + e.getMessage(),
          "make room in " + System.getProperty("java.io.tmpdir") + ".");
    }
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

  /** Closes from any thread, which makes a waiting call throw. */
  @Override
  public void close() {
    List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process)).toList();
    CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(() -> all.forEach(ProcessHandle::destroyForcibly));
    try {
      playwright.close();
    } catch (PlaywrightException alreadyGone) {
      // What is left of it is killed below.
    }
    all.forEach(ProcessHandle::destroyForcibly);
    shutdownHook.close();
  }
}
