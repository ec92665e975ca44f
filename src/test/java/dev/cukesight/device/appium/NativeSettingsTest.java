package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Settings that serve browsers too, on a scripted phone behind the real clients. */
@ParameterizedClass
@EnumSource(names = {"ANDROID", "IOS"})
class NativeSettingsTest {
  private static final String MORE = "I tap \"More\"";
  @AutoClose private final PhoneRig phone;

  NativeSettingsTest(DevicePlatform platform) {
    phone = new PhoneRig(new ScriptedPhone(platform, new ScriptedShopApp()));
  }

  @Test
  void aMaskThatOnlyABrowserCanApplyKeepsTheAppFromStartingUntilItsIdsAreNamed() {
    phone.rig().with("mask", "#iban, [name=card]");

    Rig.Result refused =
        phone
            .run(MORE)
            .endedAt(MORE, Outcome.UNDECIDED, "has \"[name=card]\"", "cukesight.mask.ids=");
    assertThat(refused.shotsOfStep(0)).isEmpty();
    assertThat(phone.endpoint().sessions()).isEmpty();

    phone.rig().with("mask.ids", "iban, card");
    phone.run(MORE).passed();
  }

  @Test
  void networkSettingsAreNotedAsNotApplied() {
    assertThat(phone.run(MORE).passed().notes()).doesNotContain("Not applied");

    phone
        .rig()
        .with("proxy", "http://mei:hunter2@127.0.0.1:1")
        .with("ignore-certificate-errors", "true");

    assertThat(phone.run(MORE).passed().notes())
        .contains(
            "Not applied: ",
            "neither the app nor request steps use cukesight.proxy or cukesight.ignore-certificate-errors")
        .doesNotContain("hunter2");
  }
}
