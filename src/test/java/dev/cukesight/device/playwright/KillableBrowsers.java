package dev.cukesight.device.playwright;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.util.List;
import java.util.Set;

/** Browsers that a test may kill, since no other test shares them. */
final class KillableBrowsers implements AutoCloseable {
  final Rig rig;
  private final Set<ProcessHandle> others = ProcessHandle.current().children().collect(toSet());
  private final BrowserPool browsers;

  KillableBrowsers(Rig rig) {
    Settings settings = rig.settings();
    this.browsers = new BrowserPool(settings);
    this.rig =
        rig.using(
            (name, locality) ->
                browsers.open(
                    new DeviceInfo("the web", "", false),
                    BrowserProfile.DESKTOP,
                    locality,
                    settings.network(),
                    ""));
  }

  List<ProcessHandle> drivers() {
    return ProcessHandle.current().children().filter(child -> !others.contains(child)).toList();
  }

  @Override
  public void close() {
    browsers.close();
  }
}
