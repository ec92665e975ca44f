package dev.cukesight.device.playwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Profile;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Network;
import dev.cukesight.support.Rig;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SwitchesTest {
  @Test
  void ourFeaturesToDisableComeLastAndLeaveOutNoneOfPlaywrights() {
    try (Device device =
        Rig.BROWSERS.open(
            new DeviceInfo("the web", "", false),
            Profile.DESKTOP,
            new Locality("", ""),
            new Network("", "", false),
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
