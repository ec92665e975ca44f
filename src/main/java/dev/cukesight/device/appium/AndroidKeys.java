package dev.cukesight.device.appium;

import static java.util.Objects.requireNonNull;

import io.appium.java_client.android.AndroidDriver;
import io.appium.java_client.android.nativekey.AndroidKey;
import io.appium.java_client.android.nativekey.KeyEvent;
import io.appium.java_client.android.nativekey.KeyEventMetaModifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebElement;

/** Keys and text, as UiAutomator2 takes them. */
final class AndroidKeys {
  private static final Map<String, AndroidKey> KEYS =
      Map.ofEntries(
          Map.entry("goback", AndroidKey.BACK),
          Map.entry("enter", AndroidKey.ENTER),
          Map.entry("escape", AndroidKey.ESCAPE),
          Map.entry("tab", AndroidKey.TAB),
          Map.entry("space", AndroidKey.SPACE),
          Map.entry("backspace", AndroidKey.DEL),
          Map.entry("delete", AndroidKey.FORWARD_DEL),
          Map.entry("home", AndroidKey.MOVE_HOME),
          Map.entry("end", AndroidKey.MOVE_END),
          Map.entry("pageup", AndroidKey.PAGE_UP),
          Map.entry("pagedown", AndroidKey.PAGE_DOWN),
          Map.entry("arrowup", AndroidKey.DPAD_UP),
          Map.entry("arrowdown", AndroidKey.DPAD_DOWN),
          Map.entry("arrowleft", AndroidKey.DPAD_LEFT),
          Map.entry("arrowright", AndroidKey.DPAD_RIGHT));
  private static final Map<String, KeyEventMetaModifier> MODIFIERS =
      Map.of(
          "control", KeyEventMetaModifier.CTRL_ON,
          "shift", KeyEventMetaModifier.SHIFT_ON,
          "alt", KeyEventMetaModifier.ALT_ON,
          "meta", KeyEventMetaModifier.META_ON);

  private AndroidKeys() {}

  /** For a name such as "Enter" or "Control+a". */
  static Optional<KeyEvent> named(String chord) {
    List<String> names = List.of(chord.toLowerCase(Locale.ROOT).split("\\+", -1));
    List<String> held = names.subList(0, names.size() - 1);
    Optional<KeyEvent> event =
        key(names.get(held.size()))
            .filter(key -> MODIFIERS.keySet().containsAll(held))
            .map(KeyEvent::new);
    event.ifPresent(press -> held.stream().map(MODIFIERS::get).forEach(press::withMetaModifier));
    return event;
  }

  /** Gives a field its text, or a slider its number, with no keystroke. */
  static void set(AndroidDriver driver, WebElement element, String value) {
    if (value.isEmpty()) {
      element.clear();
    } else {
      driver.executeScript(
          "mobile: replaceElementValue",
          Map.of("elementId", requireNonNull(((RemoteWebElement) element).getId()), "text", value));
    }
  }

  private static Optional<AndroidKey> key(String name) {
    if (name.matches("[a-z\\d]|f([1-9]|1[0-2])")) {
      return Optional.of(
          AndroidKey.valueOf(
              name.matches("\\d") ? "DIGIT_" + name : name.toUpperCase(Locale.ROOT)));
    }
    return Optional.ofNullable(KEYS.get(name));
  }
}
