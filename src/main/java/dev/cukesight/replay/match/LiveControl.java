package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * A control or text on the live screen that an action could be done to, described alike on every
 * platform.
 *
 * @param element what takes the gesture
 * @param holder the control that the element is a part of, or the element itself
 * @param label the words that a person would call it by, or empty
 * @param icon the kind of its icon, or empty
 */
@API(status = INTERNAL)
public record LiveControl(Element element, Element holder, Role role, String label, String icon) {
  private static final int NOT_IN_THE_TREE = -1;
  private static final int POINTED_SIDE = 24;

  /** Returns a control that was found in the pixels, and has no element in the tree. */
  static LiveControl drawn(Box box, String label, String icon) {
    Element spot =
        new Element(
            "drawn:" + box,
            NOT_IN_THE_TREE,
            NOT_IN_THE_TREE,
            Role.IMAGE,
            "",
            "",
            "",
            box,
            List.of(),
            Set.of(Trait.RECOGNISED),
            1,
            0,
            0,
            "",
            HtmlAttributes.NONE);
    return new LiveControl(spot, spot, Role.IMAGE, label, icon);
  }

  /** Returns the control at a point that a model or a saved route names, called as they call it. */
  public static LiveControl pointedAt(double x, double y, String label) {
    LiveControl spot = drawn(Box.centredAt(x, y, POINTED_SIDE, POINTED_SIDE), label, "");
    return new LiveControl(spot.element, spot.holder, Role.OTHER, label, "");
  }

  public boolean isPointedAt() {
    return isDrawn() && role == Role.OTHER;
  }

  public boolean isDrawn() {
    return element.is(Trait.RECOGNISED);
  }

  public boolean holdsAValue() {
    return role == Role.FIELD || role == Role.TOGGLE || role == Role.CHOOSER || role == Role.SLIDER;
  }

  boolean isPlainText() {
    return role == Role.TEXT && !isDrawn();
  }

  /** Whether its label or its icon has one of the named meanings. */
  public boolean means(String... names) {
    return CanonicalLabel.means(label, names) || CanonicalLabel.means(icon, names);
  }

  public DeclaredFunction declares() {
    if (holder.isAny(Trait.COLLAPSED, Trait.EXPANDED, Trait.OPENS_MENU)) {
      return DeclaredFunction.EXPANDS;
    }
    return holder.is(Trait.SUBMITS) ? DeclaredFunction.SUBMITS : DeclaredFunction.NONE;
  }

  public boolean hasBackIcon() {
    return icon.equals("back");
  }

  public String name() {
    return holder.name();
  }

  /** Returns the label, or else what the icon stands for. */
  public String meaning() {
    return label.isEmpty() ? icon : label;
  }

  public Box box() {
    return element.box();
  }

  public String describe() {
    return RecordedControl.nameOf(label, icon, role.word());
  }

  boolean isTwinOf(LiveControl other) {
    return role == other.role && Words.label(meaning()).equals(Words.label(other.meaning()));
  }
}
