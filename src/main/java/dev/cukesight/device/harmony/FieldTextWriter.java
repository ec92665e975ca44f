package dev.cukesight.device.harmony;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.Polling;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Replaces the text of the field that has the focus, whatever input method the phone uses. */
record FieldTextWriter(HarmonyPhone phone, PhoneShell shell, NativeNode field) {
  /** No key makes this character, so uitest pastes a text that has it. */
  private static final String FORCES_A_PASTE = "…";

  /** uitest types ASCII with keys. What they made of a password cannot be read back. */
  void replaceWith(String text) {
    if (field.hasText()) {
      clearFocusedField();
    }
    if (text.isEmpty()) {
      return;
    }
    type(text);
    if (!field.is(Trait.PASSWORD)
        && StringUtils.isAsciiPrintable(text)
        && text.matches(".*[a-zA-Z].*")) {
      undoInputMethod(text);
    }
  }

  /** A pinyin keyboard turns letters into characters, or holds them until one is chosen. */
  private void undoInputMethod(String text) {
    String held = focusedText();
    if (held.codePoints().anyMatch(Character::isIdeographic)) {
      clearFocusedField();
      type(text + FORCES_A_PASTE);
      if (focusedText().endsWith(FORCES_A_PASTE)) {
        phone.press("Backspace");
      }
    } else if (held.isEmpty() && StringUtils.isAlphanumeric(text) && staysEmpty()) {
      throw phone.couldNot(
          "type that text",
          "the field is still empty, and the keyboard may be holding the letters as pinyin",
          "switch the phone's keyboard to English, and check that the field takes letters.");
    }
  }

  /** An app may have moved the focus on, or be slow to show the text. */
  private boolean staysEmpty() {
    Polling.pause(Duration.ofMillis(300));
    return phone.windows().stream()
        .flatMap(NativeNode::all)
        .anyMatch(
            now ->
                now.is(Role.FIELD)
                    && now.is(Trait.FOCUSED)
                    && !now.hasText()
                    && now.box().equals(field.box()));
  }

  /**
   * A keyboard may keep Ctrl+A to itself, and the new text would then join the old. Text that no
   * key removes, such as a dialling code, is the app's.
   */
  private void clearFocusedField() {
    phone.press("Control+a");
    phone.press("Backspace");
    int before = Integer.MAX_VALUE;
    for (int left = lettersLeft(); left > 0 && left < before; left = lettersLeft()) {
      before = left;
      phone.press("Delete");
      phone.press("End");
      IntStream.range(0, left).forEach(letter -> phone.press("Backspace"));
    }
  }

  private int lettersLeft() {
    return focusedText().length();
  }

  private String focusedText() {
    return phone.windows().stream()
        .flatMap(NativeNode::all)
        .filter(node -> node.is(Role.FIELD) && node.is(Trait.FOCUSED))
        .map(NativeNode::text)
        .collect(joining());
  }

  /** Types into the field that has the focus. uitest pastes a text that no keys would make. */
  private void type(String text) {
    ScreenPoint middle = ScreenPoint.middleOf(field.box());
    String wanted = "Could not type on the HarmonyOS phone.";
    String said = shell.ask(wanted, "uitest", "uiInput", "text", text);
    // Before version 5.1 it has only the form that taps first. It also takes "help" for a command.
    if (said.contains("USAGE")) {
      said =
          shell.ask(
              wanted,
              "uitest",
              "uiInput",
              "inputText",
              phone.pixels(middle.x()),
              phone.pixels(middle.y()),
              text);
    }
    if (!said.equals(HarmonyPhone.DONE)) {
      throw new StepUndecided(
          wanted,
          "uitest did not take the text",
          "check that the phone is awake and unlocked, and that no other test tool is using it.");
    }
  }
}
