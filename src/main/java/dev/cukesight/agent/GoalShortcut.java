package dev.cukesight.agent;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;

/**
 * A goal that names a button: "I archive the Milk task" is a click on "Archive" in the row of Milk,
 * and "I sign out" one on "Sign out". It serves only where no model is named to do better.
 */
final class GoalShortcut {
  private GoalShortcut() {}

  /** The first reading of the goal for which the screen has exactly one control. */
  static Optional<Action> on(Screen screen, List<Action.Targeted> readings) {
    ScreenIndex screenIndex = new ScreenIndex(screen);
    return readings.stream()
        .filter(action -> hasItsControl(action, screenIndex))
        .findFirst()
        .map(Action.class::cast);
  }

  private static boolean hasItsControl(Action.Targeted action, ScreenIndex screenIndex) {
    Locator locator = new Locator(action.target(), screenIndex);
    if (action instanceof Action.Type) {
      // Typing replaces a text, which is adding only where there is none.
      return locator.toTypeInto() instanceof LocatorResult.Found found
          && found.element().text().isEmpty()
          && found.element().is(Trait.EDITOR);
    }
    if (action instanceof Action.Select) {
      return locator.toFill() instanceof LocatorResult.Found found
          && screenIndex
              .inputs()
              .at(found.element())
              .filter(input -> input.noun() == ElementKind.DROPDOWN)
              .isPresent();
    }
    return (action instanceof Action.Tick ? locator.toTick() : locator.toClick())
            instanceof LocatorResult.Found found
        && screenIndex.screen().lineage(found.element()).anyMatch(Element::isClickable);
  }

  /** Whether a dialog has opened since that screen, or the browser's own was dismissed. */
  static boolean hasOpenedADialog(Screen before, ScreenObserver observer) {
    return OverlayDetector.dialogsOn(observer.look()).size()
            > OverlayDetector.dialogsOn(before).size()
        || observer.device().events().stream()
            .anyMatch(event -> event instanceof DeviceEvent.Alert alert && alert.wasRefused());
  }
}
