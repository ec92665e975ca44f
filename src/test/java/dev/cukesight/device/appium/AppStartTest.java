package dev.cukesight.device.appium;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A phone calls an app "in front" before it has drawn. */
@ParameterizedClass
@EnumSource(names = {"ANDROID", "IOS"})
@Tag("slow")
class AppStartTest {
  private static final String SEEN = "Then I see \"Who are you?\"";

  private final ScriptedPhone phone;
  @AutoClose private final PhoneRig rig;

  AppStartTest(DevicePlatform platform) {
    phone = new ScriptedPhone(platform, new ScriptedShopApp());
    rig = new PhoneRig(phone);
    rig.rig().with("timeout", "1s");
  }

  @Test
  void nothingIsAbsentBeforeTheFirstScreen() {
    phone.startsIn(Duration.ofSeconds(3));

    rig.ends(Outcome.FAILED, "Who are you?", "Then I do not see \"Who are you?\"");
  }

  @Test
  void aLaterStartDoesNotComeOutOfTheNextStepsTimeout() {
    phone.startsIn(Duration.ofSeconds(3));

    rig.run(
            "I restart the app",
            SEEN,
            "I close the app",
            "I open \"shop://cart\"",
            "Then I see \"Mugs: 0\"")
        .passed();
  }

  @Test
  void aPermissionPromptAtTheStartIsAnsweredInEveryScenario() {
    phone.onStart(() -> phone.askPermission("Allow Shop to use your location?", yes -> {}));
    rig.with("app", "/builds/shop.zip");

    rig.run("I allow the permission", SEEN).passed();
    rig.run("I allow the permission", SEEN).passed();
  }
}
