package dev.cukesight.replay;

import dev.cukesight.act.Acted;
import dev.cukesight.observe.View;
import dev.cukesight.replay.Recording.Snapshot;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a recorded step did to the screen, to be looked for on the target. */
record Effect(Recording.Touch step) {

  /** Whether the step brought up words of its own, which another platform may put differently. */
  boolean isWorded() {
    return !appeared().isEmpty();
  }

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

  /** How the target's screen now falls short of the recorded effect; empty when it does not. */
  Optional<String> shortfall(Acted acted, View view) {
    Screen now = view.now().screen();
    if (step.action() == Recording.Action.TYPE) {
      return Optional.empty(); // Typing is confirmed as it is done.
    }
    if (step.control().role().equals(Role.TOGGLE.word()) && acted.element().role() == Role.TOGGLE) {
      boolean on =
          now.byId(acted.element().id()).filter(toggle -> toggle.is(Trait.SELECTED)).isPresent();
      return unless(
          on == step.control().endsSelected(),
          "the recording left it " + (on ? "off" : "on") + ", and here it is not");
    }
    Snapshot before = Snapshots.of(acted.before());
    Snapshot after = Snapshots.of(view);
    // What the target showed already is no sign that the step worked there.
    List<String> awaited =
        Stream.concat(
                Snapshots.without(appeared(), before.front()).stream(),
                step.after().toasts().stream())
            .distinct()
            .toList();
    List<String> brought = Stream.concat(after.front().stream(), after.toasts().stream()).toList();
    return unless(
            awaited.isEmpty() || Snapshots.mostlyIn(awaited, brought),
            "the recording showed "
                + Snapshots.quote(Snapshots.without(awaited, brought))
                + " next, and this screen does not")
        .or(
            () ->
                Snapshots.without(appeared(), step.after().toasts()).isEmpty()
                    ? shortfallInPlace(before, after)
                    : Optional.empty())
        .or(
            () ->
                unless(
                    !step.changed()
                        || !after.toasts().isEmpty()
                        || acted.until(now).changedTheScreen(),
                    "it changed the screen in the recording"));
  }

  /**
   * A step that brought no new words to the page is known by what it took away, and by what it
   * left.
   */
  private Optional<String> shortfallInPlace(Snapshot before, Snapshot after) {
    List<String> onBoth = Snapshots.shared(step.before().all(), before.all());
    List<String> stillThere =
        Snapshots.shared(Snapshots.without(onBoth, step.after().all()), after.all());
    List<String> lost =
        Snapshots.without(Snapshots.shared(onBoth, step.after().page()), after.all());
    return unless(
            stillThere.isEmpty(),
            "in the recording it took away "
                + Snapshots.quote(stillThere)
                + ", which is still here")
        .or(
            () ->
                unless(
                    lost.isEmpty(),
                    "here it took away "
                        + Snapshots.quote(lost)
                        + ", which stayed in the recording"));
  }

  private static Optional<String> unless(boolean fine, String shortfall) {
    return fine ? Optional.empty() : Optional.of(shortfall);
  }
}
