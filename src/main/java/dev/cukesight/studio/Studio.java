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

  private static final Duration LAST_WAIT = Duration.ofSeconds(20);

  private final ScheduledExecutorService device = Executors.newSingleThreadScheduledExecutor();
  private final AtomicBoolean busy = new AtomicBoolean();
  private final AtomicBoolean watched = new AtomicBoolean();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Desk desk;
  private final StudioServer server;
  private Instant lookedAt = Instant.now();
  private @Nullable String outcome;

  /**
   * Opens the device, and then the page.
   *
   * @throws SettingsException when saving would replace something that the brief does not give up
   * @throws StepUndecided when the device cannot be brought to the start
   */
  public Studio(Brief brief, Settings settings, Map<String, String> environment)
      throws IOException {
    desk = new Desk(brief, settings, environment);
    try {
      CompletableFuture.runAsync(desk::open, device).join();
      server = new StudioServer(this::page, desk::picture, this::handle, ended::countDown);
    } catch (CompletionException | IOException e) {
      CompletableFuture.runAsync(desk::close, device)
          .whenComplete((done, error) -> device.shutdown())
          .join();
      throw ExceptionUtils.asRuntimeException(e instanceof IOException ? e : e.getCause());
    }
    var unused =
        device.scheduleWithFixedDelay(
            this::look, 0, BETWEEN_FRAMES.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Whoever has it can drive the device. */
  public String url() {
    return server.url();
  }

  /** Until the person saves or discards. */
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
      desk.windDown();
      outcome = patiently(desk::rescue).orElseGet(desk::draftNote);
      patiently(
          () -> {
            device.shutdown();
            desk.close();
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

  private Page page() {
    watched.set(true);
    return desk.page();
  }

  /** Empty while another is under way: queued, it would meet a screen that its sender never saw. */
  private Optional<Page> handle(Command command) {
    if (!busy.compareAndSet(false, true)) {
      return Optional.empty();
    }
    try {
      CompletableFuture.runAsync(() -> desk.handle(command), device).join();
      return Optional.of(desk.page());
    } finally {
      busy.set(false);
    }
  }

  private void look() {
    if (!busy.get()
        && (watched.getAndSet(false) || Instant.now().isAfter(lookedAt.plus(UNWATCHED)))) {
      desk.refresh();
      lookedAt = Instant.now();
    }
  }

  /** Ctrl-C reaches the browser too, which may then fail or never answer. */
  private Optional<String> patiently(Supplier<String> work) {
    return CompletableFuture.supplyAsync(() -> Optional.of(work.get()), device)
        .exceptionally(failed -> Optional.empty())
        .completeOnTimeout(Optional.empty(), LAST_WAIT.toSeconds(), TimeUnit.SECONDS)
        .join();
  }
}
