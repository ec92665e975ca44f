package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A place where the target's screen does not let the recording go on.
 *
 * @param position the step's place in the recording
 * @param done the step has been done, and the screen that it led to in the recording is not there
 * @param inserted what has been inserted here so far
 * @param refused why the last answer about this screen was not followed, or empty
 */
@API(status = INTERNAL)
public record ScreenMismatch(
    RecordingBundle script,
    int position,
    boolean done,
    DeviceInfo target,
    ReplayScreen now,
    RecordedControlFinder cascade,
    List<String> inserted,
    String refused) {
  public ActionStep step() {
    return (ActionStep) script.recording().steps().get(position);
  }

  /** The recorded action that the target's screen comes after. */
  Optional<ActionStep> lastDone() {
    return script.recording().steps().subList(0, done ? position + 1 : position).stream()
        .filter(ActionStep.class::isInstance)
        .map(ActionStep.class::cast)
        .reduce((earlier, later) -> later);
  }

  /** The recorded screen that the target should be showing. */
  public TextSnapshot wanted() {
    return done ? step().after() : step().before();
  }

  public SkipEvidence detour() {
    return new SkipEvidence(script.recording().actionsFrom(position), now, cascade);
  }

  Optional<ControlMatch> suggestion() {
    return done ? Optional.empty() : cascade.suggest(step(), now);
  }

  /**
   * The recorded screen is there, with a word of synonyms.txt in place of the step's, so no model
   * is needed.
   */
  boolean hasAPlainSynonym() {
    return now.resembles(wanted())
        && !StepRiskClassifier.isIrreversibleStep(step())
        && suggestion()
            .filter(
                match ->
                    CanonicalLabel.of(match.control().meaning())
                        .equals(CanonicalLabel.of(step().control().meaning())))
            .isPresent();
  }

  public boolean hasUnrecordedOverlay() {
    return !now.snapshot().dialog().isEmpty() && !now.resembles(wanted());
  }

  ScreenMismatch refusedFor(String why) {
    return new ScreenMismatch(script, position, done, target, now, cascade, inserted, why);
  }
}
