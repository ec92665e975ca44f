package dev.cukesight.device.appium;

import dev.cukesight.device.AtExit;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Loan;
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
final class Session<D extends AppiumDriver> implements AutoCloseable {
  /** A first start builds WebDriverAgent, and a device cloud may queue it. */
  private static final Duration STARTING = Duration.ofMinutes(10);

  private static final Duration ANSWERING = Duration.ofSeconds(60);
  private static final Duration QUITTING = Duration.ofSeconds(30);

  private final D driver;
  private final Wire wire;
  private final Wishes wishes;
  private final Troubles troubles;
  private final DeviceInfo info;
  private final AtExit atExit;
  private @Nullable Problem lost;

  private Session(Loan loan, Wishes wishes, BiFunction<AppiumClientConfig, Capabilities, D> maker) {
    this.wishes = wishes;
    wire = new Wire(loan.connection(), ANSWERING.plus(loan.settings().timeout()));
    troubles =
        new Troubles(
            loan.connection(),
            loan.title(),
            Stream.concat(wire.secrets().stream(), wishes.secrets().stream()).toList());
    AppiumClientConfig config = wire.config();
    CompletableFuture<D> started = new CompletableFuture<>();
    atExit = new AtExit(() -> quitAtExit(started));
    try {
      driver =
          wire.sending(
              STARTING,
              !wishes.secrets().isEmpty(),
              () -> maker.apply(config, wishes.capabilities()));
      started.complete(driver);
    } catch (WebDriverException e) {
      throw new StepUndecided(troubles.inStarting(e));
    } finally {
      if (started.cancel(false)) {
        atExit.close();
      }
    }
    info = new Identity(loan, wishes, driver.getCapabilities()).info();
  }

  /**
   * The platform, the driver's name and the lent phone's id are added to our capabilities.
   *
   * @param ours with or without "appium:" before their keys
   * @param maker such as {@code AndroidDriver::new}
   */
  static <D extends AppiumDriver> Session<D> start(
      Loan loan, Map<String, ?> ours, BiFunction<AppiumClientConfig, Capabilities, D> maker) {
    return new Session<>(loan, new Wishes(loan, ours), maker);
  }

  DeviceInfo info() {
    return info;
  }

  /** What was asked for. */
  Wishes wishes() {
    return wishes;
  }

  /** A capability as the server returned it, by its name without a prefix; or an empty text. */
  String capability(String name) {
    return Identity.text(driver.getCapabilities(), name);
  }

  <T> Optional<T> driver(Class<T> type) {
    return Optional.of(driver).filter(type::isInstance).map(type::cast);
  }

  <T extends @Nullable Object> T ask(Function<D, T> command) {
    return guarded(troubles, () -> command.apply(driver));
  }

  void run(Consumer<D> command) {
    ask(done(command));
  }

  /** For a command that may take minutes, such as installing an app. */
  void runSlowly(Consumer<D> command) {
    wire.sending(STARTING, false, () -> ask(done(command)));
  }

  /** For a command that carries typed text, which reaches neither Appium's log nor a message. */
  void type(String text, Consumer<D> command) {
    guarded(
        troubles.hiding(text),
        () -> wire.sending(wire.limit(), true, () -> done(command).apply(driver)));
  }

  /** For an answer that Appium's log must not show, such as cookies or a tree with passwords. */
  <T> T askPrivately(Function<D, T> command) {
    return wire.sending(wire.limit(), true, () -> ask(command));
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
      wire.sending(
          QUITTING,
          false,
          () -> {
            driver.quit();
            return true;
          });
    } catch (RuntimeException alreadyGone) {
      // The step that met the dead session has said so, and the server ends an idle one itself.
    } finally {
      atExit.close();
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

  private <T extends @Nullable Object> T guarded(Troubles words, Supplier<T> command) {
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
