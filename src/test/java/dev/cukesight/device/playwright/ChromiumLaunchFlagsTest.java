package dev.cukesight.device.playwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.support.Rig;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ChromiumLaunchFlagsTest {
  @Test
  void ourFeaturesToDisableComeLastAndLeaveOutNoneOfPlaywrights() {
    try (Device device =
        Rig.BROWSERS.open(
            new DeviceInfo("the web", "", false),
            BrowserProfile.DESKTOP,
            new LocaleSettings("", ""),
            new NetworkSettings("", "", false),
            "")) {
      String commandLine =
          device
              .driver(Page.class)
              .orElseThrow()
              .context()
              .browser()
              .newBrowserCDPSession()
              .send("SystemInfo.getInfo")
              .get("commandLine")
              .getAsString();
      List<List<String>> lists =
          Pattern.compile("--disable-features=\"?([^\\s\"]+)")
              .matcher(commandLine)
              .results()
              .map(match -> List.of(match.group(1).split(",")))
              .toList();

      assertThat(lists).as(commandLine).hasSizeGreaterThan(1);
      assertThat(lists.get(lists.size() - 1))
          .contains("WebUIOmniboxPopup")
          .containsAll(lists.get(0));
    }
  }
}
