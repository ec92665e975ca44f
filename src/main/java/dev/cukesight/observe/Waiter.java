package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.text.DecimalFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** All waiting on one device, timed by that device's clock. */
@API(status = INTERNAL)
public final class Waiter {
  /**
   * The quiet period: what an action brings about has this long to appear before it counts as
   * absent.
   */
  static final Duration QUIET = Duration.ofMillis(600);

  private static final Duration BETWEEN_READS = Duration.ofMillis(30);
  private static final Duration BETWEEN_ASKS = Duration.ofMillis(15);

  /** A busy screen is still read often enough to catch any message that a person could. */
  private static final int MOST_ASKS_BETWEEN_READS = 8;

  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(80);

  /** An attempt that began no earlier than this before the deadline may be the last. */
  private static final Duration NEAR_THE_DEADLINE = Duration.ofMillis(250);

  /** A screen that has not changed for this long has settled. */
  private static final Duration UNCHANGED = Duration.ofMillis(80);

  /** A screen that never stops changing is taken as it is after this long. */
  private static final Duration LONGEST_SETTLING = Duration.ofMillis(1500);

  private final Device device;
  private final ScreenReader reader;
  private Duration timeout;

  Waiter(Device device, ScreenReader reader, Duration timeout) {
    this.device = device;
    this.reader = reader;
    this.timeout = timeout;
  }

  public Instant now() {
    return device.clock().instant();
  }

  public Duration timeout() {
    return timeout;
  }

  /** The timeout as it ends a sentence in a message: "within 5 s". */
  public String timeoutText() {
    return "within " + new DecimalFormat("0.###").format(timeout.toMillis() / 1000.0) + " s";
  }

  /** Does some work with another timeout for all its waits. */
  public <T> T withTimeout(Duration time, Supplier<T> work) {
    Duration usual = timeout;
    timeout = time;
    try {
      return work.get();
    } finally {
      timeout = usual;
    }
  }

  /** Tries until the result is good or the timeout has passed, and returns the last result. */
  public <T> T until(Supplier<T> attempt, Predicate<T> good) {
    return until(attempt, attempt, good);
  }

  /** The same, with a first attempt that differs, such as one on a screen that was just read. */
  public <T> T until(Supplier<T> first, Supplier<T> later, Predicate<T> good) {
    Instant deadline = now().plus(timeout);
    Instant began = now();
    T result = first.get();
    while (!good.test(result) && (now().isBefore(deadline) || lookedTooEarly(began, deadline))) {
      device.idle(BETWEEN_ATTEMPTS);
      device.invalidateScreen();
      began = now();
      result = later.get();
    }
    return result;
  }

  /** One look at a phone can outlast the timeout, and shows only how the screen was as it began. */
  private boolean lookedTooEarly(Instant began, Instant deadline) {
    return !device.hasFastScreenshots() && began.isBefore(deadline.minus(NEAR_THE_DEADLINE));
  }

  /** Lets time pass, and still keeps the toasts that show meanwhile. */
  public void pause(Duration time) {
    reader.dropCurrentFrame();
    Instant start = now();
    while (!hasPassed(time, start)) {
      reader.look();
      device.idle(BETWEEN_READS);
    }
  }

  /** Waits until the screen stops changing. */
  public Screen settle() {
    return settle(0);
  }

  /** The same, and until a loop that has only just begun has ended, or has proved to go on. */
  public Screen settleWithLoops() {
    return settleWithLoopsOf(element -> true);
  }

  private Screen settleWithLoopsOf(Predicate<Element> counts) {
    Screen screen = settle();
    while (screen.hasAny(counts.and(this::isUnsettled))) {
      device.idle(BETWEEN_READS);
      screen = settle();
    }
    return screen;
  }

  /**
   * Whether a loop has only just begun to change the element, so that no verdict may rest on it.
   */
  public boolean isUnsettled(Element element) {
    return element.is(Trait.UNSETTLED)
        && !hasPassed(QUIET.plus(LONGEST_SETTLING), reader.actedAt())
        && !hasActionTimedOut();
  }

  /** Uses the wait to take the step's screenshot, up to so many times if the screen moves on. */
  Screen settle(int earlyScreenshots) {
    Instant start = now();
    int screenshotsLeft = earlyScreenshots;
    if (earlyScreenshots > 0) {
      idleWhileWorking();
    }
    Screen screen = reader.look();
    while (true) {
      boolean unchanged =
          hasPassed(UNCHANGED, reader.changedAt()) || hasPassed(LONGEST_SETTLING, start);
      boolean atRest = screen.activity().isAtRest();
      if ((unchanged && atRest) || hasPassed(timeout, start) || hasActionTimedOut()) {
        return screen;
      }
      Instant settledAt = atRest ? reader.changedAt().plus(UNCHANGED) : Instant.MAX;
      if (atRest && !reader.hasCurrentFrame() && screenshotsLeft > 0) {
        screenshotsLeft--;
        screen = reader.keepingTransients(reader.capture(screen).after());
        if (reader.hasCurrentFrame() && hasNothingToCome(screen)) {
          return screen;
        }
      } else {
        if (!idleWhileWorking()) {
          idleTowards(settledAt);
        }
        screen = reader.look();
      }
    }
  }

  /** Such a screen has settled once it has stayed the same for as long as a screenshot takes. */
  private boolean hasNothingToCome(Screen screen) {
    return !screen.has(Trait.HAS_PLANS)
        && (screen.activity() == Screen.Activity.IDLE || device.hasNoTimerDueWithin(Duration.ZERO));
  }

  /** A read would take time from the app, and soon be outdated. Returns whether any time passed. */
  private boolean idleWhileWorking() {
    int asked = 0;
    for (; asked < MOST_ASKS_BETWEEN_READS && device.isWorking(); asked++) {
      device.idle(BETWEEN_ASKS);
    }
    return asked > 0;
  }

  /**
   * Waits out the quiet period, after which a late reaction to the last action would have shown.
   */
  public Screen awaitQuiet() {
    return awaitQuiet(element -> true);
  }

  /** The same for a check, which no box without content can change by moving. */
  public Screen awaitQuietContent() {
    return awaitQuiet(Element::isContent);
  }

  private Screen awaitQuiet(Predicate<Element> counts) {
    reader.reuseLatest(false);
    while (true) {
      if (hasPassed(QUIET, reader.actedAt())) {
        device.invalidateScreen();
        Screen screen = settleWithLoopsOf(counts);
        // Settling may have found that a user's own step has just acted.
        if (hasPassed(QUIET, reader.actedAt())
            && (screen.activity() != Screen.Activity.EXPECTING || hasActionTimedOut())) {
          return screen;
        }
      } else {
        reader.look();
      }
      idleTowards(reader.actedAt().plus(QUIET));
    }
  }

  /** Whether the quiet period is over, or the timeout if that is shorter. */
  public boolean isQuiet() {
    return hasPassed(QUIET, reader.actedAt()) || hasActionTimedOut();
  }

  /** Waits until the app has answered the last action, or the timeout has passed since then. */
  public void awaitResponse() {
    while (pendingOn(settle()).isPresent() && !hasActionTimedOut()) {
      device.idle(BETWEEN_READS);
    }
  }

  /** Empty when nothing says that the app's answer to the last action is still to come. */
  public Optional<PendingResponse> pendingOn(Screen screen) {
    return reader.sinceAction().pendingOn(screen, timeSinceAction(), hasActionTimedOut());
  }

  /** Whether the element is left from before the last action, while its successor still loads. */
  public boolean isAboutToBeReplaced(Element element, Screen screen) {
    ChangesSinceAction changes = reader.sinceAction();
    return changes.isOld(element)
        && !hasActionTimedOut()
        && !changes.newLoadingIndicators(screen).isEmpty();
  }

  Duration timeSinceAction() {
    return Duration.between(reader.actedAt(), now());
  }

  /** Idles between two reads, and right up to the awaited moment if that is near. */
  private void idleTowards(Instant awaited) {
    Instant now = now();
    boolean near =
        awaited.isAfter(now) && awaited.isBefore(now.plus(BETWEEN_READS.multipliedBy(2)));
    device.idle(near ? Duration.between(now, awaited) : BETWEEN_READS);
  }

  private boolean hasActionTimedOut() {
    return hasPassed(timeout, reader.actedAt());
  }

  private boolean hasPassed(Duration time, Instant since) {
    return Duration.between(since, now()).compareTo(time) >= 0;
  }
}
