package dev.cukesight.device.phone;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;

/**
 * Works out what lies over what. A tree gives the order of drawing only for windows and for what it
 * calls opaque.
 */
final class Covers {
  private Covers() {}

  static void mark(List<Draft> drafts) {
    drafts.stream()
        .filter(draft -> draft.node.role() == Role.DIALOG && draft.node.saysSomething())
        .reduce((back, front) -> front)
        .ifPresent(
            dialog ->
                drafts.subList(0, dialog.index).stream()
                    .filter(behind -> !behind.holds(dialog))
                    .forEach(behind -> behind.traits.add(Trait.BLOCKED)));
    List<Draft> inView = drafts.stream().filter(draft -> draft.shown().area() > 0).toList();
    List<Draft> painted = inView.stream().filter(draft -> draft.node.is(Trait.PAINTED)).toList();
    for (Draft draft : inView) {
      for (Draft over : painted) {
        double share =
            over.index >= draft.end && draft.isAStrangerTo(over)
                ? draft.shown().shareIn(over.shown())
                : 0;
        if (share > .9 && !over.node.is(Trait.TRANSLUCENT)) {
          draft.traits.addAll(Set.of(Trait.COVERED, Trait.BLOCKED));
          draft.cover = over.id;
        } else if (share > .1) {
          draft.traits.add(Trait.UNCONFIRMED);
        }
      }
    }
    List<Draft> drawn =
        inView.stream()
            .filter(
                draft ->
                    !draft.traits.contains(Trait.BLOCKED)
                        && (!draft.node.text().isEmpty()
                            || draft.node.role().isControl()
                            || draft.node.role() == Role.IMAGE
                            || draft.node.role() == Role.CANVAS))
            .toList();
    for (Draft draft : drawn) {
      // A picture that comes earlier is the text's background.
      if (!draft.node.text().isEmpty()
          && drawn.stream()
              .filter(other -> other.index > draft.index || !other.node.text().isEmpty())
              .anyMatch(
                  other ->
                      draft.shown().shareIn(other.shown()) > .3 && draft.isAStrangerTo(other))) {
        draft.traits.add(Trait.UNCONFIRMED);
      }
    }
  }
}
