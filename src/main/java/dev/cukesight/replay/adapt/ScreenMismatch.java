package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A place where the target's screen does not let the recording go on.
 *
 * @param position the step's place in the recording
 * @param done true if the step has been done, and the screen that it led to is not there; false if
 *     the step's control is not there
 * @param target the target device's name
 * @param inserted what has been inserted at this place so far
 * @param refused why the last answer about this screen was not followed, or empty
 */
@API(status = INTERNAL)
public record ScreenMismatch(
    RecordingBundle bundle,
    int position,
    boolean done,
    String target,
    ReplayScreen now,
    RecordedControlFinder finder,
    List<Insertion> inserted,
    String refused) {
  /** An inserted action in words, and the texts of the screen that it was done on. */
  public record Insertion(String action, List<String> screen) {}

  public ActionStep step() {
    return bundle.recording().actionAt(position);
  }

  /** Returns the recorded screen that the target should be showing. */
  public TextSnapshot wanted() {
    return done ? step().after() : step().before();
  }

  public boolean showsTheWantedScreen() {
    return now.resembles(wanted());
  }

  public boolean hasUnrecordedOverlay() {
    return now.snapshot().hasDialog() && !showsTheWantedScreen();
  }

  public SkipEvidence skipEvidence() {
    return new SkipEvidence(bundle.recording().actionsFrom(position), now, finder);
  }

  Optional<ControlMatch> suggestion() {
    return done ? Optional.empty() : finder.suggest(step(), now);
  }

  List<String> insertedActions() {
    return inserted.stream().map(Insertion::action).toList();
  }

  ScreenMismatch refusedFor(String why) {
    return new ScreenMismatch(bundle, position, done, target, now, finder, inserted, why);
  }
}
