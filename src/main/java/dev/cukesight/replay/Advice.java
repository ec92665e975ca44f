package dev.cukesight.replay;

import dev.cukesight.phrase.Action;
import java.util.Optional;

/** A redundancy matcher's answer. The replay checks it against the guards before following it. */
sealed interface Advice {
  String reason();

  /** Record redundancy: the target does not need this step. */
  record Skip(String reason) implements Advice {}

  /**
   * Replay redundancy: the target needs this first. A scroll goes on until the step's control
   * shows.
   */
  record Insert(Deed deed, String text, Optional<Touchable> control, String reason)
      implements Advice {
    static Insert click(Touchable control, String reason) {
      return new Insert(Deed.CLICK, "", Optional.of(control), reason);
    }

    static Insert scroll(String reason) {
      return new Insert(Deed.SCROLL, Action.Direction.DOWN.name(), Optional.empty(), reason);
    }

    static Insert back(String reason) {
      return new Insert(Deed.BACK, "", Optional.empty(), reason);
    }

    String describe(Outlook now) {
      return deed.describe(text, control.map(on -> Controls.of(on, now)).orElse(Control.NONE));
    }
  }

  /** The control is there under another look or name. */
  record Same(Touchable control, String reason) implements Advice {}

  /** The target lacks the function. */
  record Broken(String reason) implements Advice {}

  record Unsure(String reason, String tryThis) implements Advice {}
}
