package dev.cukesight.replay;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replays a wait. A recording holds no screen for its end, so only the steps around it can vouch
 * for what comes up meanwhile.
 */
record RecordedWait(Recording recording, int position, Observer observer) {
  /**
   * @param known the target's screen before the wait, if that has been judged already
   */
  void perform(Duration time, Optional<Snapshot> known) {
    Snapshot before = known.orElseGet(this::look);
    observer.pause(time);
    Snapshot after = look();
    List<Recording.Step> rest =
        recording.steps().stream()
            .skip(position)
            .dropWhile(Recording.Wait.class::isInstance)
            .toList();
    List<String> recorded = recordedAround();
    List<String> unexplained = Texts.of(recorded).lacks(Texts.of(before.all()).lacks(after.all()));
    boolean endsTheJourney = rest.isEmpty() || rest.get(0) instanceof Recording.Open;
    List<String> checked =
        recording.checksFrom(recording.steps().size() - rest.size()).stream()
            .flatMap(
                ask ->
                    Stream.concat(
                        Quotes.in(ask.sentence()).literals().stream(),
                        ask.table().stream().flatMap(List::stream)))
            .toList();
    List<String> doubtful =
        unexplained.stream()
            .filter(
                text ->
                    endsTheJourney
                        || (Tone.readsAsError(text)
                            && checked.stream().noneMatch(words -> Words.contains(text, words))))
            .toList();
    if (!doubtful.isEmpty()) {
      throw new StepUndecided(
          "Could not confirm that a wait ended on %s as it did in the recording."
              .formatted(observer.device().info().title()),
          "it brought up %s, which the recording does not have".formatted(Texts.quote(doubtful)),
          "if that is right, record a check for it after the wait. If not, this platform has a"
              + " bug.");
    }
  }

  /** The texts after the last action and before the next. */
  private List<String> recordedAround() {
    Stream<Snapshot> earlier =
        recording.steps().subList(0, position).stream()
            .filter(Recording.Touch.class::isInstance)
            .map(step -> ((Recording.Touch) step).after())
            .reduce((first, later) -> later)
            .stream();
    Stream<Snapshot> later =
        recording.touchesFrom(position).stream().limit(1).map(Recording.Touch::before);
    return Stream.concat(earlier, later).flatMap(snapshot -> snapshot.all().stream()).toList();
  }

  private Snapshot look() {
    return new Outlook(observer.view()).snapshot();
  }
}
