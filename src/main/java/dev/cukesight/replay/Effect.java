package dev.cukesight.replay;

import dev.cukesight.act.Acted;
import dev.cukesight.observe.View;
import dev.cukesight.replay.Recording.Snapshot;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.Stream;

/** What a recorded step did to the screen, to be looked for on the target. */
record Effect(Recording.Touch step) {

  /** The words that the step brought. Numbers alone count only when there is nothing else. */
  List<String> appeared() {
    List<String> all =
        Stream.concat(
                Snapshots.without(step.after().front(), step.before().all()).stream(),
                step.after().toasts().stream())
            .toList();
    List<String> worded =
        all.stream().filter(text -> text.codePoints().anyMatch(Character::isLetter)).toList();
    return worded.isEmpty() ? all : worded;
  }

  boolean isShown(Acted acted, List<View.Glimpse> glimpses) {
    if (step.action() == Recording.Action.TYPE) {
      return true; // Typing is confirmed as it is done.
    }
    if (step.control().role().equals(Role.TOGGLE.word()) && acted.element().role() == Role.TOGGLE) {
      return acted
              .after()
              .byId(acted.element().id())
              .filter(now -> now.is(Trait.SELECTED))
              .isPresent()
          == step.control().endsSelected();
    }
    if (!step.changed()) {
      return true;
    }
    Snapshot before = Snapshots.whole(acted.before(), List.of());
    Snapshot after = Snapshots.whole(acted.after(), glimpses);
    // What the target showed already is no sign that the step worked there.
    List<String> awaited =
        Stream.concat(
                Snapshots.without(appeared(), before.front()).stream(),
                step.after().toasts().stream())
            .distinct()
            .toList();
    if (!awaited.isEmpty()) {
      return Snapshots.mostlyIn(
          awaited, Stream.concat(after.front().stream(), after.toasts().stream()).toList());
    }
    List<String> vanished = Snapshots.without(step.before().front(), step.after().front());
    List<String> toVanish =
        Snapshots.without(vanished, Snapshots.without(vanished, before.front()));
    return acted.changedTheScreen()
        && (toVanish.isEmpty() || !Snapshots.mostlyIn(toVanish, after.front()));
  }
}
