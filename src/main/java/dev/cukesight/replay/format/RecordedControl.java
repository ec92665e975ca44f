package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.TextLists.rewriteAll;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * The element that a recorded action was done to.
 *
 * @param label the words that a person would call it by, or empty
 * @param name its accessible name
 * @param icon the kind of its icon, or empty
 * @param markup the words of its id and classes
 * @param context the texts of its row or card, less those that its twins have too
 * @param twins how many controls had the same label and role, this one included
 * @param place which of the twins it was, from 1
 * @param position left, top, width and height, as shares of the viewport
 * @param endsSelected for a checkbox or switch, whether the step left it on
 * @param crop the file name of its picture, or empty
 */
@API(status = INTERNAL)
public record RecordedControl(
    String label,
    String name,
    String role,
    String icon,
    String markup,
    List<String> context,
    int twins,
    int place,
    List<Double> position,
    boolean endsSelected,
    String crop) {
  public static final int LONGEST_TEXT = 200;
  public static final RecordedControl NONE =
      new RecordedControl(
          "", "", "", "", "", List.of(), 1, 1, List.of(0.0, 0.0, 0.0, 0.0), false, "");

  public boolean is(Role kind) {
    return role.equals(kind.word());
  }

  public boolean holdsAValue() {
    return Stream.of(Role.FIELD, Role.TOGGLE, Role.CHOOSER, Role.SLIDER).anyMatch(this::is);
  }

  /** Returns the label, or else what the icon stands for. */
  public String meaning() {
    return label.isEmpty() ? icon : label;
  }

  public String describe() {
    if (twins < 2) {
      return nameOf(label, icon, role);
    }
    return nameOf(label, icon, role)
        + (context.isEmpty() ? " (number " + place + ")" : " of " + Words.quote(context.get(0)));
  }

  public static String nameOf(String label, String icon, String role) {
    if (!label.isEmpty()) {
      return Words.quote(label);
    }
    return icon.isEmpty() ? "the " + role : "the " + icon + " icon";
  }

  public Box boxIn(Box viewport) {
    return new Box(
        position.get(0) * viewport.width(),
        position.get(1) * viewport.height(),
        position.get(2) * viewport.width(),
        position.get(3) * viewport.height());
  }

  public RecordedControl reworded(UnaryOperator<String> rewrite) {
    return new RecordedControl(
        rewrite.apply(label),
        rewrite.apply(name),
        role,
        icon,
        rewrite.apply(markup),
        rewriteAll(context, rewrite),
        twins,
        place,
        position,
        endsSelected,
        crop);
  }

  static boolean haveBoxes(List<RecordedControl> controls) {
    return controls.stream().allMatch(control -> control.position.size() == 4);
  }
}
