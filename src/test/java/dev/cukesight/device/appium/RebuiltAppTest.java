package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** An app that is given as a file is the build in that file, whatever the phone had. */
@ParameterizedClass
@EnumSource(names = {"ANDROID", "IOS"})
class RebuiltAppTest {
  private static final String CART = "I open \"shop://cart\"";
  private static final String NO_RESET = "{\"noReset\": true}";

  @AutoClose private final PhoneRig phone;
  private final String file;

  RebuiltAppTest(DevicePlatform platform) {
    phone = new PhoneRig(new ScriptedPhone(platform, new ScriptedShopApp()));
    file = platform == DevicePlatform.ANDROID ? "/builds/shop.apk" : "/builds/shop.ipa";
  }

  @Test
  void aRebuildOfTheSameVersionIsInstalled() {
    phone.with("app", file).run(CART, "I tap \"Add a mug\"").passed();
    phone.endpoint().rebuildTheApp();

    phone.run(CART, "Then I see \"Mugs: 0\"").passed();

    assertThat(phone.endpoint().hasTheLatestBuild()).isTrue();
  }

  @Test
  void withNoResetItIsInstalledAndKeepsItsData() {
    phone
        .with("app", file)
        .with("capabilities", NO_RESET)
        .run(CART, "I tap \"Add a mug\"")
        .passed();
    phone.endpoint().rebuildTheApp();

    phone.run("I tap \"More\"", CART, "Then I see \"Mugs: 1\"").passed();

    assertThat(phone.endpoint().hasTheLatestBuild()).isTrue();
  }

  @Test
  void anInstalledAppAndACloudsUploadAreNotInstalledByUs() {
    phone.with("capabilities", NO_RESET).run(CART).passed();
    phone.with("app", "bs://0a1b2c").run(CART).passed();

    assertThat(phone.endpoint().requests()).doesNotContain("mobile: installApp");
  }
}
