package dev.cukesight.run;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.replay.Recorder;
import dev.cukesight.replay.Replayer;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The recordings that one scenario makes and replays. */
final class ScenarioRecordings {
  private final ScenarioState scenario;
  private final RecordingStore store;
  private final List<RecordingBundle> made = new ArrayList<>();
  private final List<Replayer> replayed = new ArrayList<>();
  private @Nullable Recorder recorder;

  ScenarioRecordings(ScenarioState scenario) {
    this.scenario = scenario;
    this.store = scenario.services.recordings();
  }

  Optional<Recorder> recorder() {
    return Optional.ofNullable(recorder);
  }

  void start(String name, DeviceSession session) {
    refuseWhileRecording("Another recording cannot start");
    recorder = new Recorder(name, session.observer, session.address());
  }

  void stop() {
    if (recorder == null) {
      throw new StepUndecided(
          "There is no recording to stop.", "", "begin one with: I start recording \"name\".");
    }
    RecordingBundle bundle = recorder.stop();
    recorder = null;
    made.add(bundle);
    scenario.evidence.note(
        "Recorded",
        Words.quote(bundle.name())
            + " is saved as "
            + store.save(bundle.forStorage(scenario.secrets)));
  }

  void replay(Instruction.Replay replay) {
    stopIfRecording();
    RecordingBundle bundle = find(replay.name());
    DeviceSession session = scenario.sessions.moveTo(replay.device());
    Replayer replayer =
        new Replayer(
            bundle,
            store.routesOf(bundle),
            session.observer,
            session.locality,
            session.judge,
            scenario.model,
            scenario.services.meanings(),
            scenario.evidence);
    replayer.replay(!session.address().isEmpty());
    replayed.add(replayer);
    session.lastAction = "";
  }

  /** A route is trusted only once the steps after its replay have passed too. */
  void finish() {
    stopIfRecording();
    if (scenario.isUnaided) {
      replayed.forEach(Replayer::saveRoute);
    }
  }

  /** For a scenario that has failed, so that steps typed afterwards are not recorded. */
  void abandon() {
    if (recorder != null) {
      scenario.sessions.all().forEach(session -> session.observer.setListener(Optional.empty()));
      recorder = null;
    }
  }

  private void stopIfRecording() {
    if (recorder != null) {
      stop();
    }
  }

  /** The scenario's latest recording of that name, or of any if it is empty; else a stored one. */
  private RecordingBundle find(String name) {
    return made.stream()
        .filter(
            bundle ->
                name.isEmpty() || Words.normalise(bundle.name()).equals(Words.normalise(name)))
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
