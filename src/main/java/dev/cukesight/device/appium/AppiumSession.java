package dev.cukesight.device.appium;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import io.appium.java_client.AppiumClientConfig;
import io.appium.java_client.AppiumDriver;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.remote.DriverCommand;

/**
 * One session on an Appium server, for one thread. Any error that a command lets out becomes a
 * {@link StepUndecided}, so a command catches the errors that it expects.
 */
final class AppiumSession<D extends AppiumDriver> implements AutoCloseable {
  static final ObjectMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();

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

  /**
   * Starts a session.
   *
   * @param ours the adapter's capabilities, with or without "appium:" before their keys
   * @param newDriver such as {@code AndroidDriver::new}
   */
  AppiumSession(
      DeviceConfig device,
      ObjectNode ours,
      BiFunction<AppiumClientConfig, Capabilities, D> newDriver) {
    SeleniumVersion.require(device.title());
    requested = new RequestedCapabilities(device, ours);
    transport = new AppiumHttpTransport(device.connection(), ANSWERING.plus(device.timeout()));
    errors =
        new AppiumErrorTranslator(device.connection(), device.title(), transport.secrets())
            .redacting(requested.secrets());
    AppiumClientConfig config = transport.config();
    CompletableFuture<D> started = new CompletableFuture<>();
    shutdownHook = new ShutdownHook(() -> quitAtExit(started));
    try {
      boolean hasSecrets = !requested.secrets().isEmpty();
      driver =
          transport.sending(STARTING, hasSecrets, () -> newDriver.apply(config, requested.all()));
      started.complete(driver);
    } catch (WebDriverException e) {
      throw new StepUndecided(errors.inStarting(e));
    } finally {
      if (started.cancel(false)) {
        shutdownHook.close();
      }
    }
    info = new DeviceInfoReader(device, requested, driver.getCapabilities()).info();
  }

  /** Builds a device on this session, and ends the session if that fails. */
  <T> T closingOnFailure(Function<AppiumSession<D>, T> build) {
    try {
      return build.apply(this);
    } catch (RuntimeException | StepFailed e) {
      close();
      throw e;
    }
  }

  DeviceInfo info() {
    return info;
  }

  RequestedCapabilities requested() {
    return requested;
  }

  /** A capability as the server returned it, by its name without a prefix; or an empty text. */
  String returned(String name) {
    return DeviceInfoReader.textOf(driver.getCapabilities(), name);
  }

  <T> Optional<T> driver(Class<T> type) {
    return Optional.of(driver).filter(type::isInstance).map(type::cast);
  }

  <T extends @Nullable Object> T ask(Function<D, T> command) {
    return translated(errors, command);
  }

  /** For a command that may take minutes, such as installing an app. */
  <T> T askSlowly(Function<D, T> command) {
    return transport.sending(STARTING, false, () -> ask(command));
  }

  /** For an answer that Appium's log must not show, such as cookies or a tree with passwords. */
  <T> T askPrivately(Function<D, T> command) {
    return transport.sending(transport.timeout(), true, () -> ask(command));
  }

  /** For a command that carries typed text, which must reach neither Appium's log nor a message. */
  <T> T askTyping(String text, Function<D, T> command) {
    AppiumErrorTranslator redacting = errors.redacting(List.of(text));
    return transport.sending(transport.timeout(), true, () -> translated(redacting, command));
  }

  void type(String text, Consumer<D> command) {
    askTyping(text, asFunction(command));
  }

  static <D> Function<D, Boolean> asFunction(Consumer<D> command) {
    return driver -> {
      command.accept(driver);
      return true;
    };
  }

  static JsonNode mobile(AppiumDriver driver, String command, Map<String, ?> arguments) {
    return JSON.valueToTree(driver.executeScript("mobile: " + command, arguments));
  }

  /** The client's getScreenshotAs is slow, as it searches for line breaks before decoding. */
  static byte[] screenshot(AppiumDriver driver) {
    String encoded = String.valueOf(driver.execute(DriverCommand.SCREENSHOT).getValue());
    return (encoded.contains("\n") ? Base64.getMimeDecoder() : Base64.getDecoder()).decode(encoded);
  }

  /** Ends the session. Never throws. */
  @Override
  public void close() {
    try (shutdownHook) {
      transport.sending(QUITTING, false, () -> asFunction(AppiumDriver::quit).apply(driver));
    } catch (RuntimeException alreadyGone) {
      // The step that met the dead session has said so, and the server ends an idle one itself.
    }
  }

  /** Without this, a run that is stopped would hold its phone until the server gave up on it. */
  private static void quitAtExit(CompletableFuture<? extends AppiumDriver> started) {
    started
        .thenAcceptAsync(AppiumDriver::quit, work -> new Thread(work).start())
        .orTimeout(QUITTING.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(goneOrSilent -> null)
        .join();
  }

  private <T extends @Nullable Object> T translated(
      AppiumErrorTranslator translator, Function<D, T> command) {
    if (lost != null) {
      throw new StepUndecided(lost);
    }
    try {
      return command.apply(driver);
    } catch (WebDriverException e) {
      lost = translator.fatal(e).orElse(null);
      throw new StepUndecided(lost != null ? lost : translator.refused(e));
    }
  }
}
