package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node with its place in the flattened tree, from which an {@link Element} is made. */
final class PlacedNode {
  final NativeNode node;
  final @Nullable PlacedNode parent;
  final int index;

  /** The part of the display in which the node can show. */
  final Box window;

  /** The index after the node's last descendant. */
  int end;

  final Set<Trait> traits = EnumSet.of(Trait.UNSTYLED);
  String id = "";
  String cover = "";

  PlacedNode(NativeNode node, @Nullable PlacedNode parent, int index, Box window) {
    this.node = node;
    this.parent = parent;
    this.index = index;
    this.window = window;
    traits.addAll(node.traits());
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  void markIf(boolean holds, Trait... added) {
    if (holds) {
      Collections.addAll(traits, added);
    }
  }

  Box shown() {
    return node.box().within(window);
  }

  boolean isInView() {
    return shown().area() > 0;
  }

  boolean holds(PlacedNode other) {
    return other.index >= index && other.index < end;
  }

  Stream<PlacedNode> selfAndAncestors() {
    return Stream.iterate(this, Objects::nonNull, placed -> placed.parent);
  }

  Optional<PlacedNode> closest(Predicate<NativeNode> test) {
    return selfAndAncestors().filter(placed -> test.test(placed.node)).findFirst();
  }

  /** Whether neither holds the other, and they are no parts of one control. */
  boolean isUnrelatedTo(PlacedNode other) {
    if (holds(other) || other.holds(this)) {
      return false;
    }
    Box display = selfAndAncestors().reduce((inner, outer) -> outer).orElseThrow().node.box();
    // An app may make a whole page clickable, with its drawers and dialogs. That is no control.
    return closest(outer -> outer.isClickable() && display.shareIn(outer.box()) <= .5)
        .filter(control -> control.holds(other))
        .isEmpty();
  }
}
