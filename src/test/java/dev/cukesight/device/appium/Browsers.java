package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.util.stream.Stream;

/** The installed Firefox and WebKit. A test skips without them, unless -Dbrowsers=true. */
final class Browsers {
  private Browsers() {}

  static void require(String name) {
    Settings settings = new Rig().settings();
    new InstalledBrowser(name, settings.device(name).connection().orElseThrow(), true)
        .missing()
        .ifPresent(
            missing -> {
              assertThat(Boolean.getBoolean("browsers")).as(missing.toString()).isFalse();
              abort(missing.toString());
            });
  }

  /** Each setting is "key=value", without the prefix. */
  static DeviceConfig config(String name, String... settings) {
    require(name);
    Rig rig = new Rig();
    Stream.of(settings).map(each -> each.split("=", 2)).forEach(each -> rig.with(each[0], each[1]));
    Settings all = rig.settings();
    DeviceSettings device = all.device(name);
    return new DeviceConfig(
        device.title(),
        device.baseUrl(),
        device.connection().orElseThrow(),
        "",
        BrowserProfile.DESKTOP,
        all.locality(),
        all);
  }

  static Device open(String name, String... settings) {
    return AppiumDevices.open(config(name, settings));
  }
}
