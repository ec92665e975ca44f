package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * One node of a phone's element tree, in terms that all platforms share. Nodes that the platform
 * calls invisible are left out.
 *
 * @param markup the node's class and id, such as "EditText user_name"
 * @param name a label that only a screen reader would say
 * @param text what the node draws: for a field its value, for a slider its number
 * @param placeholder what a field draws while it is empty
 * @param box in points
 * @param traits the states that the platform reports, and these four. PINNED: a window or an
 *     overlay. PAINTED: known to be opaque. INCOMPLETE: may scroll. UNCONFIRMED: the text may be a
 *     label that is not drawn.
 * @param path the XPath by which the driver finds the node again, or empty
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
    List<NativeNode> children)
    implements TreeNode<NativeNode> {
  public static final String BACK_ARROW = "back icon";
  public static final String BACK_NAME = Lexicon.of("phone").words("back button").get(0);
  static final String STATUS_BAR = "status bar";

  /** Hides a password's text, which some platforms report in clear. */
  public NativeNode {
    text = traits.contains(Trait.PASSWORD) ? "•".repeat(text.length()) : text;
  }

  /** A box with no role, text or traits. */
  public static NativeNode plain(String markup, Box box) {
    return new NativeNode(Role.OTHER, markup, "", "", "", box, Set.of(), "", List.of());
  }

  public static NativeNode statusBar(Box box) {
    return plain(STATUS_BAR, box).withRole(Role.BAR);
  }

  /** The keyboard of a platform whose tree leaves out what lies under it. */
  public static NativeNode keyboard(Box box) {
    return plain("keyboard", box).with(Trait.KEYBOARD, Trait.INCOMPLETE);
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public boolean is(Role wanted) {
    return role == wanted;
  }

  /** Whether the other is this very node, and not merely an equal one. */
  @SuppressWarnings("ReferenceEquality")
  boolean isSameAs(NativeNode other) {
    return this == other;
  }

  boolean holds(NativeNode inner) {
    return isSameAs(inner) || children.stream().anyMatch(child -> child.holds(inner));
  }

  /** The resource id or accessibility identifier, or empty. */
  String id() {
    return StringUtils.substringAfter(markup, " ").strip();
  }

  boolean isClickable() {
    return role.isControl() || is(Trait.CLICKABLE);
  }

  /** A spinner has no value, except that iOS gives a turning one "1". */
  boolean isASpinner() {
    return role == Role.PROGRESS && text.matches("1?");
  }

  boolean isTheStatusBar() {
    return markup.equals(STATUS_BAR);
  }

  /** Whether it is a dialog, or holds one. */
  public boolean showsADialog() {
    return any(node -> node.is(Role.DIALOG));
  }

  boolean isADialogOrPopup() {
    return role == Role.DIALOG || role == Role.POPUP;
  }

  public boolean hasText() {
    return !text.isEmpty();
  }

  boolean hasOwnLabelOrText() {
    return hasText() || !name.isEmpty();
  }

  /** Whether this node or any node in it has a name or a text. */
  public boolean hasLabelOrText() {
    return hasOwnLabelOrText() || children.stream().anyMatch(NativeNode::hasLabelOrText);
  }

  /** Replaces one descendant. The branches that do not hold it stay the same objects. */
  public NativeNode replacing(NativeNode old, NativeNode fresh) {
    if (isSameAs(old)) {
      return fresh;
    }
    return holds(old) ? mapChildren(child -> child.replacing(old, fresh)) : this;
  }

  public NativeNode mapChildren(UnaryOperator<NativeNode> change) {
    return withChildren(children.stream().map(change).toList());
  }

  public NativeNode keepChildren(Predicate<NativeNode> test) {
    return withChildren(children.stream().filter(test).toList());
  }

  public NativeNode withChildren(List<NativeNode> others) {
    return new NativeNode(role, markup, name, text, placeholder, box, traits, path, others);
  }

  public NativeNode withName(String label) {
    return new NativeNode(role, markup, label, text, placeholder, box, traits, path, children);
  }

  public NativeNode withText(String words) {
    return new NativeNode(role, markup, name, words, placeholder, box, traits, path, children);
  }

  public NativeNode withRole(Role other) {
    return new NativeNode(other, markup, name, text, placeholder, box, traits, path, children);
  }

  NativeNode withBox(Box place) {
    return new NativeNode(role, markup, name, text, placeholder, place, traits, path, children);
  }

  NativeNode withPath(String xpath) {
    return new NativeNode(role, markup, name, text, placeholder, box, traits, xpath, children);
  }

  public NativeNode with(Trait... added) {
    NativeNode node = this;
    for (Trait trait : added) {
      node = node.with(trait, true);
    }
    return node;
  }

  public NativeNode with(Trait trait, boolean holds) {
    if (is(trait) == holds) {
      return this;
    }
    Set<Trait> changed = EnumSet.of(trait);
    changed.addAll(traits);
    if (!holds) {
      changed.remove(trait);
    }
    return new NativeNode(role, markup, name, text, placeholder, box, changed, path, children);
  }

  /** Makes it an opaque box that floats over the rest, such as a dialog or a menu. */
  public NativeNode asOverlay(Role other) {
    return withRole(other).with(Trait.PINNED, Trait.PAINTED);
  }

  /** Makes it a field, named by the first of the names that is not empty. */
  public NativeNode asField(String value, String hint, String... names) {
    String label = Objects.toString(StringUtils.firstNonEmpty(names), "");
    return new NativeNode(Role.FIELD, markup, label, value, hint, box, traits, path, children);
  }
}
