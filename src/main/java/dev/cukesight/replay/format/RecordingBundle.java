package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.Digests;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * A recording with its pictures. Until it is stored, it also holds the passwords that were typed.
 */
@API(status = INTERNAL)
public final class RecordingBundle {
  private final Recording recording;
  private final Function<String, Optional<Screenshot>> pictures;

  public RecordingBundle(Recording recording, Function<String, Optional<Screenshot>> pictures) {
    this.recording = recording;
    this.pictures = pictures;
  }

  public String name() {
    return recording.name();
  }

  public RecordingBundle forStorage(ScenarioSecrets secrets) {
    return new RecordingBundle(RecordingRedactor.forStorage(recording, secrets), pictures);
  }

  public RecordingBundle forReplay(ScenarioSecrets secrets) {
    return new RecordingBundle(RecordingRedactor.forReplay(recording, secrets), pictures);
  }

  /** The same for a recording that is made again from the same steps. */
  String checksum() {
    return Digests.of(
            recording.steps().stream()
                .map(
                    step ->
                        step instanceof Recording.ActionStep touch
                            ? touch.action() + touch.control().role() + touch.control().icon()
                            : step.getClass().getSimpleName())
                .toList())
        .substring(0, 16);
  }

  public Recording recording() {
    return recording;
  }

  public Optional<Screenshot> picture(String file) {
    return pictures.apply(file);
  }
}
