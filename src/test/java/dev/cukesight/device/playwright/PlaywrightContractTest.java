package dev.cukesight.device.playwright;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceContract;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Profile;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Network;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;

class PlaywrightContractTest {
  /** The browser that a user gets, whichever the other tests take. */
  @AutoClose
  private static final Browsers BROWSERS =
      new Browsers(
          new Rig()
              .with("timeout", "2s")
              .with("browser", System.getProperty("cukesight.browser", ""))
              .settings());

  @Nested
  class OnADesktop extends DeviceContract {
    @Override
    protected Device open() {
      return opened(Profile.DESKTOP);
    }
  }

  @Nested
  class OnAnEmulatedPhone extends DeviceContract {
    @Override
    protected Device open() {
      return opened(Profile.MOBILE);
    }
  }

  private static Device opened(Profile profile) {
    return BROWSERS.open(
        new DeviceInfo("web", "", profile.hasTouch()),
        profile,
        new Locality("", ""),
        new Network("", "", false),
        ".balance");
  }
}
