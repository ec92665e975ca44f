package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import org.apiguardian.api.API;

/** What some devices can do and others cannot. All can be read, tapped, typed on and swiped. */
@API(status = INTERNAL)
public enum DeviceAbility {
  HOVER("has no pointer to hover or right-click with", "tap or long-press it instead."),
  PAGES(
      "shows an app, which has no address, title or page history",
      "check a text that the screen shows, or pull to refresh."),
  TABS("has no browser tabs", DeviceAbility.IN_A_BROWSER),
  STUBS("cannot answer the app's requests in place of its server", DeviceAbility.IN_A_BROWSER),
  CLOCK("cannot stop the app's clock", DeviceAbility.IN_A_BROWSER),
  RESIZING("has a screen whose size cannot be set", DeviceAbility.IN_A_BROWSER),
  SESSIONS("cannot save or clear what a page has stored", DeviceAbility.IN_A_BROWSER),
  CONSOLE("cannot read the app's console", DeviceAbility.IN_A_BROWSER),
  DOWNLOADS("cannot tell what was downloaded", DeviceAbility.IN_A_BROWSER),
  UPLOADS("cannot hand the app a file", "pick a file that is on the phone, by tapping it."),
  APP("runs no installed app", "set cukesight.device.NAME.app, and run it on a phone."),
  ROTATION("cannot be rotated", "run it on a phone, or on an emulated one."),
  KEYBOARD("has no keyboard on its screen that a step can reach", "run it in an app on a phone."),
  BACK_KEY("has no Back key", "write: I go back.");

  private static final String IN_A_BROWSER =
      "keep this scenario to the web, or to a phone that is emulated without Appium.";

  private final String lack;
  private final String advice;

  DeviceAbility(String lack, String advice) {
    this.lack = lack;
    this.advice = advice;
  }

  /** The error for a step that needs this ability, on a device that lacks it. */
  public StepUndecided unsupportedOn(DeviceInfo device) {
    return new StepUndecided(
        "This step cannot be done on %s.".formatted(device.title()), "the device " + lack, advice);
  }
}
