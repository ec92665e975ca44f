package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.replay.Recording.Touch;
import java.util.List;
import java.util.Optional;

/**
 * A place where the target's screen does not let the recording go on.
 *
 * @param position the step's place in the recording
 * @param done the step has been done, and the screen that it led to in the recording is not there
 * @param inserted what has been inserted here so far
 * @param refused why the last answer about this screen was not followed, or empty
 */
record Difference(
    Script script,
    int position,
    boolean done,
    DeviceInfo target,
    Outlook now,
    Cascade cascade,
    List<String> inserted,
    String refused) {
  Touch step() {
    return (Touch) script.recording().steps().get(position);
  }

  /** The recorded action that the target's screen comes after. */
  Optional<Touch> lastDone() {
    return script.recording().steps().subList(0, done ? position + 1 : position).stream()
        .filter(Touch.class::isInstance)
        .map(Touch.class::cast)
        .reduce((earlier, later) -> later);
  }

  /** The recorded screen that the target should be showing. */
  Snapshot wanted() {
    return done ? step().after() : step().before();
  }

  Detour detour() {
    return new Detour(script.recording().touchesFrom(position), now, cascade);
  }

  Optional<Match> suggestion() {
    return done ? Optional.empty() : cascade.suggest(step(), now);
  }

  /**
   * The recorded screen is there, with a word of synonyms.txt in place of the step's, so no model
   * is needed.
   */
  boolean hasAPlainSynonym() {
    return now.resembles(wanted())
        && !Stakes.isBinding(step())
        && suggestion()
            .filter(
                match ->
                    Gist.of(match.touchable().meaning())
                        .equals(Gist.of(step().control().meaning())))
            .isPresent();
  }

  boolean hasAnOverlayOfItsOwn() {
    return !now.snapshot().dialog().isEmpty() && !now.resembles(wanted());
  }

  Difference refusedFor(String why) {
    return new Difference(script, position, done, target, now, cascade, inserted, why);
  }
}
