package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.FakeAppiumServer;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What XCUITest and WebDriverAgent do that a first run would meet. */
class IosDriverQuirksTest {
  private static final String SEEN = "Then I see \"Who are you?\"";

  private final ScriptedPhone phone = new ScriptedPhone(DevicePlatform.IOS, new ScriptedShopApp());
  @AutoClose private final PhoneRig rig = new PhoneRig(phone);

  @Test
  void nothingOfTheAppIsAbsentUnderABanner() {
    String absent = "I do not see \"Who are you?\"";
    rig.rig()
        .run(
            scenario -> {
              phone.notifyFor(Duration.ofHours(1), "New message");
              scenario.performFromJava(Sentence.of(absent));
            },
            SEEN)
        .endedAt(SEEN, Outcome.UNDECIDED, "the app is not in front");
  }

  @Test
  void aSimulatorsKeychainIsClearedBeforeTheAppStartsUnlessItIsToBeKept() {
    List<Boolean> signedIn = new ArrayList<>();
    phone.onStart(() -> signedIn.add(!rig.endpoint().keychain().add("token")));

    rig.run(SEEN).passed();
    rig.run(SEEN).passed();
    assertThat(signedIn).endsWith(false);

    signedIn.clear();
    rig.run("I reset the app").passed();
    assertThat(signedIn).endsWith(false);

    rig.with("capabilities", "{\"keepKeyChains\": true}").run(SEEN).passed();
    assertThat(signedIn).endsWith(true);
  }

  @Test
  void aKeychainThatCannotBeClearedIsNoted() {
    assertThat(rig.run(SEEN).passed().notes()).doesNotContain("keychain");

    rig.endpoint().lack("mobile: clearKeychains");
    assertThat(rig.run(SEEN).passed().notes()).contains("the keychain is not cleared");
  }

  @Test
  void anIpaWithNoIdGoesToTheIphoneAndTheReportSaysWhich() {
    assertThat(rig.with("app", "/builds/shop.ipa").run(SEEN).passed().notes())
        .contains("00008110-000A1B2C3D4E5F60", "the keychain is not cleared")
        .doesNotContain("simulator");
  }

  @Test
  void withNoIdAndNoSimulatorItAsksForAnId() {
    rig.endpoint().removeTheSimulator();

    rig.ends(Outcome.UNDECIDED, "set the device's id", SEEN);
  }

  @Test
  void twoNamedDevicesHavePortsOfTheirOwn() {
    rig.with("id", "00008110-000A1B2C3D4E5F60")
        .rig()
        .with("device.ipad.platform", "ios")
        .with("device.ipad.app", FakeAppiumServer.APP)
        .with("device.ipad.appium-url", rig.endpoint().url())
        .with("device.ipad.id", "00008112-000A1B2C3D4E5F61");

    rig.run(SEEN).passed();
    rig.rig().with("device", "ipad");
    rig.run(SEEN).passed();

    assertThat(rig.endpoint().sessions())
        .extracting(asked -> asked.path("wdaLocalPort").asInt(8100))
        .containsExactly(8100, 8101);
  }
}
