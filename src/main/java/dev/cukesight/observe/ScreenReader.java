package dev.cukesight.observe;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.BlackoutAreas;
import dev.cukesight.secrets.ScenarioSecrets;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a device's screen and takes its frames, and keeps track of what changed since the last
 * action.
 */
final class ScreenReader {
  /** A screen that was read this recently may be used again. */
  private static final Duration FRESH = Duration.ofMillis(30);

  private final Device device;
  private final InstantSource clock;
  private final ScenarioSecrets secrets;
  final TextHistory texts = new TextHistory();
  final TargetOutlines outlines = new TargetOutlines();

  private Screen latest = new Screen("", new Box(0, 0, 0, 0), Screen.Activity.IDLE, "", List.of());
  private ChangesSinceAction sinceAction =
      new ChangesSinceAction(latest, List.of(), Optional.empty());
  private Instant actedAt;
  private Instant changedAt;
  private Instant readAt = Instant.EPOCH;
  private boolean reuseLatest;
  private @Nullable Screen beforeUserStep;
  private @Nullable Screenshot lastScreenshot;

  /** A frame of the screen at rest, taken since the last action and the last change. */
  private @Nullable Frame currentFrame;

  ScreenReader(Device device, ScenarioSecrets secrets) {
    this.device = device;
    this.secrets = secrets;
    this.clock = device.clock();
    this.actedAt = clock.instant();
    this.changedAt = actedAt;
  }

  ChangesSinceAction sinceAction() {
    return sinceAction;
  }

  Instant actedAt() {
    return actedAt;
  }

  Instant changedAt() {
    return changedAt;
  }

  Screen read() {
    boolean reused = reuseLatest && isLatestFresh();
    reuseLatest = false;
    if (reused) {
      return latest;
    }
    Screen earlier = latest;
    latest = secrets.tokenise(device.readScreen());
    if (beforeUserStep != null && !beforeUserStep.inputMark().equals(latest.inputMark())) {
      beginAction(beforeUserStep, Optional.empty());
      actedAt = clock.instant();
    }
    readAt = clock.instant();
    boolean changed = !latest.looksLike(earlier);
    if (changed || (!latest.equals(earlier) && latest.has(Trait.LOOPING))) {
      texts.noteShown(latest);
      sinceAction.noteChange(latest, readAt);
    }
    if (changed) {
      changedAt = clock.instant();
      currentFrame = null;
    }
    if (!latest.activity().isAtRest()) {
      currentFrame = null;
    }
    return latest;
  }

  Screen look() {
    return keepingTransients(read());
  }

  /**
   * Takes a frame if a toast or the like is now fully drawn, as it may be gone by the next step.
   */
  Screen keepingTransients(Screen screen) {
    if (sinceAction.hasOverlayToKeep(screen)) {
      capture(screen);
    }
    return screen;
  }

  /** Reads the screen again, to learn what moved while the screenshot was taken. */
  Frame capture(Screen screen) {
    Screenshot taken = device.screenshot();
    // An equal screenshot may have been decoded already.
    Screenshot pixels =
        lastScreenshot != null && lastScreenshot.isTheSameFileAs(taken) ? lastScreenshot : taken;
    lastScreenshot = pixels;
    Instant lastChange = changedAt;
    Screen after = read();
    Frame frame = frameOf(screen, pixels, after);
    if (changedAt.equals(lastChange)
        && screen.activity().isAtRest()
        && after.activity().isAtRest()) {
      currentFrame = frame;
    }
    return frame;
  }

  /**
   * The screen itself, or else a new one if the device has taken parts of it from an earlier read.
   */
  Screen whole(Screen screen) {
    if (!screen.has(Trait.PARTLY_REUSED)) {
      return screen;
    }
    device.invalidateScreen();
    return read();
  }

  /** A frame of a screen that was just read, with the last pixels if nothing has moved since. */
  Frame captureIfChanged(Screen screen) {
    Frame last = currentFrame;
    return last == null || !device.hasFastScreenshots()
        ? capture(screen)
        : frameOf(screen, last.pixels(), last.after(), last.screen());
  }

  boolean hasCurrentFrame() {
    return currentFrame != null;
  }

  /** It is redacted anew, as a secret may have become known since it was taken. */
  Optional<Frame> currentFrame() {
    return Optional.ofNullable(currentFrame)
        .map(frame -> frameOf(frame.screen(), frame.pixels(), frame.after()));
  }

  void dropCurrentFrame() {
    currentFrame = null;
  }

  Screen recentScreen() {
    return isLatestFresh() ? latest : read();
  }

  /** Whether the next read may return the latest screen, if that is still fresh. */
  void reuseLatest(boolean allowed) {
    reuseLatest = allowed;
  }

  void beforeUserStep() {
    beforeUserStep = read();
  }

  void beginAction(Screen before, Optional<Gesture> gesture) {
    sinceAction = new ChangesSinceAction(before, sinceAction.overlaysOn(before), gesture);
    beforeUserStep = null;
    currentFrame = null;
  }

  void notePerformed(Gesture gesture) {
    gesture.target().ifPresent(outlines::aimedAt);
    sinceAction.typedText().map(secrets::tokenise).ifPresent(texts::noteTyped);
    noteActed();
  }

  void noteActed() {
    actedAt = clock.instant();
    changedAt = actedAt;
  }

  Stream<Box> blackoutsOn(Screen screen) {
    return BlackoutAreas.on(
        screen,
        secrets,
        () -> OpenDialogs.among(OverlayDetector.on(screen), screen).surfaces().stream());
  }

  private Frame frameOf(Screen screen, Screenshot pixels, Screen after, Screen... before) {
    List<Box> blackouts =
        Stream.concat(Stream.of(screen, after), Stream.of(before))
            .distinct()
            .flatMap(this::blackoutsOn)
            .distinct()
            .toList();
    Frame frame = new Frame(screen, sinceAction.overlaysOn(screen), pixels, blackouts, after);
    sinceAction.keepOverlaysOf(frame);
    outlines.saw(frame);
    return frame;
  }

  private boolean isLatestFresh() {
    return clock.instant().isBefore(readAt.plus(FRESH));
  }
}
