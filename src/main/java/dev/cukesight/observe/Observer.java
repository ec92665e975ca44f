package dev.cukesight.observe;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Notice;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.time.Instant;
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
public final class Observer {
  private static final Duration GLANCE = Duration.ofMillis(30);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(80);

  /** A screen that has not changed for this long has settled. */
  private static final Duration STILL = Duration.ofMillis(80);

  /** A screen that never stops changing is taken as it is after this long. */
  private static final Duration LONGEST_RESTLESSNESS = Duration.ofMillis(1500);

  /** What an action brings about is given this long to appear, before it is called absent. */
  private static final Duration QUIET = Duration.ofMillis(600);

  private static final Duration SUGGESTING = Duration.ofSeconds(2);

  private final Device device;
  private final Secrets secrets;
  private final Set<String> textsSeen = new HashSet<>();
  private final Targets targets = new Targets();
  private Duration timeout;
  private Optional<Witness> witness = Optional.empty();
  private SinceAction since = new SinceAction(List.of(), List.of());
  private Instant actedAt = Instant.now();
  private Instant changedAt = Instant.now();
  private List<String> appearance = List.of();
  private @Nullable Screen beforeUserStep;

  public Observer(Device device, Secrets secrets, Duration timeout) {
    this.device = device;
    this.secrets = secrets;
    this.timeout = timeout;
  }

  public Device device() {
    return device;
  }

  public Secrets secrets() {
    return secrets;
  }

  public Targets targets() {
    return targets;
  }

  public Duration timeout() {
    return timeout;
  }

  /** As it ends a sentence in a message. */
  public String patience() {
    return "within "
        + new java.text.DecimalFormat("0.###").format(timeout.toMillis() / 1000.0)
        + " s";
  }

  /** Reads the screen, and keeps a frame of anything short-lived that is now fully drawn. */
  public Screen look() {
    Screen screen = read();
    if (since.showsSomethingToKeep(since.layersOn(screen))) {
      capture(screen);
    }
    return screen;
  }

  public Frame frame() {
    return capture(read());
  }

  public View view() {
    return new View(
        frame(),
        since.glimpses(),
        device.notices().stream()
            .map(
                notice ->
                    notice instanceof Notice.Alert alert
                        ? new Notice.Alert(secrets.hide(alert.message()), alert.accepted())
                        : notice)
            .toList());
  }

  public Picture pictureOfPage() {
    Screen screen = read();
    Box page = screen.elements().isEmpty() ? screen.viewport() : screen.elements().get(0).box();
    return device
        .screenshotOfPage()
        .blackedOut(
            secrets.placesOn(screen).stream().map(box -> box.moved(-page.x(), -page.y())).toList());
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
    startOver(before);
    if (!device.perform(gesture)) {
      return Optional.empty();
    }
    gesture.target().ifPresent(targets::aimedAt);
    actedAt = Instant.now();
    changedAt = actedAt;
    Screen after = settle();
    done.run();
    return Optional.of(after);
  }

  /** From now on. */
  public void callWitness(Optional<Witness> called) {
    witness = called;
  }

  /** Does work that a witness is to take for that one gesture, whatever it is made of. */
  public <T> T asOne(Gesture gesture, Supplier<T> work) {
    Runnable done = announce(gesture);
    Optional<Witness> usual = witness;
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
    return witness.map(told -> told.expect(gesture)).orElse(() -> {});
  }

  /**
   * A user's own glue is about to run. It counts as an action if it turns out to touch the page.
   */
  public void beforeUserStep() {
    beforeUserStep = read();
  }

  public Screen settle() {
    Instant start = Instant.now();
    while (true) {
      Screen screen = look();
      boolean calm = hasPassed(STILL, changedAt) || hasPassed(LONGEST_RESTLESSNESS, start);
      if ((calm && screen.activity().isAtRest())
          || hasPassed(timeout, start)
          || hasPassed(timeout, actedAt)) {
        return screen;
      }
      device.idle(GLANCE);
    }
  }

  /** Watches until a late reaction to the last action would have shown. */
  public void awaitQuiet() {
    while ((look().activity() == Screen.Activity.EXPECTING && !hasPassed(timeout, actedAt))
        || !hasPassed(QUIET, actedAt)) {
      device.idle(GLANCE);
    }
    device.lookAfresh();
    settle();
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
              List.of(timeout, SUGGESTING.minus(Duration.between(actedAt, Instant.now())))),
          () -> retry(this::look, enough));
    }
    Screen screen = look();
    while (screen.canBeExplored()
        && !enough.test(screen)
        && device.perform(new Gesture.Explore())) {
      screen = look();
    }
    return screen;
  }

  /** Lets time pass, still keeping what is short-lived. */
  public void pause(Duration time) {
    Instant start = Instant.now();
    while (!hasPassed(time, start)) {
      look();
      device.idle(GLANCE);
    }
  }

  /** Whether the words have been a whole text on this device, and so are no mere description. */
  public boolean hasShown(String text) {
    return textsSeen.contains(Words.label(text));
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
    Instant start = Instant.now();
    while (true) {
      T result = attempt.get();
      if (good.test(result) || hasPassed(timeout, start)) {
        return result;
      }
      device.idle(BETWEEN_TRIES);
      device.lookAfresh();
    }
  }

  private Screen read() {
    Screen screen = secrets.hide(device.observe());
    if (beforeUserStep != null && !beforeUserStep.inputMark().equals(screen.inputMark())) {
      startOver(beforeUserStep);
      actedAt = Instant.now();
    }
    List<String> latest = screen.appearance();
    if (!latest.equals(appearance)) {
      appearance = latest;
      Passage.in(screen.elements()).forEach(passage -> textsSeen.add(Words.label(passage.text())));
      changedAt = Instant.now();
    }
    return screen;
  }

  private void startOver(Screen before) {
    since = new SinceAction(before.elements(), since.layersOn(before));
    beforeUserStep = null;
  }

  private Frame capture(Screen screen) {
    Picture pixels = device.screenshot();
    Screen after = read();
    Set<Pose> posesAfter = after.elements().stream().map(Pose::new).collect(toSet());
    Set<String> unsteady =
        screen.elements().stream()
            .filter(e -> !posesAfter.contains(new Pose(e)))
            .map(Element::id)
            .collect(toSet());
    List<Box> secretPlaces =
        Stream.of(screen, after).flatMap(each -> secrets.placesOn(each).stream()).toList();
    Frame frame =
        new Frame(
            screen, since.layersOn(screen), pixels, pixels.blackedOut(secretPlaces), unsteady);
    since.keep(frame);
    targets.saw(frame);
    return frame;
  }

  /** Text is known by what it says and where, as apps redraw the same words with new nodes. */
  private record Pose(String what, Box box, double opacity) {
    Pose(Element element) {
      this(
          element.role() == Role.TEXT ? element.text() : element.id(),
          element.box(),
          element.opacity());
    }
  }

  private static boolean hasPassed(Duration time, Instant since) {
    return Duration.between(since, Instant.now()).compareTo(time) >= 0;
  }
}
