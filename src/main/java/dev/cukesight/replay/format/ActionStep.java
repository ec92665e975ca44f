package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Role;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * One recorded action, with the screen before and after it.
 *
 * @param text the action's argument: what was typed or chosen, a key or a direction
 * @param withheld whether the text was a password, and is in no file
 * @param controls what it was done to: none, one, or for a drag two
 * @param link the {@link PageAddress} that its control links to, or empty
 * @param declares what its control's markup says that it does
 * @param accepts one text if a native alert was to be accepted, and none if dismissed
 * @param changed whether the step changed the element tree
 * @param repainted the share of the pixels that it changed
 * @param screenshot the file name of the picture taken before it
 * @param result the file name of the picture taken after it, or empty
 */
@API(status = INTERNAL)
public record ActionStep(
    RecordedActionType action,
    String text,
    boolean withheld,
    List<RecordedControl> controls,
    String link,
    DeclaredFunction declares,
    List<String> accepts,
    TextSnapshot before,
    TextSnapshot after,
    boolean changed,
    double repainted,
    String screenshot,
    String result)
    implements Recording.Step {
  public RecordedControl control() {
    return controls.isEmpty() ? RecordedControl.NONE : controls.get(0);
  }

  public ScreenChange change() {
    return new ScreenChange(before, after);
  }

  public String describe() {
    return action.describe(text, control());
  }

  public boolean togglesASwitch() {
    return action == CLICK && control().is(Role.TOGGLE);
  }

  /** Merges this opening of a list and the pick that followed it into one selection. */
  public ActionStep picking(ActionStep option) {
    return new ActionStep(
        RecordedActionType.SELECT,
        option.control().label(),
        false,
        controls,
        "",
        DeclaredFunction.NONE,
        option.accepts,
        before,
        option.after,
        !before.equals(option.after),
        0,
        screenshot,
        option.result);
  }

  /** The pick that ends this selection, where the list has to be opened first. */
  public ActionStep clickOnItsOption() {
    RecordedControl option =
        new RecordedControl(
            text, "", Role.OPTION.word(), "", "", List.of(), 1, 1, control().position(), false, "");
    return new ActionStep(
        CLICK,
        "",
        false,
        List.of(option),
        "",
        DeclaredFunction.NONE,
        accepts,
        before,
        after,
        changed,
        repainted,
        screenshot,
        result);
  }

  Stream<String> pictures() {
    return Stream.concat(
        Stream.of(screenshot, result), controls.stream().map(RecordedControl::crop));
  }

  @Override
  public <T> T accept(Recording.StepVisitor<T> visitor) {
    return visitor.visit(this);
  }
}
