package dev.cukesight.agent;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;

/**
 * Reads a goal as one action: "I archive the Milk task" is a click on "Archive" in the row of Milk,
 * and "I sign out" a click on "Sign out". It serves only where no model is named.
 */
final class GoalShortcut {
  private GoalShortcut() {}

  /** The first reading of the goal for which the screen has exactly one control. */
  static Optional<Action.Targeted> on(Screen screen, List<Action.Targeted> readings) {
    ScreenIndex index = new ScreenIndex(screen);
    return readings.stream().filter(action -> hasItsControl(action, index)).findFirst();
  }

  private static boolean hasItsControl(Action.Targeted action, ScreenIndex index) {
    Locator locator = new Locator(action.target(), index);
    if (action instanceof Action.Type) {
      // Typing replaces a text, so it adds only to an empty editor.
      return locator.toTypeInto() instanceof LocatorResult.Found found
          && found.element().text().isEmpty()
          && found.element().is(Trait.EDITOR);
    }
    if (action instanceof Action.Select) {
      return locator.toFill() instanceof LocatorResult.Found found
          && new ResolvedElement(index, found.element()).isInput(ElementKind.DROPDOWN);
    }
    LocatorResult control = action instanceof Action.Tick ? locator.toTick() : locator.toClick();
    return control instanceof LocatorResult.Found found
        && index.screen().isInside(found.element(), Element::isClickable);
  }

  /** Whether a dialog has opened since that screen, or the browser's own dialog was dismissed. */
  static boolean hasOpenedADialog(Screen before, ActionPerformer performer) {
    return performer.look().dialogs().surfaces().size()
            > new ScreenIndex(before).dialogs().surfaces().size()
        || performer.nativeAlerts().anyMatch(DeviceEvent.Alert::wasRefused);
  }
}
