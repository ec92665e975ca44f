package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.locate.Survey;
import dev.cukesight.observe.Frame;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A recorded step whose control is not on the target's screen, and what the two screens prove.
 *
 * @param position the step's place in the recording
 * @param inserted what has been inserted for this step so far
 */
record Difference(
    Script script, int position, DeviceInfo target, Frame frame, List<String> inserted) {
  private static final int MOST_CONTROLS = 80;

  Touch step() {
    return (Touch) script.recording().steps().get(position);
  }

  Optional<Touch> nextTouch() {
    return script.recording().steps().stream()
        .skip(position + 1L)
        .filter(Touch.class::isInstance)
        .map(Touch.class::cast)
        .findFirst();
  }

  Screen screen() {
    return frame.screen();
  }

  Recording.Snapshot now() {
    return Snapshots.of(screen());
  }

  /** What could be touched, those in view first. */
  List<Element> controls() {
    return new Survey(screen())
            .reach()
            .among(
                screen().elements().stream()
                    .filter(e -> e.isClickable() && !e.is(Trait.DISABLED))
                    .toList())
            .stream()
            .sorted(Comparator.comparing(e -> !screen().isInView(e)))
            .limit(MOST_CONTROLS)
            .toList();
  }

  /**
   * Why a step that only dismissed or opened something is not needed here; empty when that is not
   * proved.
   */
  Optional<String> proofOfRedundancy() {
    Touch step = step();
    if (step.action() == Recording.Action.TYPE
        || (Stakes.changesData(step.control().label())
            && !Stakes.isIncidental(step.before().dialogText()))
        || !step.after().toasts().isEmpty()
        || step.control().role().equals(Role.TOGGLE.word())) {
      return Optional.empty();
    }
    Effect effect = new Effect(step);
    boolean dismissed =
        !step.before().dialog().isEmpty()
            && step.after().dialog().isEmpty()
            && effect.appeared().isEmpty()
            && Snapshots.without(step.before().page(), step.after().page()).isEmpty();
    if (dismissed
        && now().dialog().isEmpty()
        && Snapshots.mostlyIn(step.after().page(), now().page())) {
      return Optional.of(
          "it only dismissed %s, and the screen that came next is there"
              .formatted(Words.quote(step.before().dialog().get(0))));
    }
    return nextTouch()
        .filter(next -> revealed(effect, next) && Cascade.match(next, screen()).isPresent())
        .map(
            next ->
                "it only opened the way to %s, which is there"
                    .formatted(Words.quote(next.control().label())));
  }

  /** Whether what the step brought about is on the target already. */
  boolean showsItsOutcome() {
    return step().action() == Recording.Action.CLICK
        && Snapshots.mostlyIn(new Effect(step()).appeared(), now().front());
  }

  /**
   * The step opened a menu or the like, with the next step's control in it, and left the page as it
   * was.
   */
  private boolean revealed(Effect effect, Touch next) {
    boolean holdsNext =
        Snapshots.without(List.of(next.control().label()), effect.appeared()).isEmpty();
    boolean wayOfGettingThere =
        !step().after().dialog().isEmpty()
            || step().control().role().equals(Role.TAB.word())
            || Snapshots.mostlyIn(step().before().page(), step().after().page());
    return holdsNext && wayOfGettingThere && !Stakes.asksToConfirm(step().after().dialogText());
  }
}
