package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Selector;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.ThreadUtils;
import org.apiguardian.api.API;

/**
 * One screen that can be read and touched, for one scenario on one thread.
 *
 * <p>A device does no finding, waiting or judging. When it cannot be reached, any method throws
 * {@link StepUndecided}. The default methods describe a device with no browser.
 */
@API(status = INTERNAL)
public interface Device extends AutoCloseable {
  DeviceInfo info();

  Set<DeviceAbility> abilities();

  /** Where the app is, without the cost of reading the screen. */
  String address();

  Screen readScreen();

  /** Takes a screenshot of the viewport. */
  Screenshot screenshot();

  /**
   * Makes the gesture once. The caller has checked that the device has the ability for it.
   *
   * @return false if the gesture's element has left the screen or moved away from the pointer, in
   *     which case nothing was done
   * @throws StepFailed if the app refuses the gesture
   */
  boolean perform(Gesture gesture);

  /** The network, clock and storage. A device refuses the parts that it lacks. */
  BrowserServices web();

  @Override
  void close();

  /** Ends the step as undecided if the device lacks the ability. */
  default void require(DeviceAbility ability) {
    if (!abilities().contains(ability)) {
      throw ability.unsupportedOn(info());
    }
  }

  /** A sentence that names the settings which were given and which this device cannot apply. */
  default Optional<String> unappliedSettings() {
    return Optional.empty();
  }

  /** Whether no page has been opened yet. */
  default boolean isBlank() {
    return false;
  }

  default String title() {
    throw DeviceAbility.PAGES.unsupportedOn(info());
  }

  /**
   * Sets the answer to a browser's own alerts, which block the page and so cannot wait for a step.
   * An app's alert stays on the screen until a step answers it.
   *
   * @param answer empty to dismiss them; a text accepts them, and is typed into a prompt
   */
  default void answerAlerts(Optional<String> answer) {}

  /** Has each later screen tell what the selectors match. The caller may add to the set. */
  default void applySelectors(Set<Selector> selectors) {}

  /**
   * Whether the screen is known to be still at work, if that is far cheaper to ask than to read it.
   */
  default boolean isWorking() {
    return false;
  }

  /** Makes the next {@link #readScreen} fetch the whole tree, on a device that keeps some of it. */
  default void invalidateScreen() {}

  /** Keeps a server from ending the session while a person thinks. */
  default void keepAlive() {
    invalidateScreen();
    readScreen();
  }

  /** Says that the next read is to find a gesture's element, for which no new pixels are needed. */
  default void expectGesture() {}

  /** Whether a screenshot fits into the pause between two reads of the screen. */
  default boolean hasFastScreenshots() {
    return false;
  }

  /** Whether the app is known to have no timer or animation due. It may change all the same. */
  default boolean hasNoTimerDueWithin(Duration time) {
    return false;
  }

  /** The ids of the last screen's elements that the app shows at some screen sizes only. */
  default Set<String> responsiveElements() {
    return Set.of();
  }

  /** All that scrolling the page would show, or the viewport if the device can take no more. */
  default Screenshot fullPageScreenshot() {
    return screenshot();
  }

  /** Lets the app run for a moment. */
  default void idle(Duration time) {
    ThreadUtils.sleepQuietly(time);
  }

  /** The clock by which {@link #idle} lets time pass. Every wait on this device is timed by it. */
  default InstantSource clock() {
    return InstantSource.system();
  }

  /** The events since the last action. */
  default List<DeviceEvent> events() {
    return List.of();
  }

  /** The masks that have matched on any screen so far. Readable after the device is closed. */
  default MaskMatches maskMatches() {
    return new MaskMatches();
  }

  /** The way to start a trace, on a device that can record one. */
  default Optional<Supplier<BrowserTrace>> tracing() {
    return Optional.empty();
  }

  /** The driver behind this device, if it has that type. */
  default <T> Optional<T> driver(Class<T> type) {
    return Optional.empty();
  }
}
