package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.mention;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * A place where the target's screen does not let the recording go on.
 *
 * @param position the step's place in the recording
 * @param target the target device's name
 * @param inserted what has been inserted at this place so far
 * @param refused why the last answer about this screen was not followed, or empty
 */
@API(status = INTERNAL)
public record ScreenMismatch(
    RecordingBundle bundle,
    int position,
    ActionStep step,
    Kind kind,
    String target,
    ReplayScreen now,
    RecordedControlFinder finder,
    List<Insertion> inserted,
    String refused) {
  /** What is in the way. */
  public enum Kind {
    NO_CONTROL,
    /** The control is there, under something else. */
    COVERED,
    /** The step has been done, and the screen that it led to is not there. */
    NO_RESULT
  }

  /** An inserted action in words, and the texts of the screen that it was done on. */
  public record Insertion(String action, List<String> screen) {}

  public boolean done() {
    return kind == Kind.NO_RESULT;
  }

  /** Returns the recorded screen that the target should be showing. */
  public TextSnapshot wanted() {
    return done() ? step.after() : step.before();
  }

  public boolean showsTheWantedScreen() {
    return now.resembles(wanted());
  }

  public boolean hasUnrecordedOverlay() {
    return now.snapshot().hasDialog() && !showsTheWantedScreen();
  }

  public SkipEvidence skipEvidence() {
    Recording recording = bundle.recording();
    return new SkipEvidence(
        concat(List.of(step), recording.actionsFrom(position + 1)),
        recording.leadsToResult(position),
        now,
        finder);
  }

  /**
   * Whether the recorded screen is there with all its controls but the step's, and with none that
   * could hide or replace it.
   */
  public boolean lacksOnlyTheControl() {
    TextSnapshot before = step.before();
    String label = step.control().label();
    FuzzyTextSet recorded = FuzzyTextSet.of(concat(before.all(), before.inputLabels()));
    Predicate<LiveControl> isAccountedFor =
        control ->
            control.means("back") || (!control.label().isEmpty() && recorded.has(control.label()));
    return kind == Kind.NO_CONTROL
        && !label.isEmpty()
        && now.snapshot().whole()
        && now.resembles(before)
        && inserted.isEmpty()
        && !mention(now.snapshot().all(), label)
        && now.controls().stream().allMatch(isAccountedFor);
  }

  /**
   * Returns the texts that the checks after the step quote, and that this layout may keep in a
   * menu.
   */
  public List<String> checkedTextsInAMenu() {
    TextSnapshot recorded = step.after();
    if (!done() || !now.isAnotherLayoutOf(recorded)) {
      return List.of();
    }
    List<String> mayMove = concat(recorded.chrome(), recorded.responsiveTexts());
    return bundle.recording().textsCheckedFrom(position + 1).stream()
        .filter(text -> mention(mayMove, text) && !mention(now.snapshot().all(), text))
        .toList();
  }

  /** Says what was seen, for a message. */
  public String describe() {
    String label = step.control().label();
    String seen =
        label.isEmpty() || mention(now.snapshot().all(), label)
            ? "the control could not be made out"
            : Words.quote(label) + " is not on the screen";
    return seen
        + (inserted.isEmpty() ? "" : " (tried: " + String.join("; ", insertedActions()) + ")");
  }

  /** The recorded action that led to the wanted screen. */
  Optional<ActionStep> lastAction() {
    return bundle.recording().lastActionBefore(position + (done() ? 1 : 0));
  }

  Optional<ControlMatch> suggestion() {
    return kind == Kind.NO_CONTROL ? finder.suggest(step, now) : Optional.empty();
  }

  List<String> insertedActions() {
    return inserted.stream().map(Insertion::action).toList();
  }

  ScreenMismatch refusedFor(String why) {
    return new ScreenMismatch(bundle, position, step, kind, target, now, finder, inserted, why);
  }
}
