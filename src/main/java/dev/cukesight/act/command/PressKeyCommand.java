package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import java.util.Optional;

record PressKeyCommand(ActionPerformer performer) {
  void perform(Action.ClickOrPress either) {
    LocatorResult control = new Locator(either.target(), performer.settle()).toClick();
    if (control.elements().stream().anyMatch(Element::isClickable)) {
      performer.click(either.target());
    } else {
      perform(new Action.PressKey(either.key(), Optional.empty()));
    }
  }

  void perform(Action.PressKey press) {
    if (press.key().equals("GoBack")
        && performer.device().abilities().contains(DeviceAbility.PAGES)) {
      performer.observer().act(new Gesture.Browse(Action.Browse.GO_BACK));
      return;
    }
    performer.perform(
        press
            .in()
            .map(in -> ElementQuery.at(in, press.describe(), PressKeyCommand::inputOrControl)),
        in -> new Gesture.Press(press.key(), in));
  }

  private static LocatorResult inputOrControl(Locator locator) {
    return locator.toFill() instanceof LocatorResult.Found input ? input : locator.toClick();
  }
}
