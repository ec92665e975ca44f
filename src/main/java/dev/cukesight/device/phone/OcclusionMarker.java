package dev.cukesight.device.phone;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;

/**
 * Works out what lies over what. A tree gives the order of drawing only for windows and for what it
 * calls opaque.
 */
final class OcclusionMarker {
  private OcclusionMarker() {}

  static void mark(List<PlacedNode> drafts) {
    drafts.stream()
        .filter(placed -> placed.node.role() == Role.DIALOG && placed.node.hasLabelOrText())
        .reduce((back, front) -> front)
        .ifPresent(
            dialog ->
                drafts.subList(0, dialog.index).stream()
                    .filter(behind -> !behind.holds(dialog))
                    .forEach(behind -> behind.traits.add(Trait.BLOCKED)));
    List<PlacedNode> inView = drafts.stream().filter(placed -> placed.shown().area() > 0).toList();
    List<PlacedNode> painted =
        inView.stream().filter(placed -> placed.node.is(Trait.PAINTED)).toList();
    for (PlacedNode placed : inView) {
      for (PlacedNode over : painted) {
        double share =
            over.index >= placed.end && placed.isUnrelatedTo(over)
                ? placed.shown().shareIn(over.shown())
                : 0;
        if (share > .9 && !over.node.is(Trait.TRANSLUCENT)) {
          placed.traits.addAll(Set.of(Trait.COVERED, Trait.BLOCKED));
          placed.cover = over.id;
        } else if (share > .1) {
          placed.traits.add(Trait.UNCONFIRMED);
        }
      }
    }
    List<PlacedNode> drawn =
        inView.stream()
            .filter(
                placed ->
                    !placed.traits.contains(Trait.BLOCKED)
                        && (!placed.node.text().isEmpty()
                            || placed.node.role().isControl()
                            || placed.node.role() == Role.IMAGE
                            || placed.node.role() == Role.CANVAS))
            .toList();
    for (PlacedNode placed : drawn) {
      // A picture that comes earlier is the text's background.
      if (!placed.node.text().isEmpty()
          && drawn.stream()
              .filter(other -> other.index > placed.index || !other.node.text().isEmpty())
              .anyMatch(
                  other ->
                      placed.shown().shareIn(other.shown()) > .3 && placed.isUnrelatedTo(other))) {
        placed.traits.add(Trait.UNCONFIRMED);
      }
    }
  }
}
