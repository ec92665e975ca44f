package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.support.phone.BrowserRelay;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The commands that Chrome on Android and Safari get, sent to a stand-in for each one's driver. */
@Tag("slow")
class PhoneBrowsersTest {
  private static final String FORM =
      Pages.LOG
          + """
          <form onsubmit='say(confirm("Sure?") ? "Hello, " + who.value : "Cancelled"); return false'>
          <label>Name <input id=who value=old></label>
          <label>Volume <input type=range value=20></label>
          <button style='position:fixed; left:20px; bottom:0'>Send</button></form>""";

  @Test
  void chromeOnAndroidAcceptsAnAlertBeforeItsDriverCanDismissIt() {
    run(
            DevicePlatform.ANDROID,
            "I tap \"Send\"",
            "I accept the alert",
            "Then I should see \"Hello, Mei\"",
            "I rotate the phone to landscape")
        .passed();
  }

  @Test
  void safariTouchesByAnElementAndRefusesAKeyThatThePhoneLacks() {
    run(
            DevicePlatform.IOS,
            "I tap \"Send\"",
            "I accept the alert",
            "Then I should see \"Hello, Mei\"",
            "I press Escape")
        .endedAt("I press Escape", Outcome.UNDECIDED, "it needs the Escape key");
  }

  @Test
  void safariProvesNoAbsenceOnAPageWhoseFirstRequestsItMissed() {
    String absence = "Then I do not see \"Error\"";
    run(
            DevicePlatform.IOS,
            absence,
            "I reload the page",
            "Then I see \"Volume\"",
            absence + " any more")
        .endedAt(absence + " any more", Outcome.UNDECIDED, "does not tell how this page loaded");
  }

  /** The slider's value comes as a promise, and is read before the first key. */
  @Test
  void safariAwaitsAScriptsPromise() {
    String step = "I set \"Volume\" to 70";
    run(DevicePlatform.IOS, step).endedAt(step, Outcome.UNDECIDED, "it needs the ArrowRight key");
  }

  @Test
  void safariRefusesALocaleThatItCannotTake() {
    DeviceConfig deviceConfig =
        AppiumServer.config(
            DevicePlatform.IOS, Site.deadUrl(), "", BrowserProfile.IOS, "locale=de-DE");

    assertThatThrownBy(() -> AppiumDevices.open(deviceConfig))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("Safari takes its language");
  }

  private static Rig.Result run(DevicePlatform platform, String... steps) {
    try (BrowserRelay relay = new BrowserRelay(platform)) {
      Rig.Result result =
          new Rig()
              .with("timeout", "20s")
              .using(
                  (name, locality) ->
                      AppiumDevices.open(
                          AppiumServer.config(platform, relay.url(), "", BrowserProfile.MOBILE)))
              .on(
                  FORM,
                  Stream.concat(Stream.of("I type \"Mei\" into \"Name\""), Stream.of(steps))
                      .toArray(String[]::new));
      assertThat(relay.rejected()).as(result.message()).isEmpty();
      return result;
    }
  }
}
