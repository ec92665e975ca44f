package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * The commands of one platform's driver, for one scenario. It starts with its app in front, in a
 * fresh state. All places are in points, from the top left of the whole display.
 *
 * <p>When the phone cannot be reached, or has no way to do a thing, a method throws {@link
 * StepUndecided}.
 */
@API(status = INTERNAL)
public interface PhoneDriver extends AutoCloseable {
  enum AppState {
    NOT_RUNNING,
    BEHIND,
    IN_FRONT
  }

  DeviceInfo info();

  Set<DeviceAbility> abilities();

  /** Its package or bundle. */
  String app();

  /**
   * The windows, from back to front. It costs one page-source request, which is the slow one. A
   * modal window or a dialog in one has the role DIALOG, and the keyboard has the trait KEYBOARD.
   */
  List<NativeNode> windows();

  /** The whole display, as sharp as it is. */
  Screenshot screenshot();

  void touch(TouchStroke stroke);

  void doubleTap(ScreenPoint spot);

  /** The place of what has the keyboard's focus, where the tree does not tell it. */
  Optional<Box> focus();

  /** Replaces the text of a field that has the focus, with keystrokes where the platform can. */
  void replaceText(NativeNode field, String text);

  /** By its name in the UI Events standard. The Back key is "GoBack". */
  void press(String key);

  /** For a keyboard that shows. Without a Back key, this may press its Done key. */
  void hideKeyboard();

  /** Turns a picker's wheel to an option, or moves a slider to a number. */
  void adjust(NativeNode control, String value);

  void control(Action.App what);

  void openLink(String url);

  void rotate(Action.Rotate to);

  AppState appState();

  <T> Optional<T> driver(Class<T> type);

  /** Never throws. */
  @Override
  void close();
}
