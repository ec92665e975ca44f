package dev.cukesight.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceSettingsTest {
  /** Each is "NAME.key=value". */
  private static Settings load(String... lines) {
    Properties properties = new Properties();
    Stream.of(lines)
        .forEach(
            line ->
                properties.setProperty(
                    "cukesight.device." + StringUtils.substringBefore(line, "="),
                    StringUtils.substringAfter(line, "=")));
    return SettingsLoader.load(properties, Map.of(), Optional.empty());
  }

  @Test
  void anAppIsEnoughForAPhoneOnTheLocalServer() {
    assertThat(load("android.app=com.example.shop").device("Android").connection())
        .contains(
            new DeviceConnection(
                DevicePlatform.ANDROID,
                "http://127.0.0.1:4723",
                "com.example.shop",
                "{}",
                List.of("")));
  }

  @Test
  void aCloudsDeviceGoesByItsCapabilitiesAndAnswersToItsPlatform(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("caps.json"),
            "\ufeff{\"platformName\": \"iOS\",\r\n \"cloud:options\": {\"Key\": 1}}");
    Settings settings =
        load(
            "my-phone.capabilities=" + file,
            "my-phone.sessions=3",
            "my-phone.appium-url=https://me:key@cloud.example/wd/hub");
    DeviceConnection connection = settings.device("iOS").connection().orElseThrow();
    assertThat(connection.ids()).hasSize(3);
    assertThat(connection.capabilities()).contains("\"cloud:options\":{\"Key\":1}");
    assertThat(connection).hasToString("IOS at https://cloud.example/wd/hub");
  }

  @Test
  void theEnvironmentNamesPhonesToo() {
    Map<String, String> environment =
        Map.of(
            "CUKESIGHT_DEVICE_OLD_PIXEL_APPIUM_URL",
            "http://127.0.0.1:1",
            "CUKESIGHT_DEVICE_OLD_PIXEL_PLATFORM",
            "Android",
            "CUKESIGHT_DEVICE_OLD_PIXEL_ID",
            "a, b");
    assertThat(
            SettingsLoader.load(new Properties(), environment, Optional.empty())
                .device("old pixel")
                .connection()
                .orElseThrow()
                .ids())
        .containsExactly("a", "b");
  }

  @Test
  void emulationStandsInForAPhoneThatIsSetUp() {
    assertThat(load("ios.app=com.example.shop", "ios.emulate=true").device("ios").connection())
        .isEmpty();
    assertThat(
            load("ios.appium-url=http://127.0.0.1:1", "ios.emulate=true")
                .device("ios")
                .connection()
                .orElseThrow()
                .platform())
        .isEqualTo(DevicePlatform.CHROMIUM);
  }

  @Test
  void idsMayBeSeparatedAsAChineseKeyboardDoes() {
    assertThat(
            load("android.id=a，b、192.0.2.1:5555; d")
                .device("android")
                .connection()
                .orElseThrow()
                .ids())
        .containsExactly("a", "b", "192.0.2.1:5555", "d");
  }

  @Test
  void jsonThatIsTooDeepOrGoesOverSeveralLinesIsNamed(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("cukesight.properties"),
            "cukesight.device.ios.capabilities={\n  \"key\": \"hunter2\"\n}");

    assertThatThrownBy(
            () ->
                SettingsLoader.load(new Properties(), Map.of(), Optional.of(file.toUri().toURL())))
        .hasMessageContaining("JSON value on one line")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> load("ios.capabilities=" + "{\"a\":".repeat(2000)))
        .isInstanceOf(SettingsException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pixel.app=a.b                        | pixel.platform
          harmonyos.id=1                       | bundle name
          ios.appium-url=localhost:4723        | a full address
          ios.capabilities={“key”: "hunter2"}  | straight double quotes
          ios.capabilities=missing.json        | missing.json
          ios.capabilities=key:hunter2         | no such file
          ios.capabilities={"key": "hunter2",} | no comma after the last item
          ios.capabilities={"a": 1, "a": 2}    | given twice
          ios.capabilities={"NoReset": true}   | Write "noReset"
          ios.capabilities={"alwaysMatch": {}} | at the top of the object
          web.app=com.example.shop             | browser runs no installed app
          firefox.app=com.example.shop         | browser runs no installed app
          old.platform=firefx                  | chromium, firefox, webkit, safari
          firefox.appium-url=http://a.example  | address is the webdriver-url
          webkit.webdriver-url=grid:4444       | a full address
          ios.webdriver-url=http://a.example   | only for Firefox, WebKit and Safari
          my_phone.app=a.b                     | Did you mean "cukesight.device.my-phone.app"
          ios.capabilites={}                   | Did you mean "cukesight.device.ios.capabilities"
          """)
  void namesWhatIsWrong(String line, String message) {
    assertThatThrownBy(() -> load(line))
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void firefoxAndWebKitAreDesktopDevicesWithNoSettingsOfTheirOwn() {
    Settings settings = load("beta.platform=Firefox", "webkit.base-url=http://a.example");

    assertThat(Stream.of("Firefox", "WebKit", "beta").map(settings::device))
        .extracting(DeviceSettings::title, device -> device.connection().orElseThrow().platform())
        .containsExactly(
            tuple("Firefox", DevicePlatform.FIREFOX),
            tuple("WebKit", DevicePlatform.WEBKIT),
            tuple("beta", DevicePlatform.FIREFOX));
    assertThat(settings.hasDevice("firefox")).isTrue();
    assertThat(settings.timeoutOn(settings.device("firefox").connection())).hasSeconds(5);
  }

  @Test
  void aPhoneWaitsLongerThanABrowserUnlessATimeoutIsSet() {
    Settings usual = load("android.app=com.example.shop", "web.appium-url=http://127.0.0.1:4723");
    Optional<DeviceConnection> phone = usual.device("android").connection();

    assertThat(usual.timeoutOn(phone)).hasSeconds(15);
    assertThat(usual.timeoutOn(usual.device("web").connection())).hasSeconds(5);
    assertThat(usual.timeoutOn(Optional.empty())).hasSeconds(5);
    assertThat(new Rig().with("timeout", "2s").settings().timeoutOn(phone)).hasSeconds(2);
  }
}
