package dev.cukesight.goal;

import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.Survey;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;

/**
 * A goal that names a button: "I archive the Milk task" is a click on "Archive" in the row of Milk,
 * and "I sign out" one on "Sign out". It serves only where no model is named to do better.
 */
final class Shortcut {
  private Shortcut() {}

  /** The click, if exactly one control on the screen fits one of the goal's readings. */
  static Optional<Action> on(Screen screen, List<Target> readings) {
    Survey survey = new Survey(screen);
    return readings.stream()
        .filter(
            target ->
                new Locator(target, survey).toClick() instanceof Located.Found found
                    && screen.lineage(found.element()).anyMatch(Element::isClickable))
        .findFirst()
        .map(target -> target.noun().isToggle() ? new Action.Tick(target, true) : new Action.Click(target));
  }
}
