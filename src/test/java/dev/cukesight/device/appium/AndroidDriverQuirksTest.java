package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.CapturedPhone;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What UiAutomator2 and a real Android phone do that a first run would meet. */
class AndroidDriverQuirksTest {
  private static final String MORE = "I tap \"More\"";

  private final ScriptedShopApp shop = new ScriptedShopApp();
  private final ScriptedPhone phone = new ScriptedPhone(DevicePlatform.ANDROID, shop);
  @AutoClose private final PhoneRig rig = new PhoneRig(phone);

  @Test
  void anAppThatShowsNoWindowIsUndecided() {
    phone.startsIn(Duration.ofHours(1));
    rig.rig().with("timeout", "50ms");

    rig.ends(Outcome.UNDECIDED, "it showed no window", "Then I do not see \"Error\"");
  }

  @Test
  void aPasswordDoesNotPassThroughTheInputMethod() {
    phone.inputMethod(key -> key.replace("r", "日"));

    rig.run("I type \"tr0ub4dor\" into \"Password\"").passed();

    assertThat(shop.value("Password")).isEqualTo("tr0ub4dor");
  }

  @Test
  void aBackslashAndAnNAtTheEndAreNotEnter() {
    rig.run("I type \"C:\\n\" into \"Password\"").passed();

    assertThat(shop.value("Password")).isEqualTo("C:\\n");
    assertThat(shop.value("greeting")).isEmpty();
  }

  @Test
  void aCommandThatAnOldDriverLacksIsNamed() {
    rig.endpoint().lack("mobile: activateApp");

    rig.run(MORE)
        .endedAt(
            MORE,
            Outcome.UNDECIDED,
            "has no command \"mobile: activateApp\"",
            "uiautomator2@8.7.0");
  }

  @Test
  void chromeWithNoChromedriverSaysHowToGetOne() {
    rig.with("app", "").ends(Outcome.UNDECIDED, "uiautomator2:chromedriver_autodownload", MORE);
  }

  @Test
  void aStatusBarOf68PointsIsNoPartOfTheApp() {
    String source =
        """
        <hierarchy width="1080" height="2200">
          <node package="com.android.systemui" class="android.widget.FrameLayout" bounds="[0,0][1080,187]">
            <node class="android.widget.TextView" text="9:41" bounds="[40,60][200,120]"/>
          </node>
          <node package="com.example.shop" class="android.widget.FrameLayout" bounds="[0,0][1080,2200]">
            <node class="android.widget.TextView" text="Orders" bounds="[40,400][400,480]"/>
          </node>
        </hierarchy>""";
    try (PhoneRig pixel = new PhoneRig(new CapturedPhone(DevicePlatform.ANDROID, source))) {
      String clock = "Then I see \"9:41\"";
      Rig.Result result = pixel.run("Then I see \"Orders\"", clock);

      assertThat(result.lastStep()).isEqualTo(clock);
      assertThat(result.outcome()).isNotEqualTo(Outcome.PASSED);
    }
  }
}
