package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;

/**
 * Opens, closes, restarts or resets the app. In a browser the app is its start page, and its data
 * is what the page has stored.
 */
record AppCommand(ActionPerformer performer) {
  void perform(Action.App action) {
    ScreenObserver observer = performer.observer();
    boolean isInstalled = observer.device().abilities().contains(DeviceAbility.APP);
    if (isInstalled || action == Action.App.CLOSE_THE_APP || action == Action.App.LEAVE_THE_APP) {
      observer.act(new Gesture.App(action));
      return;
    }
    if (action == Action.App.RESET_THE_APP) {
      observer.device().web().clearSession();
    }
    performer.open("/");
    // An address that differs only after its "#" loads nothing.
    if (action == Action.App.RESTART_THE_APP) {
      observer.act(new Gesture.Browse(Action.Browse.RELOAD_THE_PAGE));
    }
  }
}
