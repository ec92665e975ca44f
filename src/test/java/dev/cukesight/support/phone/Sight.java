package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.Platform;
import java.util.Optional;

/**
 * All that a scripted phone shows, laid out.
 *
 * @param main the app's window, or the home screen
 * @param over an alert or a menu, which takes every touch
 * @param overBySystem whether that is the system's, and not the app's
 * @param toast empty when there is none
 */
record Sight(
    Platform platform,
    Box display,
    boolean appInFront,
    View main,
    Optional<View> keyboard,
    Optional<View> over,
    boolean overBySystem,
    String toast) {
  static final double STATUS_BAR = 24;

  /** By how much the app's window is shorter than the screen. */
  static final double FOOT = 47;

  Sight withoutTheSystemsAlert() {
    return overBySystem
        ? new Sight(platform, display, appInFront, main, keyboard, Optional.empty(), false, toast)
        : this;
  }
}
