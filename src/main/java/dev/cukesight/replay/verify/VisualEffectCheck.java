package dev.cukesight.replay.verify;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ElementStateReader;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.RepaintMeter;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import java.util.Optional;
import org.apiguardian.api.API;

/** Compares how a step changed the look of the two screens. */
@API(status = INTERNAL)
public final class VisualEffectCheck {
  /** As shares of the screen's pixels. */
  private static final double AN_ICON = .0002;

  private static final double MOST_OF_IT = .4;

  private VisualEffectCheck() {}

  /** For an effect that has no words: a switch, a filled heart, a dark theme. */
  static Optional<String> contradiction(
      ActionStep step, ReplayScreen before, Optional<LiveControl> touched, ReplayScreen now) {
    Optional<Boolean> on =
        touched
            .filter(
                toggle ->
                    step.control().is(Role.TOGGLE)
                        && toggle.role() == Role.TOGGLE
                        && step.action() == RecordedActionType.CLICK)
            .flatMap(toggle -> now.screen().byId(toggle.element().id()))
            .map(
                toggle ->
                    new ElementStateReader(now.screenIndex()).isSelected(toggle) == Truth.TRUE);
    if (on.filter(state -> state != step.control().endsSelected()).isPresent()) {
      return Optional.of(
          "the recording left it " + (on.get() ? "off" : "on") + ", and here it is not");
    }
    if (!new ScreenChange(step).changedNoWords()
        || step.action() == RecordedActionType.TYPE
        || step.control().is(Role.FIELD)
        || !now.snapshot().toasts().isEmpty()) {
      return Optional.empty();
    }
    double repainted = RepaintMeter.share(before.picture(), now.picture());
    boolean fallsShort =
        (step.changed() && !now.isDrawn() && hasTheSameTree(before, now) && repainted < AN_ICON)
            || (step.repainted() >= AN_ICON
                && repainted < AN_ICON / 2
                && hasTheSameTree(before, now))
            || (step.repainted() > MOST_OF_IT && repainted < MOST_OF_IT / 4);
    return fallsShort
        ? Optional.of("it changed the screen's look in the recording")
        : Optional.empty();
  }

  /** For a step that was not done here, and redrew more than a switch or a button. */
  static Optional<String> unseenChange(ActionStep step) {
    return step.repainted() > MOST_OF_IT / 4
        ? Optional.of(
            "it changed the screen's look in the recording, and here the switch was so already")
        : Optional.empty();
  }

  public static boolean hasTheSameTree(ReplayScreen before, ReplayScreen now) {
    return before.screen().appearance().equals(now.screen().appearance())
        && before.screen().address().equals(now.screen().address());
  }

  static boolean isUnchanged(ReplayScreen before, ReplayScreen now) {
    return hasTheSameTree(before, now) && now.snapshot().toasts().isEmpty();
  }
}
