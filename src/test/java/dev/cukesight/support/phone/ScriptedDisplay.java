package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import java.util.Optional;

/**
 * All that a scripted phone shows, laid out.
 *
 * @param main the app's window, or the home screen
 * @param over an alert or a menu, which takes every touch
 * @param overBySystem whether that is the system's, and not the app's
 * @param toast empty when there is none
 */
record ScriptedDisplay(
    DevicePlatform platform,
    Box display,
    boolean appInFront,
    ScriptedView main,
    Optional<ScriptedView> keyboard,
    Optional<ScriptedView> over,
    boolean overBySystem,
    String toast) {
  static final double STATUS_BAR = 24;
  static final Box BANNER = new Box(8, STATUS_BAR, 344, 40);

  /** By how much the app's window is shorter than the screen. */
  static final double FOOT = 47;

  ScriptedDisplay withoutTheSystemsAlert() {
    return overBySystem
        ? new ScriptedDisplay(
            platform, display, appInFront, main, keyboard, Optional.empty(), false, toast)
        : this;
  }
}
