package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.Action;

record HideKeyboardCommand(ActionPerformer performer) {
  void perform(Action.HideKeyboard hide) {
    performer.device().require(DeviceAbility.KEYBOARD);
    if (performer.waiter().settle().showsAKeyboard()) {
      performer.observer().act(new Gesture.HideKeyboard());
      performer.confirm(
          hide,
          "it stayed",
          "press Enter, or tap something outside the field.",
          screen -> !screen.showsAKeyboard());
    }
  }
}
