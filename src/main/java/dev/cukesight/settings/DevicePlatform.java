package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What drives a device that is not Playwright's browser. */
@API(status = INTERNAL)
public enum DevicePlatform {
  /** Appium's UiAutomator2 driver. */
  ANDROID,
  /** Appium's XCUITest driver. */
  IOS,
  /** The hdc tool, and the phone's uitest. */
  HARMONYOS,
  /** Appium's Chromium driver, which runs a desktop browser. */
  CHROMIUM
}
