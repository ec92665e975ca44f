package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/**
 * One screen that can be looked at and touched, for one scenario on one thread.
 *
 * <p>A device does no finding, waiting or judging. When it cannot be reached, any method throws
 * {@link StepUndecided}.
 */
@API(status = INTERNAL)
public interface Device extends AutoCloseable {
  DeviceInfo info();

  Set<DeviceAbility> abilities();

  /** A sentence on the settings that were given and that it runs without, if there are any. */
  default Optional<String> unappliedSettings() {
    return Optional.empty();
  }

  /** Ends the step, in plain words, on a device that lacks the ability. */
  default void require(DeviceAbility ability) {
    if (!abilities().contains(ability)) {
      throw ability.unsupportedOn(info());
    }
  }

  /** Whether nothing has been opened on it yet. */
  boolean isBlank();

  /** Where the app is, without the cost of reading the screen. */
  String address();

  String title();

  /**
   * How to answer native alerts from now on: they block the page, so they cannot wait for a step.
   * Empty dismisses them. A text accepts them, and is typed into one that asks for it.
   */
  void answerAlerts(Optional<String> answer);

  /** What a browser offers beside its screen. */
  BrowserServices web();

  Screen readScreen();

  /**
   * Has the next look read the tree again, on a device that spares that while the pixels are still.
   */
  default void invalidateScreen() {}

  /** The viewport. */
  Screenshot screenshot();

  /** Whether a screenshot fits into the pause between two looks. */
  default boolean hasFastScreenshots() {
    return false;
  }

  /**
   * True if the app is known to have no timer due, and nothing that moves by itself, for that long.
   * It may change all the same.
   */
  default boolean hasNoTimerDueWithin(Duration time) {
    return false;
  }

  /**
   * All that scrolling the page would show, or the viewport where the device cannot picture that.
   */
  default Screenshot fullPageScreenshot() {
    return screenshot();
  }

  /**
   * Does it once. The caller has made sure that the device has what the gesture needs.
   *
   * @return false if its element has left the screen or got away from the pointer, in which case
   *     nothing was done
   * @throws StepFailed if the app would not take it
   */
  boolean perform(Gesture gesture);

  /** Lets the app run for a moment. */
  void idle(Duration time);

  /** The clock by which {@link #idle} lets time pass. Every wait on this device is timed by it. */
  default InstantSource clock() {
    return InstantSource.system();
  }

  /** What has happened beside the screen since the last tap, typing or navigation. */
  List<DeviceEvent> events();

  /** Of all screens so far. It can be read after the device is closed. */
  default MaskMatches maskMatches() {
    return new MaskMatches();
  }

  /** Empty on a device that keeps no trace. Otherwise it starts one when asked. */
  default Optional<Supplier<BrowserTrace>> tracing() {
    return Optional.empty();
  }

  /** The driver behind this device, if it is of that type. */
  <T> Optional<T> driver(Class<T> type);

  @Override
  void close();
}
