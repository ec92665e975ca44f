package dev.cukesight.observe;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.BlackoutAreas;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes frames of a device's pictures, and knows whether the latest still shows the screen. */
final class FrameCache {
  private final ScenarioSecrets secrets;
  private final TargetOutlines outlines;
  private @Nullable Screenshot last;
  private Optional<RawFrame> current = Optional.empty();

  FrameCache(ScenarioSecrets secrets, TargetOutlines outlines) {
    this.secrets = secrets;
    this.outlines = outlines;
  }

  /** The picture before it, if that is the same file, as it may have been decoded already. */
  Screenshot filed(Screenshot taken) {
    last = last != null && last.isTheSameFileAs(taken) ? last : taken;
    return last;
  }

  /** One that was taken since the last action and the last change. */
  Optional<RawFrame> current() {
    return current;
  }

  void keep(RawFrame ofAScreenAtRest) {
    current = Optional.of(ofAScreenAtRest);
  }

  void outdate() {
    current = Optional.empty();
  }

  Frame frameOf(RawFrame rawFrame, ChangesSinceAction since) {
    List<Box> secretPlaces =
        Stream.of(rawFrame.before(), rawFrame.after())
            .flatMap(each -> BlackoutAreas.on(each, secrets).stream())
            .toList();
    Frame frame =
        new Frame(
            rawFrame.before(),
            since.overlaysOn(rawFrame.before()),
            rawFrame.pixels(),
            rawFrame.pixels().blackedOut(secretPlaces),
            rawFrame.unsteady());
    since.keep(frame);
    outlines.saw(frame);
    return frame;
  }
}
