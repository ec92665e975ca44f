package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.BlackoutAreas;
import dev.cukesight.secrets.ScenarioSecrets;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Watches one device for one scenario. All looking and waiting goes through here. */
@API(status = INTERNAL)
public final class ScreenObserver {
  private static final Duration GLANCE = Duration.ofMillis(30);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(80);

  /** A screen that has not changed for this long has settled. */
  private static final Duration STILL = Duration.ofMillis(80);

  /** A screen that never stops changing is taken as it is after this long. */
  private static final Duration LONGEST_RESTLESSNESS = Duration.ofMillis(1500);

  /** What an action brings about is given this long to appear, before it is called absent. */
  static final Duration QUIET = Duration.ofMillis(600);

  private static final Duration SUGGESTING = Duration.ofSeconds(2);

  /** A screen that moves on after each is pictured only once it has settled. */
  private static final int MOST_EARLY_PICTURES = 2;

  private final Device device;
  private final InstantSource clock;
  private final ScenarioSecrets secrets;
  private final SeenTexts seenTexts = new SeenTexts();
  private final Set<String> typed = new HashSet<>();
  private final TargetOutlines outlines = new TargetOutlines();
  private final FrameCache frameCache;
  private Duration timeout;
  private Optional<GestureListener> witness = Optional.empty();
  private ChangesSinceAction since =
      new ChangesSinceAction(
          new Screen("", new Box(0, 0, 0, 0), Screen.Activity.IDLE, "", List.of()),
          List.of(),
          Optional.empty());
  private Instant actedAt;
  private Instant changedAt;
  private List<Screen.ElementAppearance> appearance = List.of();

  private @Nullable Screen beforeUserStep;
  private @Nullable Screen rested;
  private @Nullable Screen latest;
  private Instant readAt;
  private boolean carryingOn;
  private boolean alertAnswered;

  public ScreenObserver(Device device, ScenarioSecrets secrets, Duration timeout) {
    this.device = device;
    this.secrets = secrets;
    this.frameCache = new FrameCache(secrets, outlines);
    this.timeout = timeout;
    this.clock = device.clock();
    this.actedAt = clock.instant();
    this.changedAt = actedAt;
    this.readAt = actedAt;
  }

  public Device device() {
    return device;
  }

  public ScenarioSecrets secrets() {
    return secrets;
  }

  public TargetOutlines targets() {
    return outlines;
  }

  public Duration timeout() {
    return timeout;
  }

  /** As it ends a sentence in a message. */
  public String timeoutText() {
    return "within " + new DecimalFormat("0.###").format(timeout.toMillis() / 1000.0) + " s";
  }

  /** Reads the screen, and keeps a frame of anything short-lived that is now fully drawn. */
  public Screen look() {
    return keeping(read());
  }

  private Screen keeping(Screen screen) {
    if (since.showsSomethingToKeep(since.overlaysOn(screen))) {
      capture(screen);
    }
    return screen;
  }

  /** What floats on a screen that has just been read, given what the last action brought up. */
  public List<Overlay> overlaysOn(Screen screen) {
    return since.overlaysOn(screen);
  }

  public Frame frame() {
    return capture(read());
  }

  /**
   * The screen as the last action left it, for a reader. It may be some moments old, so no verdict
   * rests on it.
   */
  public Frame frameAfterTheAction() {
    return frameCache
        .current()
        .map(this::frameOf)
        .orElseGet(() -> capture(lookOfAMomentAgo().orElseGet(this::read)));
  }

  public Observation observe() {
    return viewOf(rested != null ? capture(rested) : frame());
  }

  /**
   * The view as the last action left it, if the quiet period is still running and the device has
   * nothing planned for the rest of it. No verdict may rest on it.
   */
  public Optional<Observation> earlyObservation() {
    if (hasPassed(QUIET, actedAt)
        || frameCache.current().isEmpty()
        || !device.hasNoTimerDueWithin(Duration.between(clock.instant(), actedAt.plus(QUIET)))) {
      return Optional.empty();
    }
    Screen screen = look();
    return frameCache
        .current()
        .filter(unchanged -> screen.activity() == Screen.Activity.IDLE)
        .map(this::frameOf)
        .map(this::viewOf);
  }

  private Observation viewOf(Frame now) {
    return new Observation(
        now,
        since.glimpses(),
        since.briefMessages(),
        device.events().stream()
            .map(
                event ->
                    event instanceof DeviceEvent.Alert alert
                        ? new DeviceEvent.Alert(
                            secrets.tokenise(alert.message()), alert.accepted(), alert.asks())
                        : event)
            .toList(),
        pendingOn(now.screen()));
  }

  /** Empty when nothing says that the app's answer to the last action is still to come. */
  public Optional<PendingResponse> pendingOn(Screen screen) {
    return since.pendingOn(
        screen, Duration.between(actedAt, clock.instant()), hasPassed(timeout, actedAt));
  }

  /** Watches until the app has answered, or the timeout has passed since the action. */
  public void awaitResponse() {
    while (pendingOn(settle()).isPresent() && !hasPassed(timeout, actedAt)) {
      glance(Instant.MAX);
    }
  }

  /**
   * Whether the element is of the screen before the last action, whose successor is still loading.
   */
  public boolean isAboutToBeReplaced(Element element, Screen screen) {
    return since.isOld(element)
        && !hasPassed(timeout, actedAt)
        && !since.newLoadingSigns(screen).isEmpty();
  }

  /** Whether a late reaction to the last action has had its time. */
  public boolean isQuiet() {
    return hasPassed(Collections.min(List.of(QUIET, timeout)), actedAt);
  }

  public Screenshot screenshotOfPage() {
    Screen screen = read();
    Box page = screen.elements().isEmpty() ? screen.viewport() : screen.elements().get(0).box();
    return device
        .fullPageScreenshot()
        .blackedOut(
            BlackoutAreas.on(screen, secrets).stream()
                .map(box -> box.moved(-page.x(), -page.y()))
                .toList());
  }

  /**
   * Performs an action and waits for the screen to settle. What showed before it is old from now
   * on.
   *
   * @return empty if the gesture's element had gone, in which case nothing was done
   */
  public Optional<Screen> act(Gesture gesture) {
    return act(read(), gesture);
  }

  /** The same, for a caller that has just looked. */
  public Optional<Screen> act(Screen before, Gesture gesture) {
    gesture.needs().ifPresent(device::require);
    Runnable done = announce(gesture);
    startOver(before, Optional.of(gesture));
    if (!device.perform(gesture)) {
      return Optional.empty();
    }
    gesture.target().ifPresent(outlines::aimedAt);
    if (gesture instanceof Gesture.Fill fill) {
      typed.add(Words.normalise(secrets.tokenise(fill.text())));
    } else if (gesture instanceof Gesture.TypeAtCaret typing) {
      typed.add(Words.normalise(secrets.tokenise(typing.text())));
    }
    actedAt = clock.instant();
    changedAt = actedAt;
    Screen after = settle(device.hasFastScreenshots() ? MOST_EARLY_PICTURES : 0);
    done.run();
    return Optional.of(after);
  }

  /** From now on. */
  public void setListener(Optional<GestureListener> called) {
    witness = called;
  }

  /** Does work that a witness is to take for that one gesture, whatever it is made of. */
  public <T> T asOneGesture(Gesture gesture, Supplier<T> work) {
    Runnable done = announce(gesture);
    Optional<GestureListener> usual = witness;
    witness = Optional.empty();
    try {
      T result = work.get();
      done.run();
      return result;
    } finally {
      witness = usual;
    }
  }

  private Runnable announce(Gesture gesture) {
    return witness.map(told -> told.beforeGesture(gesture)).orElse(() -> {});
  }

  /**
   * A user's own glue is about to run. It counts as an action if it turns out to touch the page.
   */
  public void beforeUserStep() {
    beforeUserStep = read();
  }

  /**
   * Called before each step. If it follows an action, with nothing between them that could change
   * the screen, the look that ended the action is its first too.
   */
  public void beginStep(boolean straightAfterAnAction) {
    carryingOn = straightAfterAnAction && device.hasFastScreenshots();
  }

  public Screen settle() {
    return settle(0);
  }

  /** The wait for stillness is time in which the step's picture can be taken. */
  private Screen settle(int earlyPictures) {
    Instant start = clock.instant();
    int picturesLeft = earlyPictures;
    Screen screen = look();
    while (true) {
      boolean calm = hasPassed(STILL, changedAt) || hasPassed(LONGEST_RESTLESSNESS, start);
      boolean atRest = screen.activity().isAtRest();
      if ((calm && atRest) || hasPassed(timeout, start) || hasPassed(timeout, actedAt)) {
        return screen;
      }
      Instant awaited = atRest ? changedAt.plus(STILL) : Instant.MAX;
      if (atRest && frameCache.current().isEmpty() && picturesLeft > 0) {
        picturesLeft--;
        Screenshot pixels = device.screenshot();
        if (clock.instant().isBefore(awaited)) {
          glance(awaited);
        }
        RawFrame early = exposed(screen, pixels);
        frameOf(early);
        screen = keeping(early.after());
      } else {
        glance(awaited);
        screen = look();
      }
    }
  }

  /** Pauses between two looks, and until the moment that is waited for if that is near. */
  private void glance(Instant awaited) {
    Instant now = clock.instant();
    device.idle(
        awaited.isAfter(now) && awaited.isBefore(now.plus(GLANCE.multipliedBy(2)))
            ? Duration.between(now, awaited)
            : GLANCE);
  }

  /** Watches until a late reaction to the last action would have shown. */
  public Screen awaitQuiet() {
    carryingOn = false;
    while (true) {
      if (hasPassed(QUIET, actedAt)) {
        device.invalidateScreen();
        Screen screen = settle();
        // That look may have found that a user's own step has just acted.
        if (hasPassed(QUIET, actedAt)
            && (screen.activity() != Screen.Activity.EXPECTING || hasPassed(timeout, actedAt))) {
          return screen;
        }
      } else {
        look();
      }
      glance(actedAt.plus(QUIET));
    }
  }

  /**
   * Settles or awaits quiet, for a caller whose very next call is {@link #observe}: that then reads
   * one tree less.
   */
  public void restBeforeAView(boolean quiet) {
    rested = quiet ? awaitQuiet() : settle();
  }

  /**
   * Scrolls through what a phone's tree leaves out, until the screen is enough or all is known. The
   * caller scrolls back, if it is only looking.
   */
  public Screen explore(Predicate<Screen> enough) {
    // Scrolling would disturb a screen that is still arriving, or the suggestions under a field.
    awaitQuiet();
    if (look().showsAKeyboard()) {
      within(
          Collections.min(
              List.of(timeout, SUGGESTING.minus(Duration.between(actedAt, clock.instant())))),
          () -> retry(this::look, enough));
    }
    Screen screen = look();
    while (screen.canBeExplored()
        && !enough.test(screen)
        && device.perform(new Gesture.LoadMoreRows())) {
      screen = look();
    }
    return screen;
  }

  /** Lets time pass, still keeping what is short-lived. */
  public void pause(Duration time) {
    frameCache.outdate();
    Instant start = clock.instant();
    while (!hasPassed(time, start)) {
      look();
      device.idle(GLANCE);
    }
  }

  /** Whether the words have been a whole text on this device, and so are no mere description. */
  public boolean hasShown(String text) {
    return seenTexts.include(text);
  }

  /** Whether a field's value has those words only as a part of something that a step typed. */
  public boolean hasTyped(String value, String words) {
    return typed.stream()
        .anyMatch(keys -> Words.contains(keys, words) && Words.normalise(value).contains(keys));
  }

  /** A step has answered the native alert that the last action raised. */
  public void noteAlertAnswered() {
    alertAnswered = true;
  }

  /**
   * The message of a native alert that is off the screen only because it was dismissed as it
   * appeared.
   */
  public Optional<String> unansweredAlert() {
    return device.events().stream()
        .flatMap(
            event ->
                event instanceof DeviceEvent.Alert alert && !alert.accepted() && !alertAnswered
                    ? Stream.of(secrets.tokenise(alert.message()))
                    : Stream.empty())
        .findFirst();
  }

  /** Runs something with another timeout. */
  public <T> T within(Duration time, Supplier<T> work) {
    Duration usual = timeout;
    timeout = time;
    try {
      return work.get();
    } finally {
      timeout = usual;
    }
  }

  /** Tries until the result is good or the timeout has passed, and returns the last result. */
  public <T> T retry(Supplier<T> attempt, Predicate<T> good) {
    Instant start = clock.instant();
    while (true) {
      T result = attempt.get();
      if (good.test(result) || hasPassed(timeout, start)) {
        return result;
      }
      device.idle(BETWEEN_TRIES);
      device.invalidateScreen();
    }
  }

  private Optional<Screen> lookOfAMomentAgo() {
    return hasPassed(GLANCE, readAt) ? Optional.empty() : Optional.ofNullable(latest);
  }

  private Screen read() {
    rested = null;
    Optional<Screen> carried = carryingOn ? lookOfAMomentAgo() : Optional.empty();
    carryingOn = false;
    if (carried.isPresent()) {
      return carried.get();
    }
    Screen screen = secrets.tokenise(device.readScreen());
    if (beforeUserStep != null && !beforeUserStep.inputMark().equals(screen.inputMark())) {
      startOver(beforeUserStep, Optional.empty());
      actedAt = clock.instant();
    }
    latest = screen;
    readAt = clock.instant();
    List<Screen.ElementAppearance> looks = screen.appearance();
    if (!looks.equals(appearance)) {
      appearance = looks;
      seenTexts.addThoseOn(screen);
      since.noteChange(screen, readAt);
      changedAt = clock.instant();
      frameCache.outdate();
    }
    if (!screen.activity().isAtRest()) {
      frameCache.outdate();
    }
    return screen;
  }

  private void startOver(Screen before, Optional<Gesture> gesture) {
    alertAnswered = false;
    since = new ChangesSinceAction(before, since.overlaysOn(before), gesture);
    beforeUserStep = null;
    frameCache.outdate();
  }

  private Frame capture(Screen screen) {
    return frameOf(exposed(screen, device.screenshot()));
  }

  private RawFrame exposed(Screen screen, Screenshot pixels) {
    Instant lastChange = changedAt;
    RawFrame rawFrame = new RawFrame(screen, frameCache.filed(pixels), read());
    if (changedAt.equals(lastChange)
        && screen.activity().isAtRest()
        && rawFrame.after().activity().isAtRest()) {
      frameCache.keep(rawFrame);
    }
    return rawFrame;
  }

  private Frame frameOf(RawFrame rawFrame) {
    return frameCache.frameOf(rawFrame, since);
  }

  private boolean hasPassed(Duration time, Instant since) {
    return Duration.between(since, clock.instant()).compareTo(time) >= 0;
  }
}
