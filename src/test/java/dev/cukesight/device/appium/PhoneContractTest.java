package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceContract;
import dev.cukesight.device.Gesture;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import io.appium.java_client.AppiumDriver;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * The contract in the browser of a device from the settings: {@code mvn test
 * -Dtest=PhoneContractTest -Dcontract=android}.
 *
 * <p>The pages are served on loopback. Android reaches that through adb, and a simulator shares it.
 * Any other phone has each page written into a blank one, and skips the tests that need a server.
 */
@EnabledIfSystemProperty(
    named = "contract",
    matches = ".+",
    disabledReason = "it needs a phone: add -Dcontract=NAME")
class PhoneContractTest extends DeviceContract {
  private static final String WRITE =
      """
      document.head.innerHTML = '<meta name=viewport content="width=device-width">';
      document.body.style.font = '16px sans-serif';
      document.body.append(document.createRange().createContextualFragment(arguments[0]));""";

  private final String port = "tcp:" + URI.create(Rig.SITE.url()).getPort();
  private DevicePlatform platform;
  private String serial = "";
  private boolean served;

  @Override
  protected Device open() {
    Settings settings = settings();
    DeviceSettings named = settings.device(System.getProperty("contract"));
    assertThat(named.connection()).as("cukesight.device.%s.appium-url", named.name()).isPresent();
    DeviceConnection given = named.connection().orElseThrow();
    platform = given.platform();
    assertThat(platform)
        .as("a platform whose browser Appium drives")
        .isNotEqualTo(DevicePlatform.HARMONYOS);
    ObjectNode capabilities =
        RequestedCapabilities.users(given)
            .remove(
                List.of(
                    "appium:app", "appium:appPackage", "appium:appActivity", "appium:bundleId"));
    DeviceConnection browser =
        new DeviceConnection(platform, given.server(), "", capabilities.toString(), given.ids());
    Device opened =
        AppiumDevices.open(
            new DeviceConfig(
                named.title(),
                "",
                browser,
                given.ids().get(0),
                BrowserProfile.MOBILE,
                settings.locality(),
                settings));
    serial =
        DeviceInfoReader.textOf(
            opened.driver(AppiumDriver.class).orElseThrow().getCapabilities(), "deviceUDID");
    served =
        ChromeCapabilities.isOnThisMachine(given)
            && (platform == DevicePlatform.ANDROID
                ? adb("reverse", port, port)
                : opened.info().emulated() || !opened.info().isAPhone());
    return opened;
  }

  @AfterAll
  void closeThePort() {
    if (served && platform == DevicePlatform.ANDROID) {
      adb("reverse", "--remove", port);
    }
  }

  @Override
  protected Site site() {
    assumeTrue(served, "the phone cannot reach this machine's loopback");
    return Rig.SITE;
  }

  @Override
  protected void show(String body) {
    if (served) {
      super.show(body);
    } else {
      perform(new Gesture.Navigate("about:blank"));
      device.driver(AppiumDriver.class).orElseThrow().executeScript(WRITE, Pages.LOG + body);
    }
  }

  @Override
  protected boolean isSafari() {
    return platform == DevicePlatform.IOS;
  }

  private boolean adb(String... arguments) {
    try {
      return !serial.isEmpty()
          && new ProcessBuilder(
                      Stream.concat(Stream.of("adb", "-s", serial), Stream.of(arguments)).toList())
                  .start()
                  .waitFor()
              == 0;
    } catch (IOException | InterruptedException noAdb) {
      return false;
    }
  }

  private static Settings settings() {
    Properties usual = (Properties) System.getProperties().clone();
    Stream.of(TIMEOUT, MASK)
        .map(each -> each.split("="))
        .forEach(each -> System.setProperty("cukesight." + each[0], each[1]));
    try {
      return SettingsLoader.load(List.of());
    } finally {
      System.setProperties(usual);
    }
  }
}
