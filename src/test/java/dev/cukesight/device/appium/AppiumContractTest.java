package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceContract;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.AppiumServer;
import io.appium.java_client.AppiumDriver;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** Through a real Appium server and its Chromium driver. */
@Tag("slow")
class AppiumContractTest {
  @Nested
  class OnADesktop extends DeviceContract {
    @Override
    protected Device open() {
      return AppiumDevices.open(
          AppiumServer.get()
              .config(
                  BrowserProfile.DESKTOP, TIMEOUT, MASK, "locale=de-DE", "time-zone=Asia/Tokyo"));
    }

    @Test
    void hasTheLanguageAndTimeZoneFromTheStartOfEachTab() {
      String tell =
          "<script>document.write([navigator.language, (1.5).toLocaleString(), new Date(0).getHours(), location.hash].join(' '))</script>";
      show(tell + "<a target=_blank href='" + site().page(tell) + "#new'>Help</a>");
      text("de-DE 1,5 9");

      perform(new Gesture.Tap(control("Help")));
      text("de-DE 1,5 9 #new");
      perform(new Gesture.Browse(Action.Browse.CLOSE_THE_TAB));
    }

    @Test
    void lendsItsDriverToATeamsOwnSteps() {
      show(
          "<iframe srcdoc='<button onclick=\"top.log.textContent = `By hand`\">Go</button>'></iframe>");
      control("Go");

      device
          .driver(AppiumDriver.class)
          .orElseThrow()
          .switchTo()
          .frame(0)
          .findElement(By.cssSelector("button"))
          .click();

      text("By hand");
      assertThat(device.driver(String.class)).isEmpty();
      assertThat(device.info().kind()).isEqualTo(DeviceInfo.Kind.DESKTOP);
      assertThat(device.readScreen().viewport()).isEqualTo(new Box(0, 0, 1280, 720));
    }
  }

  @Nested
  class OnAnEmulatedPhone extends DeviceContract {
    @Override
    protected Device open() {
      return AppiumDevices.open(AppiumServer.get().config(BrowserProfile.IOS, TIMEOUT, MASK));
    }

    @Test
    void isLabelledAsEmulatedAndHasThreePixelsToAPoint() {
      show("<script>say(/iPhone/.test(navigator.userAgent))</script>");
      text("true");

      Screenshot screenshot = device.screenshot();
      assertThat(screenshot.box()).isEqualTo(new Box(0, 0, 390, 844));
      assertThat(screenshot.pixelsPerPoint()).isEqualTo(1);
      assertThat(screenshot.unreduced().pixelsPerPoint()).isEqualTo(3);
      assertThat(device.info().kind()).isEqualTo(DeviceInfo.Kind.EMULATED);
      assertThat(device.info().description()).matches("chrome [\\d.]+, through Appium");
    }

    @Test
    void keepsTypedTextOutOfTheServersLog() throws IOException {
      show("<input aria-label=Token>");
      perform(new Gesture.Fill(control("Token"), "hunter2密码"));
      text("hunter2密码");

      assertThat(Files.readString(AppiumServer.get().log()))
          .contains("/actions")
          .doesNotContain("hunter2", "密码", "keyDown");
    }
  }
}
