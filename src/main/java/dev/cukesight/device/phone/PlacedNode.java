package dev.cukesight.device.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element in the making: a node with its place in the screen. */
final class PlacedNode {
  final NativeNode node;
  final @Nullable PlacedNode parent;
  final int index;

  /** The part of the display in which it can show. */
  final Box window;

  final Set<Trait> traits = EnumSet.of(Trait.UNSTYLED);
  int end;
  String id = "";
  String cover = "";

  PlacedNode(NativeNode node, @Nullable PlacedNode parent, int index, Box window) {
    this.node = node;
    this.parent = parent;
    this.index = index;
    this.window = window;
    traits.addAll(node.traits());
  }

  Box shown() {
    return node.box().within(window);
  }

  boolean holds(PlacedNode other) {
    return other.index >= index && other.index < end;
  }

  Stream<PlacedNode> selfAndAncestors() {
    return Stream.iterate(this, Objects::nonNull, placed -> placed.parent);
  }

  /** Whether neither holds the other, and they are no parts of one control. */
  boolean isUnrelatedTo(PlacedNode other) {
    return !holds(other)
        && !other.holds(this)
        && selfAndAncestors()
            .filter(outer -> outer.node.isClickable() && !outer.isAPage())
            .limit(1)
            .noneMatch(control -> control.holds(other));
  }

  /** An app may make all of a page clickable, with its drawers and dialogs. */
  private boolean isAPage() {
    return selfAndAncestors()
            .reduce((inner, outer) -> outer)
            .orElseThrow()
            .node
            .box()
            .shareIn(node.box())
        > .5;
  }
}
