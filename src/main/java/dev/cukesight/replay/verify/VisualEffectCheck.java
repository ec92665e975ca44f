package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.RecordedActionType.TYPE;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ScreenshotDiff;
import java.util.Optional;

/** Compares effects that have no words: a switch, a filled heart, a dark theme. */
final class VisualEffectCheck {
  // As shares of the screen's pixels.
  private static final double AN_ICON = .0002;
  private static final double MOST_OF_THE_SCREEN = .4;

  private VisualEffectCheck() {}

  static Optional<String> contradiction(
      ActionStep step, ReplayScreen before, Optional<LiveControl> touched, ReplayScreen now) {
    boolean expected = step.control().endsSelected();
    boolean wrongState =
        touched
            .filter(control -> control.role() == Role.TOGGLE)
            .flatMap(toggle -> now.screen().byId(toggle.element().id()))
            .filter(toggle -> (now.isSelected(toggle) == Truth.TRUE) != expected)
            .isPresent();
    if (step.togglesASwitch() && wrongState) {
      return Optional.of(
          "the recording left it " + (expected ? "on" : "off") + ", and here it is not");
    } else if (!step.change().changedNoWords()
        || step.action() == TYPE
        || step.control().is(Role.FIELD)
        || !now.snapshot().toasts().isEmpty()) {
      return Optional.empty();
    }
    double repainted = ScreenshotDiff.share(before.screenshot(), now.screenshot());
    boolean missesASmallChange =
        (step.changed() && !now.isDrawn() && repainted < AN_ICON)
            || (step.repainted() >= AN_ICON && repainted < AN_ICON / 2);
    boolean missesALargeChange =
        step.repainted() > MOST_OF_THE_SCREEN && repainted < MOST_OF_THE_SCREEN / 4;
    return (missesASmallChange && before.hasSameTreeAs(now)) || missesALargeChange
        ? Optional.of("it changed the screen's look in the recording")
        : Optional.empty();
  }

  /** For an action that was not done here, and that redrew more than a switch or a button. */
  static Optional<String> unseenChange(ActionStep step) {
    return Optional.of(
            "it changed the screen's look in the recording, and here the switch was so already")
        .filter(reason -> step.repainted() > MOST_OF_THE_SCREEN / 4);
  }
}
