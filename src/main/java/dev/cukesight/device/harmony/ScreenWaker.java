package dev.cukesight.device.harmony;

import dev.cukesight.evidence.StepUndecided;
import java.time.Duration;
import java.util.List;

/** Keeps a phone's screen on during a scenario, as no app starts on a dark one. */
final class ScreenWaker {
  /** As long as an Appium session may be silent. It also bounds what a killed run leaves behind. */
  private static final Duration AWAKE = Duration.ofMinutes(30);

  private ScreenWaker() {}

  /** The answers are not checked: a phone that stays dark says so when the app is started. */
  static void wake(PhoneShell shell) {
    shell.askAll(
        "Could not wake the HarmonyOS phone.",
        List.of(
            List.of("power-shell", "wakeup"),
            List.of("power-shell", "timeout", "-o", String.valueOf(AWAKE.toMillis()))));
  }

  /** Gives the screen its own timeout back. Never throws. */
  static void release(PhoneShell shell) {
    try {
      shell.ask("Could not let the HarmonyOS phone sleep.", "power-shell", "timeout", "-r");
    } catch (StepUndecided lost) {
      // The step that met the lost phone has said so.
    }
  }
}
