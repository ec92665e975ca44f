package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Optional;

/** Moves the focus out of an input, which is when many forms validate or save its value. */
record TabOutOfCommand(ActionPerformer performer) {
  void perform(Action.Simple action) {
    // An installed app ignores the Tab key, and need not tell which input has the focus.
    performer.device().require(DeviceAbility.PAGES);
    ElementQuery query = ElementQuery.at(action, Locator::toFill);
    ResolvedElement input = performer.find(query);
    performer.perform(query, input, in -> new Gesture.Press("Tab", Optional.of(in)));
    // An editor may keep Tab for itself, so a focus that stays is not the app's fault.
    performer.confirm(
        query,
        "it kept the focus",
        now ->
            input.on(now).filter(e -> e.is(Trait.FOCUSED)).isEmpty() ? Truth.TRUE : Truth.UNKNOWN);
  }
}
