package dev.cukesight.replay;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.replay.format.FuzzyTextSet;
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
 * Replays a wait. A recording holds no screen for its end, so only the steps around it can vouch
 * for what comes up meanwhile.
 */
record WaitStepReplayer(Recording recording, int position, ScreenObserver observer) {
  /**
   * @param known the target's screen before the wait, if that has been judged already
   */
  void perform(Duration time, Optional<TextSnapshot> known) {
    TextSnapshot before = known.orElseGet(this::look);
    observer.pause(time);
    TextSnapshot after = look();
    List<Recording.Step> rest =
        recording.steps().stream()
            .skip(position)
            .dropWhile(Recording.Wait.class::isInstance)
            .toList();
    List<String> recorded = recordedAround();
    List<String> unexplained =
        FuzzyTextSet.of(recorded).lacks(FuzzyTextSet.of(before.all()).lacks(after.all()));
    boolean endsTheJourney = rest.isEmpty() || rest.get(0) instanceof Recording.Open;
    List<String> checked =
        recording.checksFrom(recording.steps().size() - rest.size()).stream()
            .flatMap(
                ask ->
                    Stream.concat(
                        QuotedParts.in(ask.sentence()).literals().stream(),
                        ask.table().stream().flatMap(List::stream)))
            .toList();
    List<String> doubtful =
        unexplained.stream()
            .filter(
                text ->
                    endsTheJourney
                        || (MessageTone.readsAsError(text)
                            && checked.stream().noneMatch(words -> Words.contains(text, words))))
            .toList();
    if (!doubtful.isEmpty()) {
      throw new StepUndecided(
          "Could not confirm that a wait ended on %s as it did in the recording."
              .formatted(observer.device().info().title()),
          "it brought up %s, which the recording does not have"
              .formatted(FuzzyTextSet.quote(doubtful)),
          "if that is right, record a check for it after the wait. If not, this platform has a"
              + " bug.");
    }
  }

  /** The texts after the last action and before the next. */
  private List<String> recordedAround() {
    Stream<TextSnapshot> earlier =
        recording.steps().subList(0, position).stream()
            .filter(Recording.ActionStep.class::isInstance)
            .map(step -> ((Recording.ActionStep) step).after())
            .reduce((first, later) -> later)
            .stream();
    Stream<TextSnapshot> later =
        recording.actionsFrom(position).stream().limit(1).map(Recording.ActionStep::before);
    return Stream.concat(earlier, later).flatMap(snapshot -> snapshot.all().stream()).toList();
  }

  private TextSnapshot look() {
    return new ReplayScreen(observer.observe()).snapshot();
  }
}
