package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.CapturedPhone;
import dev.cukesight.support.phone.PhoneCaptures;
import dev.cukesight.support.phone.PhoneRig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Screens captured on real phones, played back to the real clients. No phone is involved. */
@Tag("slow")
class NativePlaybackTest {

  /** The places are the controls' edges in the sources: pixels for Android, points for iOS. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    theapp-login | I tap "Login"                      | 456 736 624 849   | 177 327 237 365
    signup-form  | I tap the back arrow               | 0 66 154 220      | 0 20 64 64
    settings-top | I tap "Privacy"                    | 0 1797 1080 1997  | 0 336 390 381
    """)
  void oneSentenceTapsTheControlOnBothPlatforms(
      String screen, String step, String pixels, String points) throws IOException {
    for (DevicePlatform platform : List.of(DevicePlatform.ANDROID, DevicePlatform.IOS)) {
      CapturedPhone playback = new CapturedPhone(platform, capture(platform, screen));
      try (PhoneRig rig = new PhoneRig(playback)) {
        rig.run(step).passed();

        assertThat(rig.endpoint().touches())
            .singleElement()
            .matches(
                touch -> touch.startsIn(box(playback, pixels, points)),
                "lands on the control on " + platform);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    theapp-login | I type "bob" into the username field  | bob | 150 504 930 616    | 50 185 364 236
    theapp-login | I enter "pw" as the password          | pw  | 150 624 930 736    | 50 225 364 276
    signup-form  | I type "pw" into "Confirm Password"   | pw  | 44 902 904 1043    | 16 284 323 328
    signup-form  | I type "Lin" into the last name field | Lin | 551 1697 1036 1838 | 195 522 359 567
    """)
  void oneSentenceTypesIntoTheFieldOnBothPlatforms(
      String screen, String step, String text, String pixels, String points) throws IOException {
    for (DevicePlatform platform : List.of(DevicePlatform.ANDROID, DevicePlatform.IOS)) {
      CapturedPhone playback = new CapturedPhone(platform, capture(platform, screen));
      try (PhoneRig rig = new PhoneRig(playback)) {
        rig.run(step).passed();

        assertThat(rig.endpoint().touches())
            .filteredOn(touch -> touch.from().equals(touch.to()))
            .singleElement()
            .matches(
                touch -> touch.startsIn(box(playback, pixels, points)),
                "lands on the field on " + platform);
        assertThat(playback.typed()).isEqualTo(text);
      }
    }
  }

  /** A captured switch cannot move, so the step must not pass. */
  @ParameterizedTest
  @CsvSource({"ANDROID, settings-network, Airplane mode", "IOS, settings-keyboard, Predictive"})
  void aSwitchIsTouchedAndItsEffectIsChecked(DevicePlatform platform, String screen, String label)
      throws IOException {
    CapturedPhone playback = new CapturedPhone(platform, capture(platform, screen));
    try (PhoneRig rig = new PhoneRig(playback)) {
      rig.ends(Outcome.FAILED, label, "I turn on \"" + label + "\"");

      assertThat(rig.endpoint().touches())
          .singleElement()
          .matches(
              touch -> touch.startsIn(box(playback, "908 656 1036 730", "319 732 370 764")),
              "lands on the switch");
    }
  }

  private static String capture(DevicePlatform platform, String screen) throws IOException {
    return Files.readString(
        PhoneCaptures.at(platform.name().toLowerCase(Locale.ROOT)).resolve(screen + ".xml"));
  }

  private static Box box(CapturedPhone playback, String pixels, String points) {
    boolean android = playback.platform() == DevicePlatform.ANDROID;
    double[] edges =
        Stream.of((android ? pixels : points).split(" ", -1))
            .mapToDouble(
                edge -> Double.parseDouble(edge) / (android ? playback.pixelsPerPoint() : 1))
            .toArray();
    return new Box(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
  }
}
