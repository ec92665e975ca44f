package dev.cukesight.support.phone;

import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import java.util.Optional;

/** What stands in for a phone behind the endpoint. Places are in points. */
public interface FakePhone {
  DevicePlatform platform();

  double pixelsPerPoint();

  /** The app's window, which may be shorter than the screen. */
  Box window();

  String source();

  byte[] screenshot();

  void touch(ReceivedTouch touch);

  /** Into whatever has the focus. */
  void type(String text);

  /** "Enter", "Backspace", "Back" or another key's code. */
  void press(String key);

  /** Gives the control at that place a text, an option or a number, with no keystroke. */
  void set(Box control, String value);

  default double statusBarHeight() {
    return ScriptedDisplay.STATUS_BAR;
  }

  default Optional<Box> focus() {
    return Optional.empty();
  }

  default PhoneDriver.AppState appState() {
    return PhoneDriver.AppState.IN_FRONT;
  }

  default boolean hasCrashed() {
    return false;
  }

  /** Starts the app in that language and time zone, or brings it back as it was. */
  default void launch(LocaleSettings locality) {}

  default void stop() {}

  default void erase() {}

  default void leave() {
    throw WebDriverErrorReply.notPlayed("the home screen");
  }

  /** Whether the app takes the link. */
  default boolean open(String link) {
    throw WebDriverErrorReply.notPlayed("links");
  }

  /** Whether the screen turns. */
  default boolean rotate(boolean toLandscape) {
    return false;
  }

  /** Taps the keyboard's key of one of those names. Returns whether the keyboard is gone. */
  default boolean dismissKeyboard(List<String> keys) {
    return focus().isEmpty();
  }
}
