package dev.cukesight.device.phone;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;

/**
 * Marks the nodes that others lie over. A tree gives the order of drawing only for windows and
 * opaque views, so any other overlap leaves a text unconfirmed.
 */
final class OcclusionMarker {
  private OcclusionMarker() {}

  static void mark(List<PlacedNode> nodes) {
    for (PlacedNode dialog : nodes) {
      if (dialog.node.is(Role.DIALOG) && dialog.node.hasLabelOrText()) {
        nodes
            .subList(0, dialog.index)
            .forEach(behind -> behind.markIf(!behind.holds(dialog), Trait.BLOCKED));
      }
    }
    List<PlacedNode> inView = nodes.stream().filter(PlacedNode::isInView).toList();
    List<PlacedNode> painted =
        inView.stream().filter(placed -> placed.node.is(Trait.PAINTED)).toList();
    inView.forEach(placed -> painted.forEach(over -> markIfUnder(placed, over)));
    List<PlacedNode> drawn = inView.stream().filter(OcclusionMarker::isDrawn).toList();
    for (PlacedNode text : drawn) {
      text.markIf(
          text.node.hasText() && drawn.stream().anyMatch(other -> mayHide(other, text)),
          Trait.UNCONFIRMED);
    }
  }

  private static void markIfUnder(PlacedNode placed, PlacedNode over) {
    double share = over.index >= placed.end ? placed.shown().shareIn(over.shown()) : 0;
    if (share <= .1 || !placed.isUnrelatedTo(over)) {
      return;
    }
    if (share > .9 && !over.is(Trait.TRANSLUCENT)) {
      placed.traits.addAll(Set.of(Trait.COVERED, Trait.BLOCKED));
      placed.cover = over.id;
    } else {
      placed.traits.add(Trait.UNCONFIRMED);
    }
  }

  private static boolean isDrawn(PlacedNode placed) {
    NativeNode node = placed.node;
    return !placed.is(Trait.BLOCKED)
        && (node.hasText()
            || node.role().isControl()
            || node.is(Role.IMAGE)
            || node.is(Role.CANVAS));
  }

  /** A picture that comes before a text is its background. */
  private static boolean mayHide(PlacedNode other, PlacedNode text) {
    return (other.index > text.index || other.node.hasText())
        && text.shown().shareIn(other.shown()) > .3
        && text.isUnrelatedTo(other);
  }
}
