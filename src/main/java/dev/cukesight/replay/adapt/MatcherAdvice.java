package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.ControlDescriber;
import java.util.Optional;
import org.apiguardian.api.API;

/** A redundancy matcher's answer. The replay checks it against the guards before following it. */
@API(status = INTERNAL)
public sealed interface MatcherAdvice {
  String reason();

  /** Record redundancy: the target does not need this step. */
  record Skip(String reason) implements MatcherAdvice {}

  /**
   * Replay redundancy: the target needs this first. A scroll goes on until the step's control
   * shows.
   */
  record Insert(RecordedActionType deed, String text, Optional<LiveControl> control, String reason)
      implements MatcherAdvice {
    static Insert click(LiveControl control, String reason) {
      return new Insert(RecordedActionType.CLICK, "", Optional.of(control), reason);
    }

    static Insert scroll(String reason) {
      return new Insert(
          RecordedActionType.SCROLL, Action.Direction.DOWN.name(), Optional.empty(), reason);
    }

    static Insert back(String reason) {
      return new Insert(RecordedActionType.BACK, "", Optional.empty(), reason);
    }

    public String describe(ReplayScreen now) {
      return deed.describe(
          text, control.map(on -> ControlDescriber.of(on, now)).orElse(RecordedControl.NONE));
    }
  }

  /** The control is there under another look or name. */
  record Same(LiveControl control, String reason) implements MatcherAdvice {}

  /** The target lacks the function. */
  record Broken(String reason) implements MatcherAdvice {}

  record Unsure(String reason, String tryThis) implements MatcherAdvice {}
}
