package dev.cukesight.device.appium;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.stream.Stream;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.KeyInput;
import org.openqa.selenium.interactions.Sequence;

/** Keys as W3C actions. */
final class KeyActionBuilder {
  private static final KeyInput KEYBOARD = new KeyInput("keyboard");

  private KeyActionBuilder() {}

  /** One after another. WebDriver reads characters of Unicode's private area as keys. */
  static List<Sequence> typing(String text) {
    Sequence strokes = new Sequence(KEYBOARD, 0);
    text.replace("\n", Keys.RETURN.toString())
        .codePoints()
        .forEach(
            key ->
                strokes
                    .addAction(KEYBOARD.createKeyDown(key))
                    .addAction(KEYBOARD.createKeyUp(key)));
    return List.of(strokes);
  }

  /** By their names in the UI Events standard, such as "Enter" or "Control+a". */
  static List<Sequence> together(String chord) {
    List<Integer> keys = Stream.of(chord.split("\\+")).map(KeyActionBuilder::codeOf).toList();
    Sequence strokes = new Sequence(KEYBOARD, 0);
    keys.forEach(key -> strokes.addAction(KEYBOARD.createKeyDown(key)));
    for (int i = keys.size() - 1; i >= 0; i--) {
      strokes.addAction(KEYBOARD.createKeyUp(keys.get(i)));
    }
    return List.of(strokes);
  }

  private static int codeOf(String name) {
    if (name.length() == 1) {
      return name.charAt(0);
    }
    // Selenium's ENTER is the one on the number pad.
    String wanted = name.equalsIgnoreCase("Enter") ? Keys.RETURN.name() : name;
    return Stream.of(Keys.values())
        .filter(key -> key.name().replace("_", "").equalsIgnoreCase(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new StepUndecided(
                    "Could not press %s.".formatted(Words.quote(name)),
                    "the browser has no such key",
                    "name a key such as Enter, Escape or Tab."))
        .charAt(0);
  }
}
