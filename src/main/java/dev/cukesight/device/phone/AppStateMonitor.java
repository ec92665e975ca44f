package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Words;

/** Whether the app is alive and in front, whatever its screen looks like. */
final class AppStateMonitor {
  private final PhoneDriver phone;
  private boolean sentAway;
  private boolean elsewhere;

  AppStateMonitor(PhoneDriver phone) {
    this.phone = phone;
  }

  void after(Action.App what) {
    sentAway = what == Action.App.CLOSE_THE_APP || what == Action.App.LEAVE_THE_APP;
  }

  /**
   * @throws StepFailed when the app has crashed
   */
  void check(NativeNode display) {
    PhoneDriver.AppState state = phone.appState();
    // Android's crash dialog can keep the process alive. With a Wait button, the app is only slow.
    boolean crashDialog =
        display.all().anyMatch(node -> node.id().matches("aerr_(close|restart)"))
            && display.all().noneMatch(node -> node.id().equals("aerr_wait"));
    if (crashDialog || (state == PhoneDriver.AppState.NOT_RUNNING && !sentAway)) {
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
    sentAway &= state != PhoneDriver.AppState.IN_FRONT;
    elsewhere = state != PhoneDriver.AppState.IN_FRONT && !sentAway;
  }

  /** Whether something else has come in front of it, and no step asked for that. */
  boolean isHidden() {
    return elsewhere;
  }
}
