package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Polling;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.vision.Ocr;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.apiguardian.api.API;

/**
 * Waits for an app that was started to draw its first screen. A phone calls an app "in front" long
 * before that, and nothing is absent from a splash screen.
 */
@API(status = INTERNAL)
public final class AppStartWaiter {
  private static final int TIMEOUTS_FOR_A_START = 4;
  private static final Duration BETWEEN_READS = Duration.ofMillis(200);

  private final PhoneDriver phone;
  private final Duration timeout;

  AppStartWaiter(PhoneDriver phone, Duration timeout) {
    this.phone = phone;
    this.timeout = timeout;
  }

  /** How long a cold start may take, given a step's timeout. */
  public static Duration startTimeout(Duration timeout) {
    return timeout.multipliedBy(TIMEOUTS_FOR_A_START);
  }

  /** An app that has crashed, or has handed over to another, is left to the next look. */
  void await() {
    Instant due = Instant.now().plus(timeout);
    BooleanSupplier isOver =
        () ->
            phone.appWindows().stream().anyMatch(this::hasContent)
                || (Instant.now().isAfter(due)
                    && phone.appState() != PhoneDriver.AppState.IN_FRONT);
    // A window with nothing in its tree may be a game's.
    if (!Polling.until(startTimeout(timeout), BETWEEN_READS, isOver)
        && phone.appWindows().isEmpty()) {
      throw phone.couldNot(
          "start the app",
          "it showed no window within %d times the timeout".formatted(TIMEOUTS_FOR_A_START),
          "check that the phone is unlocked, and raise cukesight.timeout if the app is only slow.");
    }
  }

  private boolean hasContent(NativeNode window) {
    return !window.isTheStatusBar()
        && (window.any(node -> !node.isASpinner() && (node.hasText() || node.isClickable()))
            || window.first(node -> node.is(Role.CANVAS)).filter(this::showsText).isPresent());
  }

  /**
   * A canvas is in the tree before anything is drawn on it. The clock at its top does not count.
   */
  private boolean showsText(NativeNode canvas) {
    Box all = canvas.box();
    Box belowTheClock =
        new Box(all.x(), all.y() + all.height() / 10, all.width(), all.height() * .9);
    return Ocr.missing().isPresent()
        || !Ocr.linesIn(phone.screenshot().reduced(), belowTheClock).isEmpty();
  }
}
