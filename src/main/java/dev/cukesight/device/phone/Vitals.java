package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Words;

/** Whether the app is alive and in front, whatever its screen looks like. */
final class Vitals {
  private final Phone phone;
  private boolean sentAway;
  private boolean elsewhere;

  Vitals(Phone phone) {
    this.phone = phone;
  }

  void after(Action.App what) {
    sentAway = what == Action.App.CLOSE_THE_APP || what == Action.App.LEAVE_THE_APP;
  }

  /**
   * @throws StepFailed when the app has crashed
   */
  void check(Node display) {
    Phone.AppState state = phone.appState();
    // Android's crash dialog can keep the process alive. With a Wait button, the app is only slow.
    boolean crashDialog =
        display.all().anyMatch(node -> node.id().matches("aerr_(close|restart)"))
            && display.all().noneMatch(node -> node.id().equals("aerr_wait"));
    if (crashDialog || (state == Phone.AppState.NOT_RUNNING && !sentAway)) {
      throw new StepFailed(
          "Could not go on with the app on %s.".formatted(phone.info().title()),
          // A step may put its own words before this.
          Words.quote(phone.app())
              + " has stopped: "
              + (crashDialog
                  ? "the system says that the app crashed"
                  : "the app is no longer running, and no step closed it"),
          "look for a crash in the phone's log.");
    }
    sentAway &= state != Phone.AppState.IN_FRONT;
    elsewhere = state != Phone.AppState.IN_FRONT && !sentAway;
  }

  /** Whether something else has come in front of it, and no step asked for that. */
  boolean isHidden() {
    return elsewhere;
  }
}
