package dev.cukesight.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.appium.AppiumDevices;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.CapturedPhone;
import dev.cukesight.support.phone.PhoneCaptures;
import dev.cukesight.support.phone.PhoneRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replay through Appium's clients. No phone is involved. */
@Tag("slow")
class AppiumReplayTest {
  @TempDir Path recordings;

  @Test
  void theShopReplaysThroughARealAppiumServer() {
    AppiumServer server = AppiumServer.get();
    try (DemoShop shop = new DemoShop(List.of())) {
      Rig rig =
          new Rig()
              .with("timeout", "5s")
              .with("recordings", recordings.toString())
              .using(
                  (name, locality) -> {
                    DeviceConfig deviceConfig =
                        server.config(
                            name.equals("ios") ? BrowserProfile.IOS : BrowserProfile.ANDROID);
                    return AppiumDevices.open(
                        new DeviceConfig(
                            name,
                            shop.url() + "/" + name + "/",
                            deviceConfig.connection(),
                            deviceConfig.id(),
                            deviceConfig.profile(),
                            locality,
                            deviceConfig.settings()));
                  });

      assertThat(
              rig.run(
                      "I am on Android",
                      "I start recording",
                      "I tap \"Allow\"",
                      "I tap \"Speckled Mug\"",
                      "I tap \"Add to cart\"",
                      "I tap \"Cart\"",
                      AndroidAndIosPages.REPLAY,
                      "I see \"Total $18.00\"")
                  .passed()
                  .notes())
          .contains("3 matched, 1 skipped, 1 inserted");
    }
  }

  /** The captures are played back. The last column is the middle of each iOS control, in points. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      theapp-login | I type "bob" into the username field; I type "${secret:PW}" into the password field; I tap "Login" | bobpw | 207 210; 207 250; 207 346
      signup-form  | I type "pw" into "Confirm Password"; I type "Lin" into the last name field | pwLin | 170 306; 277 544
      """)
  void anAndroidCaptureReplaysOnItsIosCapture(
      String screen, String steps, String keys, String places) throws IOException {
    try (PhoneRig android = phone(DevicePlatform.ANDROID, screen);
        PhoneRig ios = phone(DevicePlatform.IOS, screen)) {
      android
          .run(
              ("I start recording; " + steps.replace("\"pw\"", "\"${secret:PW}\"")).split("; ", -1))
          .passed();
      ios.run(AndroidAndIosPages.REPLAY).passed();

      assertThat(ios.endpoint().keys()).isEqualTo(keys);
      assertThat(
              ios.endpoint().touches().stream()
                  .filter(touch -> touch.from().equals(touch.to()))
                  .toList())
          .zipSatisfy(
              List.of(places.split("; ", -1)),
              (touch, place) -> {
                int[] middle =
                    Stream.of(place.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
                assertThat(touch.startsIn(new Box(middle[0] - 30, middle[1] - 15, 60, 30)))
                    .as("%s is at %s", touch, place)
                    .isTrue();
              });
    }
  }

  private PhoneRig phone(DevicePlatform platform, String screen) throws IOException {
    PhoneRig phone =
        new PhoneRig(
            new CapturedPhone(
                platform,
                Files.readString(
                    PhoneCaptures.at(platform.name().toLowerCase(Locale.ROOT))
                        .resolve(screen + ".xml"))));
    phone.rig().with("recordings", recordings.toString()).withVariable("PW", "pw");
    return phone;
  }
}
