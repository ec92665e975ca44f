package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.Action;

record RotateCommand(ActionPerformer performer) {
  void perform(Action.Rotate rotate) {
    performer.observer().act(new Gesture.Rotate(rotate));
    boolean landscape = rotate == Action.Rotate.LANDSCAPE;
    performer.confirm(
        rotate,
        "the screen did not turn",
        "check that the app allows it, and that the phone's rotation is not locked.",
        screen -> (screen.viewport().width() > screen.viewport().height()) == landscape);
  }
}
