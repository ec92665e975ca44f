package dev.cukesight.studio;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Settings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** One recording by hand: the thread that owns the device, and the page that drives it. */
@API(status = INTERNAL)
public final class Studio implements AutoCloseable {
  private static final Duration BETWEEN_FRAMES = Duration.ofMillis(350);

  /** With no page open, an occasional look keeps Appium from ending the session. */
  private static final Duration UNWATCHED = Duration.ofSeconds(20);

  /** For a page that was closed before it could be told of the end. */
  private static final Duration AFTER_THE_END = Duration.ofSeconds(3);

  private static final Duration LAST_WAIT = Duration.ofSeconds(20);

  private final ScheduledExecutorService device = Executors.newSingleThreadScheduledExecutor();
  private final AtomicBoolean watched = new AtomicBoolean();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final StudioPage page;
  private final StudioCommandHandler handler;
  private final StudioServer server;
  private Instant lookedAt = Instant.now();
  private @Nullable String outcome;

  /**
   * Opens the device, and then the page.
   *
   * @throws SettingsException when the options contradict the work that is there
   * @throws StepUndecided when the device cannot be brought to the start
   */
  public Studio(StudioOptions options, Settings settings, Map<String, String> environment)
      throws IOException {
    page = new StudioPage(options);
    handler = new StudioCommandHandler(options, settings, environment, page);
    try {
      CompletableFuture.runAsync(handler::open, device).join();
      server = new StudioServer(this::state, page.mirror::png, this::submit, ended::countDown);
    } catch (CompletionException | IOException e) {
      CompletableFuture.runAsync(handler::close, device)
          .whenComplete((done, error) -> device.shutdown())
          .join();
      throw ExceptionUtils.asRuntimeException(e instanceof IOException ? e : e.getCause());
    }
    var unused =
        device.scheduleWithFixedDelay(
            this::look, 0, BETWEEN_FRAMES.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Returns the page's address, with which anyone can drive the device. */
  public String url() {
    return server.url();
  }

  /** Waits until the person saves or discards. */
  public void awaitEnd() throws InterruptedException {
    ended.await();
  }

  /**
   * Saves what is unsaved if that replaces nothing, lets go of the device, and says where the work
   * is.
   */
  public synchronized String finish() {
    if (outcome == null) {
      server.close();
      handler.beginShutdown();
      outcome = withTimeout(handler::saveUnfinished).orElseGet(handler::draftNote);
      withTimeout(
          () -> {
            device.shutdown();
            handler.close();
            return "";
          });
      device.shutdownNow();
    }
    return outcome;
  }

  @Override
  public void close() {
    finish();
  }

  private StudioPageState state(long seen) {
    watched.set(true);
    return page.after(seen);
  }

  private StudioPageState submit(StudioCommand command) {
    StudioPageState queued = page.submit(command);
    device.execute(this::runWaiting);
    return queued;
  }

  private void runWaiting() {
    handler.runWaiting();
    if (handler.hasEnded()) {
      CompletableFuture.delayedExecutor(AFTER_THE_END.toMillis(), TimeUnit.MILLISECONDS)
          .execute(ended::countDown);
    }
  }

  private void look() {
    if (watched.getAndSet(false) || Instant.now().isAfter(lookedAt.plus(UNWATCHED))) {
      handler.refresh();
      lookedAt = Instant.now();
    }
  }

  /** Ctrl-C reaches the browser too, which may then fail or never answer. */
  private Optional<String> withTimeout(Supplier<String> work) {
    return CompletableFuture.supplyAsync(() -> Optional.of(work.get()), device)
        .exceptionally(failed -> Optional.empty())
        .completeOnTimeout(Optional.empty(), LAST_WAIT.toSeconds(), TimeUnit.SECONDS)
        .join();
  }
}
