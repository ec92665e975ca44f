package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.RecordedActionType.BACK;
import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.ControlDescriber;
import java.util.Optional;
import org.apiguardian.api.API;

/** A redundancy matcher's answer. It is followed only if {@link AdviceGuard} has no objection. */
@API(status = INTERNAL)
public sealed interface MatcherAdvice {
  String reason();

  /** The target does not need the step. */
  record Skip(String reason) implements MatcherAdvice {}

  /** The target needs this action first. A scroll goes on until the step's control shows. */
  record Insert(
      RecordedActionType action, String text, Optional<LiveControl> control, String reason)
      implements MatcherAdvice {
    static Insert click(LiveControl control, String reason) {
      return new Insert(CLICK, "", Optional.of(control), reason);
    }

    static Insert scroll(String reason) {
      return new Insert(SCROLL, Action.Direction.DOWN.name(), Optional.empty(), reason);
    }

    static Insert back(String reason) {
      return new Insert(BACK, "", Optional.empty(), reason);
    }

    public String describe(ReplayScreen now) {
      Optional<RecordedControl> on =
          control.map(live -> new ControlDescriber(live, now).describe());
      return action.describe(text, on.orElse(RecordedControl.NONE));
    }
  }

  /**
   * The step's control is there under another look or name.
   *
   * @param weak whether that is a guess, which only the very effect that was recorded can prove
   */
  record Same(LiveControl control, String reason, boolean weak) implements MatcherAdvice {
    Same(LiveControl control, String reason) {
      this(control, reason, false);
    }
  }

  /** The target lacks the function. */
  record Broken(String reason) implements MatcherAdvice {}

  record Unsure(String reason, String tryThis) implements MatcherAdvice {}
}
