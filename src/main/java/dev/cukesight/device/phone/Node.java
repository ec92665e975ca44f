package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
public record Node(
    Role role,
    String markup,
    String name,
    String text,
    String placeholder,
    Box box,
    Set<Trait> traits,
    String path,
    List<Node> children) {

  /** Some platforms give a password in clear. It gets no further than this. */
  public Node {
    text = traits.contains(Trait.PASSWORD) ? "•".repeat(text.length()) : text;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** It and all that it holds, in reading order. */
  public Stream<Node> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Node::all));
  }

  public Node holding(List<Node> others) {
    return new Node(role, markup, name, text, placeholder, box, traits, path, others);
  }

  public Node at(Box place) {
    return new Node(role, markup, name, text, placeholder, place, traits, path, children);
  }

  public Node as(Role other) {
    return new Node(other, markup, name, text, placeholder, box, traits, path, children);
  }

  public Node with(Trait trait, boolean holds) {
    Set<Trait> changed = EnumSet.noneOf(Trait.class);
    changed.addAll(traits);
    changed.remove(trait);
    if (holds) {
      changed.add(trait);
    }
    return new Node(role, markup, name, text, placeholder, box, changed, path, children);
  }
}
