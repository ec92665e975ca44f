package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * One node of a phone's element tree, in terms that all platforms share. Nodes that the platform
 * calls invisible are left out.
 *
 * @param markup its class and its id, such as "EditText user_name"
 * @param name a label that only a screen reader would say
 * @param text what it draws: for a field its value, for a slider its number
 * @param placeholder what a field draws while it is empty
 * @param box in points
 * @param traits the states that the platform reports, and these. PINNED: it is a window or an
 *     overlay. PAINTED: it is known to be opaque. INCOMPLETE: it may scroll. UNCONFIRMED: its text
 *     may be a label that is not drawn.
 * @param path by which its phone can find it again, or empty
 */
@API(status = INTERNAL)
public record NativeNode(
    Role role,
    String markup,
    String name,
    String text,
    String placeholder,
    Box box,
    Set<Trait> traits,
    String path,
    List<NativeNode> children) {

  public static final String BACK_ARROW = "back icon";
  static final String STATUS_BAR = "status bar";

  /** Some platforms give a password in clear. It gets no further than this. */
  public NativeNode {
    text = traits.contains(Trait.PASSWORD) ? "•".repeat(text.length()) : text;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** It and all that it holds, in reading order. */
  public Stream<NativeNode> all() {
    List<NativeNode> all = new ArrayList<>();
    collect(all);
    return all.stream();
  }

  private void collect(List<NativeNode> all) {
    all.add(this);
    children.forEach(child -> child.collect(all));
  }

  /** This very node, as against one that is equal to it. */
  @SuppressWarnings("ReferenceEquality")
  boolean is(NativeNode other) {
    return this == other;
  }

  boolean holds(NativeNode inner) {
    return is(inner) || children.stream().anyMatch(child -> child.holds(inner));
  }

  /**
   * With one of the nodes that it holds exchanged. The branches that do not hold it stay as they
   * are.
   */
  public NativeNode replacing(NativeNode old, NativeNode fresh) {
    return is(old)
        ? fresh
        : holds(old)
            ? withChildren(children.stream().map(child -> child.replacing(old, fresh)).toList())
            : this;
  }

  /** A box that is nothing else. */
  public static NativeNode plain(String markup, Box box) {
    return new NativeNode(Role.OTHER, markup, "", "", "", box, Set.of(), "", List.of());
  }

  public static NativeNode statusBar(Box box) {
    return plain(STATUS_BAR, box).withRole(Role.BAR);
  }

  /** For a platform whose tree leaves out what the keyboard lies over. */
  public static NativeNode keyboard(Box box) {
    return plain("keyboard", box).with(Trait.KEYBOARD, true).with(Trait.INCOMPLETE, true);
  }

  /** Its resource id or identifier, or empty. */
  String id() {
    return StringUtils.substringAfter(markup, " ").strip();
  }

  boolean isClickable() {
    return role.isControl() || is(Trait.CLICKABLE);
  }

  /** It has no value, but on iOS the 1 that says that it turns. */
  boolean isASpinner() {
    return role == Role.PROGRESS && text.matches("1?");
  }

  boolean isTheStatusBar() {
    return markup.equals(STATUS_BAR);
  }

  public boolean hasLabelOrText() {
    return !text.isEmpty()
        || !name.isEmpty()
        || children.stream().anyMatch(NativeNode::hasLabelOrText);
  }

  public NativeNode withName(String label) {
    return new NativeNode(role, markup, label, text, placeholder, box, traits, path, children);
  }

  public NativeNode withText(String words) {
    return new NativeNode(role, markup, name, words, placeholder, box, traits, path, children);
  }

  public NativeNode withChildren(List<NativeNode> others) {
    return new NativeNode(role, markup, name, text, placeholder, box, traits, path, others);
  }

  NativeNode withBox(Box place) {
    return new NativeNode(role, markup, name, text, placeholder, place, traits, path, children);
  }

  public NativeNode withRole(Role other) {
    return new NativeNode(other, markup, name, text, placeholder, box, traits, path, children);
  }

  public NativeNode with(Trait trait, boolean holds) {
    Set<Trait> changed = EnumSet.noneOf(Trait.class);
    changed.addAll(traits);
    changed.remove(trait);
    if (holds) {
      changed.add(trait);
    }
    return new NativeNode(role, markup, name, text, placeholder, box, changed, path, children);
  }

  /** An opaque box that floats over the rest, such as a dialog or a menu. */
  public NativeNode asOverlay(Role other) {
    return withRole(other).with(Trait.PINNED, true).with(Trait.PAINTED, true);
  }

  NativeNode asAField(String label, String value, String hint) {
    return new NativeNode(Role.FIELD, markup, label, value, hint, box, traits, path, children);
  }
}
