package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Secrets;
import dev.cukesight.screen.Picture;
import dev.cukesight.store.Digests;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * A recording with its pictures. Until it is stored, it also holds the passwords that were typed.
 */
@API(status = INTERNAL)
public final class Script {
  private final Recording recording;
  private final Function<String, Optional<Picture>> pictures;

  Script(Recording recording, Function<String, Optional<Picture>> pictures) {
    this.recording = recording;
    this.pictures = pictures;
  }

  public String name() {
    return recording.name();
  }

  public Script forStorage(Secrets secrets) {
    return new Script(Rewording.forStorage(recording, secrets), pictures);
  }

  Script forReplay(Secrets secrets) {
    return new Script(Rewording.forReplay(recording, secrets), pictures);
  }

  /** The same for a recording that is made again from the same steps. */
  String checksum() {
    return Digests.of(
            recording.steps().stream()
                .map(
                    step ->
                        step instanceof Recording.Touch touch
                            ? touch.action() + touch.control().role() + touch.control().icon()
                            : step.getClass().getSimpleName())
                .toList())
        .substring(0, 16);
  }

  Recording recording() {
    return recording;
  }

  Optional<Picture> picture(String file) {
    return pictures.apply(file);
  }
}
