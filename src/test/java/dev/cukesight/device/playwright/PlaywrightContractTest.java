package dev.cukesight.device.playwright;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceContract;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;

class PlaywrightContractTest {
  /** The default browser, even when the other tests use a faster one. */
  @AutoClose
  private static final BrowserPool BROWSERS =
      new BrowserPool(
          new Rig()
              .with("timeout", "2s")
              .with("browser", System.getProperty("cukesight.browser", ""))
              .settings());

  @Nested
  class OnADesktop extends DeviceContract {
    @Override
    protected Device open() {
      return opened(BrowserProfile.DESKTOP);
    }
  }

  @Nested
  class OnAnEmulatedPhone extends DeviceContract {
    @Override
    protected Device open() {
      return opened(BrowserProfile.MOBILE);
    }
  }

  private static Device opened(BrowserProfile profile) {
    return BROWSERS.open(
        new DeviceInfo("web", "", profile.hasTouch()),
        profile,
        new LocaleSettings("", ""),
        new NetworkSettings("", "", false),
        ".balance");
  }
}
