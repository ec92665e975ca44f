package dev.cukesight.replay;

import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.without;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replays a wait. A recording holds no screen for the end of a wait, so only the steps around it
 * can explain what comes up meanwhile.
 */
record WaitStepReplayer(Recording recording, int position, ScreenObserver observer) {
  /**
   * @param judged the target's screen before the wait, if it has been compared with the recording
   *     already
   */
  void replay(Recording.Wait wait, Optional<TextSnapshot> judged) {
    TextSnapshot before = judged.orElseGet(this::look);
    observer.waiter().pause(Duration.ofMillis(wait.milliseconds()));
    List<String> unexplained = without(without(look().all(), before.all()), recordedAround());
    List<Recording.Step> rest =
        recording.steps().stream()
            .skip(position)
            .dropWhile(Recording.Wait.class::isInstance)
            .toList();
    if (!rest.isEmpty() && !(rest.get(0) instanceof Recording.Open)) {
      List<String> checked = recording.textsCheckedFrom(recording.steps().size() - rest.size());
      unexplained =
          unexplained.stream()
              .filter(MessageTone::readsAsError)
              .filter(error -> checked.stream().noneMatch(words -> Words.contains(error, words)))
              .toList();
    }
    if (!unexplained.isEmpty()) {
      throw new StepUndecided(
          "Could not confirm that a wait ended on %s as it did in the recording."
              .formatted(observer.device().info().title()),
          "it brought up %s, which the recording does not have".formatted(quote(unexplained)),
          "if that is right, record a check for it after the wait. If not, this platform has a bug.");
    }
  }

  /** The texts after the last action and before the next. */
  private List<String> recordedAround() {
    return Stream.concat(
            recording.lastActionBefore(position).map(ActionStep::after).stream(),
            recording.actionsFrom(position).stream().limit(1).map(ActionStep::before))
        .flatMap(snapshot -> snapshot.all().stream())
        .toList();
  }

  private TextSnapshot look() {
    return ReplayScreen.afterAction(observer).snapshot();
  }
}
