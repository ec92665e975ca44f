package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Secrets;
import dev.cukesight.screen.Picture;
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

  Recording recording() {
    return recording;
  }

  Optional<Picture> pictureBefore(Recording.Touch step) {
    return pictures.apply(step.screenshot());
  }
}
