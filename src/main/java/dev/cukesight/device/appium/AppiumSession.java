package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import io.appium.java_client.AppiumClientConfig;
import io.appium.java_client.AppiumDriver;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.WebDriverException;

/**
 * One session on an Appium server, for one thread. An error that a command lets out becomes a
 * {@link StepUndecided}, so a command catches for itself the errors that it expects.
 */
final class AppiumSession<D extends AppiumDriver> implements AutoCloseable {
  /** A first start builds WebDriverAgent, and a device cloud may queue it. */
  private static final Duration STARTING = Duration.ofMinutes(10);

  private static final Duration ANSWERING = Duration.ofSeconds(60);
  private static final Duration QUITTING = Duration.ofSeconds(30);

  private final D driver;
  private final AppiumHttpTransport transport;
  private final RequestedCapabilities requested;
  private final AppiumErrorTranslator errors;
  private final DeviceInfo info;
  private final ShutdownHook shutdownHook;
  private @Nullable Problem lost;

  private AppiumSession(
      DeviceConfig deviceConfig,
      RequestedCapabilities requested,
      BiFunction<AppiumClientConfig, Capabilities, D> maker) {
    this.requested = requested;
    transport =
        new AppiumHttpTransport(
            deviceConfig.connection(), ANSWERING.plus(deviceConfig.settings().timeout()));
    errors =
        new AppiumErrorTranslator(
            deviceConfig.connection(),
            deviceConfig.title(),
            Stream.concat(transport.secrets().stream(), requested.secrets().stream()).toList());
    AppiumClientConfig config = transport.config();
    CompletableFuture<D> started = new CompletableFuture<>();
    shutdownHook = new ShutdownHook(() -> quitAtExit(started));
    try {
      driver =
          transport.sending(
              STARTING,
              !requested.secrets().isEmpty(),
              () -> maker.apply(config, requested.capabilities()));
      started.complete(driver);
    } catch (WebDriverException e) {
      throw new StepUndecided(errors.inStarting(e));
    } finally {
      if (started.cancel(false)) {
        shutdownHook.close();
      }
    }
    info = new DeviceInfoReader(deviceConfig, requested, driver.getCapabilities()).info();
  }

  /**
   * The platform, the driver's name and the lent phone's id are added to our capabilities.
   *
   * @param ours with or without "appium:" before their keys
   * @param maker such as {@code AndroidDriver::new}
   */
  static <D extends AppiumDriver> AppiumSession<D> start(
      DeviceConfig deviceConfig,
      Map<String, ?> ours,
      BiFunction<AppiumClientConfig, Capabilities, D> maker) {
    return new AppiumSession<>(deviceConfig, new RequestedCapabilities(deviceConfig, ours), maker);
  }

  DeviceInfo info() {
    return info;
  }

  /** What was asked for. */
  RequestedCapabilities requested() {
    return requested;
  }

  /** A capability as the server returned it, by its name without a prefix; or an empty text. */
  String capability(String name) {
    return DeviceInfoReader.text(driver.getCapabilities(), name);
  }

  <T> Optional<T> driver(Class<T> type) {
    return Optional.of(driver).filter(type::isInstance).map(type::cast);
  }

  <T extends @Nullable Object> T ask(Function<D, T> command) {
    return guarded(errors, () -> command.apply(driver));
  }

  void run(Consumer<D> command) {
    ask(done(command));
  }

  /** For a command that may take minutes, such as installing an app. */
  void runSlowly(Consumer<D> command) {
    transport.sending(STARTING, false, () -> ask(done(command)));
  }

  /** For a command that carries typed text, which reaches neither Appium's log nor a message. */
  void type(String text, Consumer<D> command) {
    guarded(
        errors.redacting(text),
        () -> transport.sending(transport.limit(), true, () -> done(command).apply(driver)));
  }

  /** For an answer that Appium's log must not show, such as cookies or a tree with passwords. */
  <T> T askPrivately(Function<D, T> command) {
    return transport.sending(transport.limit(), true, () -> ask(command));
  }

  /** A command that has no answer, as one that has. */
  static <D> Function<D, Boolean> done(Consumer<D> command) {
    return driver -> {
      command.accept(driver);
      return true;
    };
  }

  /** Never throws. */
  @Override
  public void close() {
    try {
      transport.sending(
          QUITTING,
          false,
          () -> {
            driver.quit();
            return true;
          });
    } catch (RuntimeException alreadyGone) {
      // The step that met the dead session has said so, and the server ends an idle one itself.
    } finally {
      shutdownHook.close();
    }
  }

  /** Else a run that is stopped would hold its phone until the server gave up on the session. */
  private static void quitAtExit(CompletableFuture<? extends AppiumDriver> started) {
    started
        .thenAcceptAsync(AppiumDriver::quit, work -> new Thread(work).start())
        .orTimeout(QUITTING.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(goneOrSilent -> null)
        .join();
  }

  private <T extends @Nullable Object> T guarded(AppiumErrorTranslator words, Supplier<T> command) {
    if (lost != null) {
      throw new StepUndecided(lost);
    }
    try {
      return command.get();
    } catch (WebDriverException e) {
      lost = words.fatal(e).orElse(null);
      throw new StepUndecided(lost != null ? lost : words.refused(e));
    }
  }
}
