package dev.cukesight.observe;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes frames of a device's pictures, and knows whether the latest still shows the screen. */
final class Album {
  private final Secrets secrets;
  private final Targets targets;
  private @Nullable Picture last;
  private Optional<Exposure> current = Optional.empty();

  Album(Secrets secrets, Targets targets) {
    this.secrets = secrets;
    this.targets = targets;
  }

  /** The picture before it, if that is the same file, as it may have been decoded already. */
  Picture filed(Picture taken) {
    last = last != null && last.isTheSameFileAs(taken) ? last : taken;
    return last;
  }

  /** One that was taken since the last action and the last change. */
  Optional<Exposure> current() {
    return current;
  }

  void keep(Exposure ofAScreenAtRest) {
    current = Optional.of(ofAScreenAtRest);
  }

  void outdate() {
    current = Optional.empty();
  }

  Frame frameOf(Exposure exposure, SinceAction since) {
    List<Box> secretPlaces =
        Stream.of(exposure.before(), exposure.after())
            .flatMap(each -> Blackouts.on(each, secrets).stream())
            .toList();
    Frame frame =
        new Frame(
            exposure.before(),
            since.layersOn(exposure.before()),
            exposure.pixels(),
            exposure.pixels().blackedOut(secretPlaces),
            exposure.unsteady());
    since.keep(frame);
    targets.saw(frame);
    return frame;
  }
}
