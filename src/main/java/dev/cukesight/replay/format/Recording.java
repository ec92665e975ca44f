package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A recording as it is stored; docs/replay.md describes the format. It has records of its own, so
 * that no change elsewhere alters the files.
 *
 * @param start the path under the device's base URL where it began; empty if its first step opens
 *     one
 */
@API(status = INTERNAL)
public record Recording(
    String name, String device, boolean emulated, String start, List<Step> steps) {
  public static final int MOST_STEPS = 500;

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Open.class, name = "open"),
    @JsonSubTypes.Type(value = ActionStep.class, name = "touch"),
    @JsonSubTypes.Type(value = Ask.class, name = "ask"),
    @JsonSubTypes.Type(value = Wait.class, name = "wait")
  })
  public sealed interface Step {}

  public record Open(String path) implements Step {}

  /** A check or claim, kept as its sentence, since step wording stays readable in every release. */
  public record Ask(String sentence, List<List<String>> table, String docString) implements Step {}

  public record Wait(long milliseconds) implements Step {}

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
  public record ActionStep(
      RecordedActionType action,
      String text,
      boolean withheld,
      List<RecordedControl> controls,
      List<String> accepts,
      TextSnapshot before,
      TextSnapshot after,
      boolean changed,
      double repainted,
      String screenshot)
      implements Step {
    public RecordedControl control() {
      return controls.isEmpty() ? RecordedControl.NONE : controls.get(0);
    }

    public String describe() {
      return action.describe(text, control());
    }

    /**
     * This opening of a list and the pick that followed it, as the one step that they amount to.
     */
    public ActionStep picking(ActionStep option) {
      return new ActionStep(
          RecordedActionType.SELECT,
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
      return Stream.concat(Stream.of(screenshot), controls.stream().map(RecordedControl::crop));
    }
  }

  public Recording with(String newStart, List<Step> newSteps) {
    return new Recording(name, device, emulated, newStart, newSteps);
  }

  /** The touches from a position on, up to the next address that is opened. */
  public List<ActionStep> actionsFrom(int position) {
    return steps.stream()
        .skip(position)
        .takeWhile(step -> !(step instanceof Open))
        .filter(ActionStep.class::isInstance)
        .map(ActionStep.class::cast)
        .toList();
  }

  /** The checks that stand in a row from a position on. */
  public List<Ask> checksFrom(int position) {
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
  public boolean leadsToResult(int position) {
    return steps.stream()
        .skip(position + 1L)
        .dropWhile(Wait.class::isInstance)
        .limit(1)
        .noneMatch(ActionStep.class::isInstance);
  }
}
