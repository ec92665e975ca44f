package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DevicesCommandsTest {
  @TempDir Path folder;

  @Test
  void oneSuiteRunsOnEachDeviceAndOneThatFailsFailsTheRun() throws Exception {
    Launched run =
        Launched.feature(
                folder,
                "Feature: F\n Scenario: S\n  Given I open the app\n  Then I see \"Welcome\"",
                "-Dcukesight.device=Android, iOS",
                "-Dcukesight.timeout=1s",
                "-Dcukesight.device.android.emulate=true",
                "-Dcukesight.device.android.base-url=" + Rig.SITE.page("Goodbye"),
                "-Dcukesight.device.ios.emulate=true",
                "-Dcukesight.device.ios.base-url=" + Rig.SITE.page("Welcome"))
            .exited(1);
    assertThat(run.output()).contains("Android (emulated): did not pass\niOS (emulated): passed");
    assertThat(new Launched(1, "", run.reports().resolve("android")).scenario("S").statuses())
        .containsExactly("passed", "failed");
    assertThat(new Launched(0, "", run.reports().resolve("ios")).scenario("S").passed()).isTrue();
    assertThat(run.reports().resolve("index.html")).content().contains("href=\"ios/index.html\"");
  }

  @Test
  void theDoctorTriesEachPartAndNamesEachFix() throws Exception {
    String dead = Site.deadUrl();
    Launched doctor =
        Launched.cli(
                folder,
                "doctor",
                "-Dcukesight.base-url=" + Rig.SITE.page("<p>One<p>Two"),
                "-Dcukesight.model=some-model",
                "-Dcukesight.model.url="
                    + Rig.SITE.serve(
                        "/doctor/", request -> new Site.Reply(404, "application/json", "{}")),
                "-Dcukesight.device.android.appium-url=" + dead.replace("//", "//me:hunter2@"),
                "-Dcukesight.device.harmonyos.app=com.example.shop",
                "-Dcukesight.device.harmonyos.hdc=" + folder.resolve("hdc"))
            .exited(1);
    assertThat(doctor.output())
        .containsPattern("ok +browser: Chromium \\d+")
        .containsPattern("ok +device web: the web, 1280 by 720 points, showing 2 texts")
        .containsPattern("broken +model some-model: .*\\n.*\\n +Try: ")
        .containsPattern("broken +Appium: .*" + dead + ".*\\n.*\\n +Try: ")
        .containsPattern("broken +hdc: .*\\n.*\\n +Try: ")
        .doesNotContain("hunter2", "Exception");
  }
}
