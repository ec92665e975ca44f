package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Launched;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledIfSystemProperty(named = "remote", matches = "true")
@Tag("slow")
class GridTest {
  @TempDir Path folder;

  /**
   * Grid relays to a real Appium server, whose Chromium driver is the web and both emulated phones.
   */
  @Test
  void theExampleSuiteAndTheDoctorPass() throws Exception {
    FileUtils.copyDirectory(new File("features"), folder.resolve("features").toFile());
    try (SeleniumGrid grid =
        SeleniumGrid.relayingTo(
            AppiumServer.get().url(),
            "{\"platformName\": \"linux\", \"browserName\": \"chrome\", \"appium:automationName\": \"Chromium\"}",
            folder.resolve("grid"))) {
      Files.writeString(
          folder.resolve("features/cukesight.properties"),
          Stream.of("web", "android", "ios")
              .map(device -> "cukesight.device.%s.appium-url=%s\n".formatted(device, grid.url()))
              .collect(joining()),
          StandardOpenOption.APPEND);

      String doctor = Launched.cli(folder, "doctor").exited(0).output();
      System.out.println(doctor);
      assertThat(doctor).contains("Selenium Grid");
      Launched run = Launched.cli(folder, "run", "features").exited(0);

      System.out.println(run.output());
      assertThat(run.scenarios()).hasSizeGreaterThan(5).allMatch(Launched.Scenario::passed);
      assertThat(
              StringUtils.countMatches(
                  Files.readString(folder.resolve("grid/grid.log")), "Session created by the Node"))
          .isGreaterThan(run.scenarios().size());
    }
  }

  /**
   * The phone is scripted, so this proves that an app's commands pass through Grid, and nothing
   * about hardware.
   */
  @ParameterizedTest
  @EnumSource(names = {"ANDROID", "IOS"})
  void anAppsStepsReachItsPhone(DevicePlatform platform) throws Exception {
    ScriptedShopApp shop = new ScriptedShopApp();
    try (PhoneRig phone = new PhoneRig(new ScriptedPhone(platform, shop));
        SeleniumGrid grid =
            SeleniumGrid.relayingTo(
                phone.endpoint().url(),
                "{\"platformName\": \"%s\", \"appium:automationName\": \"%s\"}"
                    .formatted(
                        platform, platform == DevicePlatform.IOS ? "XCUITest" : "UiAutomator2"),
                folder)) {
      phone
          .with("appium-url", grid.url())
          .run(
              "I type \"mei@example.com\" into \"Email\"",
              "I type \"tr0ub4dor\" into \"Password\"",
              "I tap \"Sign in\"",
              "Then I see \"Welcome, mei@example.com\"")
          .passed();

      assertThat(shop.value("greeting")).isEqualTo("Welcome, mei@example.com");
      phone
          .with("capabilities", "{\"platformName\": \"Windows\"}")
          .ends(Outcome.UNDECIDED, "Selenium Grid had no free node", "I open the app");
    }
  }
}
