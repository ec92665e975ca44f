package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.ScenarioSecrets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** One device in one scenario, as steps look at it and act on it. */
@API(status = INTERNAL)
public final class ScreenObserver {
  private static final int MOST_EARLY_SCREENSHOTS = 2;

  private final Device device;
  private final ScenarioSecrets secrets;
  private final ScreenReader reader;
  private final Waiter waiter;
  private final Scroller scroller;
  private Optional<GestureListener> listener = Optional.empty();

  public ScreenObserver(Device device, ScenarioSecrets secrets, Duration timeout) {
    this.device = device;
    this.secrets = secrets;
    this.reader = new ScreenReader(device, secrets);
    this.waiter = new Waiter(device, reader, timeout);
    this.scroller = new Scroller(this);
  }

  public Device device() {
    return device;
  }

  public ScenarioSecrets secrets() {
    return secrets;
  }

  public Waiter waiter() {
    return waiter;
  }

  public Scroller scroller() {
    return scroller;
  }

  public TextHistory texts() {
    return reader.texts;
  }

  public TargetOutlines targets() {
    return reader.outlines;
  }

  /** Reads the screen, and keeps a frame of any toast that is now fully drawn. */
  public Screen look() {
    return reader.look();
  }

  /** The overlays of a screen that has just been read, given what the last action brought up. */
  public List<Overlay> overlaysOn(Screen screen) {
    return reader.sinceAction().overlaysOn(screen);
  }

  public Frame frame() {
    return reader.capture(reader.whole(reader.read()));
  }

  /** A frame of which only what is in view is sure to be up to date. */
  Frame frameOfTheView() {
    return reader.capture(reader.read());
  }

  /** The screen as the last action left it, for the report. It may be too old for a verdict. */
  public Frame frameAfterTheAction() {
    return reader.currentFrame().orElseGet(() -> reader.capture(reader.recentScreen()));
  }

  public Observation observe() {
    return observationOf(frame());
  }

  /**
   * Takes no new screenshot of a screen that has not changed. The pixels may be old, so no absence
   * may rest on them.
   *
   * @param confirmedByPixels the check scrolls to what it finds, so that the rest need not be read
   */
  public Observation observeAgain(boolean confirmedByPixels) {
    Screen screen = reader.read();
    return observationOf(
        reader.captureIfChanged(confirmedByPixels ? screen : reader.whole(screen)));
  }

  /** Observes a screen that a wait has just returned, which saves reading it again. */
  public Observation observe(Screen justRead) {
    return observationOf(reader.capture(reader.whole(justRead)));
  }

  /**
   * The observation as the last action left it, if the quiet period is still running and the device
   * has no timer due in the rest of it. No verdict may rest on it.
   */
  public Optional<Observation> earlyObservation() {
    Duration left = Waiter.QUIET.minus(waiter.timeSinceAction());
    boolean expectedToStay =
        left.compareTo(Duration.ZERO) > 0
            && reader.hasCurrentFrame()
            && device.hasNoTimerDueWithin(left)
            && look().activity() == Screen.Activity.IDLE;
    return expectedToStay ? reader.currentFrame().map(this::observationOf) : Optional.empty();
  }

  public Screenshot screenshotOfPage() {
    Screen screen = reader.whole(reader.read());
    Box page = screen.elements().isEmpty() ? screen.viewport() : screen.root().box();
    return device
        .fullPageScreenshot()
        .blackedOut(
            reader.blackoutsOn(screen).map(box -> box.moved(-page.x(), -page.y())).toList());
  }

  /**
   * Performs an action and waits for the screen to settle. What showed before it is old from now
   * on.
   *
   * @return empty if the gesture's element had gone, in which case nothing was done
   */
  public Optional<Screen> act(Gesture gesture) {
    return act(reader.read(), gesture);
  }

  /** The same, for a caller that has just read the screen. */
  public Optional<Screen> act(Screen before, Gesture gesture) {
    gesture.needs().ifPresent(device::require);
    Runnable onDone = announce(gesture);
    reader.beginAction(before, Optional.of(gesture));
    if (!device.perform(gesture)) {
      return Optional.empty();
    }
    reader.notePerformed(gesture);
    Screen after = waiter.settle(device.hasFastScreenshots() ? MOST_EARLY_SCREENSHOTS : 0);
    onDone.run();
    return Optional.of(after);
  }

  /** The same, for a change that is no gesture, such as a new size of the viewport. */
  public void actByOtherMeans(Runnable change) {
    reader.beginAction(reader.read(), Optional.empty());
    change.run();
    reader.noteActed();
    waiter.settle();
  }

  public void setListener(Optional<GestureListener> newListener) {
    listener = newListener;
  }

  /**
   * Does work that the listener is told of as that one gesture, whatever gestures it is made of.
   */
  public <T> T asOneGesture(Gesture gesture, Supplier<T> work) {
    Runnable onDone = announce(gesture);
    Optional<GestureListener> usual = listener;
    listener = Optional.empty();
    try {
      T result = work.get();
      onDone.run();
      return result;
    } finally {
      listener = usual;
    }
  }

  /**
   * A user's own glue is about to run. It counts as an action if it turns out to touch the page.
   */
  public void beforeUserStep() {
    reader.beforeUserStep();
  }

  /** Straight after an action, a step may start from the screen that the action ended on. */
  public void beginStep(boolean straightAfterAnAction) {
    reader.reuseLatest(straightAfterAnAction && device.hasFastScreenshots());
  }

  /** A step has answered the native alert that the last action raised. */
  public void noteAlertAnswered() {
    reader.sinceAction().alertAnswered = true;
  }

  /** The message of a native alert that is gone only because it was dismissed as it appeared. */
  public Optional<String> unansweredAlert() {
    return device.events().stream()
        .filter(DeviceEvent.Alert.class::isInstance)
        .map(DeviceEvent.Alert.class::cast)
        .filter(alert -> !alert.accepted() && !reader.sinceAction().alertAnswered)
        .map(alert -> secrets.tokenise(alert.message()))
        .findFirst();
  }

  private Observation observationOf(Frame frame) {
    ChangesSinceAction changes = reader.sinceAction();
    List<DeviceEvent> events = device.events().stream().map(this::tokenised).toList();
    return new Observation(
        frame,
        changes.transientOverlays(),
        changes.goneMessages(),
        events,
        waiter.pendingOn(frame.screen()));
  }

  private DeviceEvent tokenised(DeviceEvent event) {
    return event instanceof DeviceEvent.Alert alert
        ? new DeviceEvent.Alert(secrets.tokenise(alert.message()), alert.accepted(), alert.asks())
        : event;
  }

  private Runnable announce(Gesture gesture) {
    return listener.map(told -> told.beforeGesture(gesture)).orElse(() -> {});
  }
}
