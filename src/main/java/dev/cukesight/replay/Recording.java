package dev.cukesight.replay;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * A recording as it is stored; docs/replay.md describes the format. It has records of its own, so
 * that no change elsewhere alters the files.
 *
 * @param start the path under the device's base URL where it began; empty if its first step opens
 *     one
 */
record Recording(String name, String device, boolean emulated, String start, List<Step> steps) {
  static final int FORMAT_VERSION = 1;
  static final int MOST_STEPS = 500;

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Open.class, name = "open"),
    @JsonSubTypes.Type(value = Touch.class, name = "touch"),
    @JsonSubTypes.Type(value = Ask.class, name = "ask")
  })
  sealed interface Step {}

  record Open(String path) implements Step {}

  /** A check or claim, kept as its sentence, since step wording stays readable in every release. */
  record Ask(String sentence, List<List<String>> table, String docString) implements Step {}

  enum Action {
    CLICK,
    TYPE
  }

  /**
   * A click, or typing.
   *
   * @param withheld the text was a password, and is in no file
   * @param changed the step changed the screen
   * @param screenshot the name of the picture taken before it
   */
  record Touch(
      Action action,
      String text,
      boolean withheld,
      Control control,
      Snapshot before,
      Snapshot after,
      boolean changed,
      String screenshot)
      implements Step {
    String describe() {
      return (action == Action.CLICK ? "click " : "type into ") + Words.quote(control.label());
    }

    Touch forStorage() {
      return withheld
          ? new Touch(action, "", true, control, before, after, changed, screenshot)
          : this;
    }
  }

  /**
   * The element that took a step.
   *
   * @param label what the step called it
   * @param section the title of the section that the step named, or empty
   * @param position left, top, width and height, as shares of the viewport
   * @param endsSelected for a checkbox or switch, whether the step left it on
   */
  record Control(
      String label,
      String name,
      String role,
      String section,
      List<Double> position,
      boolean endsSelected) {}

  /**
   * The texts that showed: on the page, in the dialog in front of it, and in new toasts or native
   * alerts.
   */
  record Snapshot(List<String> page, List<String> dialog, List<String> toasts) {
    List<String> front() {
      return dialog.isEmpty() ? page : dialog;
    }

    List<String> all() {
      return Stream.of(page, dialog, toasts).flatMap(List::stream).toList();
    }

    String dialogText() {
      return String.join(" ", dialog);
    }
  }
}
