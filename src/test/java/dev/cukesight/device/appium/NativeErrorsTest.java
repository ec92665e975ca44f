package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.Engine;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.support.phone.FakeAppiumServer;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import io.appium.java_client.AppiumDriver;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.WebDriverException;

/** What goes wrong between a step and an app, on a scripted phone behind the real clients. */
@ParameterizedClass
@EnumSource(names = {"ANDROID", "IOS"})
@Tag("slow")
class NativeErrorsTest {
  private static final String MORE = "I tap \"More\"";

  private final ScriptedShopApp shop = new ScriptedShopApp();
  private final DevicePlatform platform;
  @AutoClose private final PhoneRig rig;

  NativeErrorsTest(DevicePlatform platform) {
    this.platform = platform;
    rig = new PhoneRig(new ScriptedPhone(platform, shop));
  }

  /** A phone that was not given back would keep the next scenario waiting. */
  @Test
  @Timeout(300)
  void eachTroubleEndsItsOwnScenarioAndThePoolLendsThePhoneAgain() {
    try (Engine engine = new Engine(rig.rig().settings(), Map.of())) {
      rig.endpoint().afterTheNextTouch(FakeAppiumServer.Fault.LOST_SESSION);
      endsWith(engine, StepUndecided.class, "Lost the Appium session on", MORE);

      rig.endpoint().afterTheNextTouch(FakeAppiumServer.Fault.CUT_OFF_SOURCE);
      endsWith(engine, StepUndecided.class, "it is cut off", MORE);

      endsWith(
          engine,
          StepFailed.class,
          "the app is no longer running",
          "I open \"shop://about\"",
          "I tap \"Break it\"");

      run(engine, MORE);
    }

    assertThat(shop.screen()).isEqualTo("More");
    assertThat(rig.endpoint().sessions()).hasSize(4);
    assertThat(rig.endpoint().rejected()).isEmpty();
  }

  @Test
  @Timeout(300)
  void withNoServerEachScenarioSaysHowToStartOne() {
    try (Engine engine =
        new Engine(rig.with("appium-url", Site.deadUrl()).rig().settings(), Map.of())) {
      endsWith(engine, StepUndecided.class, "start it with the command appium", MORE);
      endsWith(engine, StepUndecided.class, "Could not reach Appium at", MORE);
    }
  }

  @Test
  void aScreenThatAndroidKeepsFromScreenshotsProvesNothing() {
    String card = "I open \"shop://card\"";
    Rig.Result result = rig.run(card, "Then I see \"Ends in 4242\"");

    if (platform == DevicePlatform.ANDROID) {
      result.endedAt(card, Outcome.UNDECIDED, "FLAG_SECURE");
    } else {
      result.passed();
    }
  }

  @Test
  void anAppThatIsGivenAsAFileIsResetOnARealPhoneAndOnlyAnIphoneNeedsTheFile() {
    boolean android = platform == DevicePlatform.ANDROID;
    String[] steps = {"I open \"shop://cart\"", "I tap \"Add a mug\"", "I reset the app"};
    rig.with("id", android ? "R58M123ABCD" : "00008110-000A1B2C3D4E5F60");

    rig.run(steps)
        .endedAt(
            steps[2],
            android ? Outcome.PASSED : Outcome.UNDECIDED,
            android ? "" : "set the device's app to the .ipa file");
    assertThat(shop.mugs()).isEqualTo(android ? 0 : 1);

    rig.with("app", android ? "/builds/shop.apk" : "/builds/shop.ipa").run(steps).passed();
    assertThat(shop.mugs()).isZero();
  }

  /** The other tests rely on the fake server refusing what a real driver lacks. */
  @Test
  void theEndpointRefusesACommandOfTheOtherPlatform() {
    boolean android = platform == DevicePlatform.ANDROID;
    String command = android ? "mobile: launchApp" : "mobile: pressKey";
    String app =
        "{\"%s\": \"%s\"}".formatted(android ? "appPackage" : "bundleId", FakeAppiumServer.APP);
    try (Device device =
        AppiumDevices.open(
            AppiumServer.config(platform, rig.endpoint().url(), app, BrowserProfile.MOBILE))) {
      AppiumDriver driver = device.driver(AppiumDriver.class).orElseThrow();

      assertThatThrownBy(() -> driver.executeScript(command))
          .isInstanceOf(WebDriverException.class);
    }
    assertThat(rig.endpoint().rejected())
        .singleElement()
        .asString()
        .contains(command)
        .doesNotContain("does not play");
  }

  private void endsWith(
      Engine engine, Class<? extends Throwable> kind, String words, String... steps) {
    assertThatThrownBy(() -> run(engine, steps))
        .isInstanceOf(kind)
        .hasMessageContaining(words)
        .hasMessageNotContainingAny("org.openqa", "Capabilities", "<")
        .hasNoCause()
        .hasNoSuppressedExceptions();
    assertThat(rig.endpoint().isInUse()).isFalse();
  }

  private void run(Engine engine, String... steps) {
    ScenarioRun run = engine.begin(rig.rig().planOf(List.of(steps)), attachment -> {});
    try {
      for (int i = 0; i < steps.length; i++) {
        run.advanceTo(i);
        run.perform();
      }
      run.finish();
    } finally {
      engine.end(run);
    }
  }
}
