package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
  CHROMIUM,
  /** The installed Firefox, through geckodriver. */
  FIREFOX,
  /** WebKitGTK's own browser, through WebKitWebDriver. */
  WEBKIT,
  /** Safari on a Mac, through safaridriver. */
  SAFARI;

  /** The browsers that their own WebDriver drives. Each is a device with no settings at all. */
  static final List<DevicePlatform> WEBDRIVER_BROWSERS = List.of(FIREFOX, WEBKIT, SAFARI);

  public boolean isAPhone() {
    return this != CHROMIUM && !isAWebDriverBrowser();
  }

  /** Whether two scenarios, or two people, cannot each have a session on one device. */
  public boolean hasOneSession() {
    return isAPhone() || this == SAFARI;
  }

  public boolean isAWebDriverBrowser() {
    return WEBDRIVER_BROWSERS.contains(this);
  }

  /** As the setting has it. */
  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Optional<DevicePlatform> webDriverBrowser(String key) {
    return WEBDRIVER_BROWSERS.stream().filter(browser -> browser.key().equals(key)).findFirst();
  }
}
