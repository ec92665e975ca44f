package dev.cukesight.run;

import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Secrets;
import dev.cukesight.replay.Recorder;
import dev.cukesight.replay.Recordings;
import dev.cukesight.replay.Replayer;
import dev.cukesight.replay.Script;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The recordings that one scenario makes and replays. */
final class RecordingSession {
  private final Recordings store;
  private final Secrets secrets;
  private final Evidence evidence;
  private final List<Script> made = new ArrayList<>();
  private final List<Replayer> replayed = new ArrayList<>();
  private @Nullable Recorder recorder;

  RecordingSession(Recordings store, Secrets secrets, Evidence evidence) {
    this.secrets = secrets;
    this.store = store;
    this.evidence = evidence;
  }

  Optional<Recorder> recorder() {
    return Optional.ofNullable(recorder);
  }

  void start(String name, Stage stage) {
    refuseWhileRecording("Another recording cannot start");
    recorder = new Recorder(name, stage.observer, stage.address());
  }

  void stop() {
    if (recorder == null) {
      throw new StepUndecided(
          "There is no recording to stop.", "", "begin one with: I start recording \"name\".");
    }
    Script script = recorder.stop();
    recorder = null;
    made.add(script);
    evidence.note(
        "Recorded",
        Words.quote(script.name()) + " is saved as " + store.save(script.forStorage(secrets)));
  }

  void replay(Script script, Stage stage, Services services) {
    Replayer replayer =
        new Replayer(
            script,
            store.routesOf(script),
            stage.observer,
            stage.locality,
            stage.judge,
            services.model(),
            services.meanings(),
            evidence);
    replayer.replay(!stage.address().isEmpty());
    replayed.add(replayer);
  }

  /** A route is trusted only once the steps after its replay have passed too. */
  void finish() {
    stopIfRecording();
    replayed.forEach(Replayer::saveRoute);
  }

  void stopIfRecording() {
    if (recorder != null) {
      stop();
    }
  }

  /** The scenario's own latest of that name, or of any name when it is empty; else a stored one. */
  Script find(String name) {
    return made.stream()
        .filter(
            script ->
                name.isEmpty() || Words.normalise(script.name()).equals(Words.normalise(name)))
        .reduce((earlier, later) -> later)
        .orElseGet(() -> store.load(name));
  }

  void refuseWhileRecording(String what) {
    if (recorder != null) {
      throw new StepUndecided(
          what + " while a recording is running.",
          "",
          "put \"I stop recording\" before this step.");
    }
  }
}
