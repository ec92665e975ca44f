package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Words;

/** Tells whether the app is alive and in front, whatever its screen looks like. */
final class AppStateMonitor {
  private final PhoneDriver phone;
  private boolean sentAwayByAStep;
  private boolean hidden;

  AppStateMonitor(PhoneDriver phone) {
    this.phone = phone;
  }

  /** Whether the app would have to draw its screen anew. */
  boolean startsTheApp(Action.App what) {
    return switch (what) {
      case RESTART_THE_APP, RESET_THE_APP -> true;
      case OPEN_THE_APP -> sentAwayByAStep || hidden;
      case CLOSE_THE_APP, LEAVE_THE_APP -> false;
    };
  }

  void after(Action.App what) {
    sentAwayByAStep = what == Action.App.CLOSE_THE_APP || what == Action.App.LEAVE_THE_APP;
  }

  /** Fails the step if the app has crashed. */
  void check(NativeNode display) {
    PhoneDriver.AppState state = phone.appState();
    // Android's crash dialog can keep the process alive. With a Wait button, the app is only slow.
    boolean crashDialog =
        display.any(node -> node.id().matches("aerr_(close|restart)"))
            && !display.any(node -> node.id().equals("aerr_wait"));
    if (crashDialog || (state == PhoneDriver.AppState.NOT_RUNNING && !sentAwayByAStep)) {
      String evidence =
          crashDialog
              ? "the system says that the app crashed"
              : "the app is no longer running, and no step closed it";
      // The second part repeats that the app has stopped, as a step may replace the first.
      throw new StepFailed(
          "Could not go on with the app on %s.".formatted(phone.info().title()),
          Words.quote(phone.app()) + " has stopped: " + evidence,
          "look for a crash in the phone's log.");
    }
    sentAwayByAStep &= state != PhoneDriver.AppState.IN_FRONT;
    hidden = state != PhoneDriver.AppState.IN_FRONT && !sentAwayByAStep;
  }

  /** Whether something else has come in front of the app, though no step asked for that. */
  boolean isHidden() {
    return hidden;
  }
}
