package dev.cukesight.replay;

import dev.cukesight.screen.Element;
import java.util.Optional;

/** A redundancy matcher's answer. The replay checks it against the guards before following it. */
sealed interface Advice {
  String reason();

  /** Record redundancy: the target does not need this step. */
  record Skip(String reason) implements Advice {}

  /** Replay redundancy: the target needs a click on this control first or, with none, a scroll. */
  record Insert(Optional<Element> control, String reason) implements Advice {}

  /** The control is there under another look or name. */
  record Same(Element control, String reason) implements Advice {}

  /** The target lacks the function. */
  record Broken(String reason) implements Advice {}

  record Unsure(String reason, String tryThis) implements Advice {}
}
