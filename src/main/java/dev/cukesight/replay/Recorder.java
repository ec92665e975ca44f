package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.record.ActionRecorder;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** Records all that is done to a device, gesture by gesture, and the checks that pass. */
@API(status = INTERNAL)
public final class Recorder {
  private final String name;
  private final ScreenObserver observer;
  private final DeviceInfo device;
  private final String start;
  private final ActionRecorder actions;
  private final List<Recording.Step> steps = new ArrayList<>();

  /** Starts recording at the address on the screen, which is empty if none is open yet. */
  public Recorder(String name, ScreenObserver observer, String start) {
    this.name = name;
    this.observer = observer;
    this.device = observer.device().info();
    this.start = device.relativise(start);
    this.actions = new ActionRecorder(observer);
    observer.setListener(Optional.of(this::before));
  }

  public void checked(Sentence sentence) {
    add(new Recording.Ask(sentence.text(), sentence.table(), sentence.docString()));
  }

  public void waited(Duration time) {
    add(new Recording.Wait(time.toMillis()));
  }

  /** Notes how native alerts are answered from now on. */
  public void answering(Optional<String> answer) {
    actions.answerAlertsWith(answer);
  }

  public RecordingBundle stop() {
    observer.setListener(Optional.empty());
    if (steps.isEmpty()) {
      throw new StepUndecided(
          "The recording %s is empty.".formatted(Words.quote(name)),
          "",
          "put steps between its start and its end.");
    }
    return new RecordingBundle(
        new Recording(name, device.name(), device.emulated(), start, List.copyOf(steps)),
        actions::picture);
  }

  private Runnable before(Gesture gesture) {
    Supplier<Recording.Step> step = actions.before(gesture);
    return () -> add(step.get());
  }

  private void add(Recording.Step step) {
    if (steps.size() == Recording.MOST_STEPS) {
      throw new StepUndecided(
          "The recording is too long.",
          "the limit is %d steps".formatted(Recording.MOST_STEPS),
          "split it into several.");
    }
    steps.add(step);
  }
}
