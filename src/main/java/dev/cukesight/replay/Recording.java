package dev.cukesight.replay;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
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
  static final int MOST_STEPS = 500;

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Open.class, name = "open"),
    @JsonSubTypes.Type(value = Touch.class, name = "touch"),
    @JsonSubTypes.Type(value = Ask.class, name = "ask"),
    @JsonSubTypes.Type(value = Wait.class, name = "wait")
  })
  sealed interface Step {}

  record Open(String path) implements Step {}

  /** A check or claim, kept as its sentence, since step wording stays readable in every release. */
  record Ask(String sentence, List<List<String>> table, String docString) implements Step {}

  record Wait(long milliseconds) implements Step {}

  /**
   * One action.
   *
   * @param text the action's argument: what was typed or chosen, a key or a direction
   * @param withheld the text was a password, and is in no file
   * @param controls what it was done to: none, one, or for a drag two
   * @param accepts one text if a native alert was to be accepted, and none if dismissed
   * @param changed the step changed the tree
   * @param repainted the share of the pixels that it changed
   * @param screenshot the name of the picture taken before it
   */
  record Touch(
      Deed action,
      String text,
      boolean withheld,
      List<Control> controls,
      List<String> accepts,
      Snapshot before,
      Snapshot after,
      boolean changed,
      double repainted,
      String screenshot)
      implements Step {
    Control control() {
      return controls.isEmpty() ? Control.NONE : controls.get(0);
    }

    String describe() {
      return action.describe(text, control());
    }

    /**
     * This opening of a list and the pick that followed it, as the one step that they amount to.
     */
    Touch picking(Touch option) {
      return new Touch(
          Deed.SELECT,
          option.control().label(),
          false,
          controls,
          option.accepts(),
          before,
          option.after(),
          !before.equals(option.after()),
          0,
          screenshot);
    }

    Stream<String> pictures() {
      return Stream.concat(Stream.of(screenshot), controls.stream().map(Control::crop));
    }
  }

  Recording with(String newStart, List<Step> newSteps) {
    return new Recording(name, device, emulated, newStart, newSteps);
  }

  /** The touches from a position on, up to the next address that is opened. */
  List<Touch> touchesFrom(int position) {
    return steps.stream()
        .skip(position)
        .takeWhile(step -> !(step instanceof Open))
        .filter(Touch.class::isInstance)
        .map(Touch.class::cast)
        .toList();
  }

  /** The checks that stand in a row from a position on. */
  List<Ask> checksFrom(int position) {
    return steps.stream()
        .skip(position)
        .takeWhile(Ask.class::isInstance)
        .map(Ask.class::cast)
        .toList();
  }

  /**
   * No touch comes next, so the screen after this step is a result: it is checked, left or the
   * last.
   */
  boolean endsARun(int position) {
    return steps.stream()
        .skip(position + 1L)
        .dropWhile(Wait.class::isInstance)
        .limit(1)
        .noneMatch(Touch.class::isInstance);
  }
}
