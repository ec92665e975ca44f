package dev.cukesight.agent;

import dev.cukesight.device.Notice;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;

/**
 * A goal that names a button: "I archive the Milk task" is a click on "Archive" in the row of Milk,
 * and "I sign out" one on "Sign out". It serves only where no model is named to do better.
 */
final class Shortcut {
  private Shortcut() {}

  /** The first reading of the goal for which the screen has exactly one control. */
  static Optional<Action> on(Screen screen, List<Action.Aimed> readings) {
    ScreenIndex screenIndex = new ScreenIndex(screen);
    return readings.stream()
        .filter(action -> hasItsControl(action, screenIndex))
        .findFirst()
        .map(Action.class::cast);
  }

  private static boolean hasItsControl(Action.Aimed action, ScreenIndex screenIndex) {
    Locator locator = new Locator(action.target(), screenIndex);
    if (action instanceof Action.Type) {
      // Typing replaces a text, which is adding only where there is none.
      return locator.toTypeInto() instanceof Located.Found found
          && found.element().text().isEmpty()
          && found.element().is(Trait.EDITOR);
    }
    if (action instanceof Action.Select) {
      return locator.toFill() instanceof Located.Found found
          && screenIndex
              .inputs()
              .at(found.element())
              .filter(input -> input.noun() == Noun.DROPDOWN)
              .isPresent();
    }
    return (action instanceof Action.Tick ? locator.toTick() : locator.toClick())
            instanceof Located.Found found
        && screenIndex.screen().lineage(found.element()).anyMatch(Element::isClickable);
  }

  /** Whether a dialog has opened since that screen, or the browser's own was dismissed. */
  static boolean hasRaisedAQuestion(Screen before, Observer observer) {
    return Layers.dialogsOn(observer.look()).size() > Layers.dialogsOn(before).size()
        || observer.device().notices().stream()
            .anyMatch(notice -> notice instanceof Notice.Alert alert && alert.wasRefused());
  }
}
