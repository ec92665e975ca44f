package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * The commands of one platform's driver, for one scenario. A driver starts with its app in front,
 * in a fresh state. All places are in points, from the top left of the whole display.
 *
 * <p>When the phone cannot be reached, or cannot do what is asked, a method throws {@link
 * StepUndecided}.
 */
@API(status = INTERNAL)
public interface PhoneDriver extends AutoCloseable {
  /** Whether the app under test runs, and where. */
  enum AppState {
    NOT_RUNNING,
    BEHIND,
    IN_FRONT
  }

  DeviceInfo info();

  Set<DeviceAbility> abilities();

  /** The app's package or bundle id. */
  String app();

  /**
   * The windows, from back to front. This costs one page source, the slowest of the commands. A
   * modal window or dialog has the role DIALOG, and the keyboard has the trait KEYBOARD.
   */
  List<NativeNode> windows();

  /** The app's own windows, and any dialog over them. This too costs one page source. */
  default List<NativeNode> appWindows() {
    return windows();
  }

  /** The whole display, at its full resolution. */
  Screenshot screenshot();

  void touch(TouchStroke stroke);

  void doubleTap(ScreenPoint point);

  /** Replaces the text of the field that has the focus. */
  void replaceText(NativeNode field, String text);

  /** Presses a key, named as in the UI Events standard. The Back key is "GoBack". */
  void press(String key);

  /** Hides a keyboard that shows. Without a Back key, this may press the keyboard's Done key. */
  void hideKeyboard();

  /** Turns a picker's wheel to an option, or moves a slider to a number. */
  void adjust(NativeNode control, String value);

  void openLink(String url);

  AppState appState();

  void launchApp();

  void stopApp();

  /** Leaves the app stopped, and without its data. */
  void clearAppData();

  void sendAppToBackground();

  default StepUndecided couldNot(String what, String seen, String advice) {
    return info().couldNot(what, seen, advice);
  }

  default void control(Action.App what) {
    switch (what) {
      case OPEN_THE_APP -> launchApp();
      case CLOSE_THE_APP -> stopApp();
      case RESTART_THE_APP -> {
        stopApp();
        launchApp();
      }
      case RESET_THE_APP -> {
        clearAppData();
        launchApp();
      }
      case LEAVE_THE_APP -> sendAppToBackground();
    }
  }

  /** The box of the element with the keyboard's focus, for a tree that does not mark it. */
  default Optional<Box> focus() {
    return Optional.empty();
  }

  default void rotate(Action.Rotate to) {
    throw DeviceAbility.ROTATION.unsupportedOn(info());
  }

  default <T> Optional<T> driver(Class<T> type) {
    return Optional.empty();
  }

  /** Releases the phone. Never throws. */
  @Override
  default void close() {}
}
