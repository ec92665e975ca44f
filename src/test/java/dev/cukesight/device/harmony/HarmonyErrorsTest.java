package dev.cukesight.device.harmony;

import static dev.cukesight.device.harmony.ScriptedHdc.APP;
import static dev.cukesight.device.harmony.ScriptedHdc.ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong between this machine and a scripted HarmonyOS phone. */
class HarmonyErrorsTest {
  private static final String LOOK = "I should see \"Welcome\"";

  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  @Test
  void saysHowToGetHdc() {
    hdc.rig("hdc", "no-such-hdc")
        .run(LOOK)
        .endedAt(
            LOOK, Outcome.UNDECIDED, "\"no-such-hdc\" cannot be run", "cukesight.device.NAME.hdc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hdc list          | [Empty]                                    | USB debugging
          hdc list          | 'A1\tUnauthorized'                         | allow debugging
          hdc list          | Connect server failed                      | hdc kill -r
          hdc list          | 'A1\r\n127.0.0.1:5555'                     | hdc lists A1, 127.0.0.1:5555
          bm dump           | error: failed to get information and the   | com.example.shop is not installed
          bm dump           | com.example.shop: {"hapModuleInfos": []}   | com.example.shop/EntryAbility
          bm clean          | error: failed to clean bundle data files.  | Could not clear the data
          aa start          | Error Code:10106102 The screen is locked   | remove its lock screen password
          uitest dumpLayout | DumpLayout failed:Get window nodes failed  | Get window nodes failed
          uitest screenCap  | ScreenCap failed: no pixelMap              | no pixelMap
          cat               | {"attributes": {}, "children": [{"attribu  | cut off
          cat               | {"attributes": {}, "children": [{}]}       | garbled
          cat               | {"attributes": {}, "children": []}         | no window
          """)
  void aFailureThatExitsWithZeroIsTold(String command, String answer, String told) {
    hdc.answers.put(command, answer);
    hdc.rig().run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, told);
  }

  @Test
  void anIdPicksOneOfSeveralPhones() {
    hdc.answers.put("hdc list", "A1\n" + ID);
    assertThat(
            HarmonyDevices.targets(
                hdc.rig().settings().device("harmonyos").connection().orElseThrow()))
        .containsExactly("A1", ID);
    hdc.rig("id", ID).run(LOOK).passed();
    hdc.rig("id", "B2").run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "\"B2\"", "hdc lists A1, " + ID);
  }

  @ParameterizedTest
  @ValueSource(strings = {"com.example.shop; aa dump", "-a", "shop.hap", "com.example.shop/$(aa)"})
  void whatIsNoBundleNameNeverReachesThePhone(String app) {
    hdc.rig("app", app).run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "is no bundle name");
    assertThat(hdc.commands).isEmpty();
  }

  @Test
  void aLayoutWithoutAnEndOfLevelsIsRefused() {
    String level = "{\"attributes\": {\"bounds\": \"[0,0][9,9]\"}, \"children\": [";
    hdc.answers.put("cat", level.repeat(190) + "]}".repeat(190));
    assertThat(hdc.open().readScreen().elements()).hasSizeGreaterThan(189);
    hdc.answers.put("cat", level.repeat(5000) + "]}".repeat(5000));
    hdc.rig().run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "more than 200 levels deep");
  }

  @Test
  void aCutOffPictureIsRefused() {
    hdc.photo = Optional.of(Arrays.copyOf(hdc.display.painted(), 200));
    hdc.rig().run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "cut off or empty");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"uitest uiInput click", "uitest uiInput text", "cat", "aa dump", "base64"})
  void aPhoneThatIsUnpluggedIsNoCrashAndNoPass(String command) {
    hdc.display = ScriptedComponent.showing(ScriptedComponent.field("Password", 60));
    hdc.unplugAt = command;
    String step = "I type \"tulip-77\" into \"Password\"";
    Rig.Result result =
        hdc.rig()
            .run(step)
            .endedAt(step, Outcome.UNDECIDED, "connection to the phone " + ID + " was lost");
    assertThat(result.message()).doesNotContain("tulip");
  }

  @Test
  void aRefusalToTypeDoesNotRepeatTheText() {
    hdc.display = ScriptedComponent.showing(ScriptedComponent.field("Code", 60));
    hdc.answers.put("uitest uiInput text", "cannot paste tulip-77");
    String step = "I type \"tulip-77\" into \"Code\"";
    assertThat(
            hdc.rig().run(step).endedAt(step, Outcome.UNDECIDED, "did not take the text").message())
        .doesNotContain("tulip");
  }

  @Test
  void aCommandThatHangsIsEnded(@TempDir Path folder) throws IOException {
    Path stuck = Files.writeString(folder.resolve("hdc"), "#!/bin/sh\nexec sleep 600\n");
    assertThat(stuck.toFile().setExecutable(true)).isTrue();
    assertThatThrownBy(new HdcCommandRunner(stuck.toString(), Duration.ofMillis(50))::targets)
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("hdc gave no answer");
  }

  @Test
  void aCrashFailsTheStepThatCausedIt() {
    hdc.display =
        ScriptedComponent.showing(
            ScriptedComponent.button("Pay", 20, 60)
                .tapped(
                    () -> {
                      hdc.state = "INITIAL";
                      hdc.display =
                          ScriptedComponent.showing(ScriptedComponent.text("Gallery", 20, 200));
                    }));
    hdc.rig()
        .run("I tap \"Pay\"", "I should not see \"Error\"")
        .endedAt("I tap \"Pay\"", Outcome.FAILED, APP, "has stopped");
  }

  @Test
  void anAppThatCrashesAsItStartsFails() {
    hdc.answers.put("aa start", "start ability successfully.");
    hdc.rig().with("timeout", "100ms").run(LOOK).endedAt(LOOK, Outcome.FAILED, "crashed");
  }

  @Test
  void onlyTheLocaleAndTimeZoneThatThePhoneHasAreAccepted() {
    hdc.rig()
        .with("locale", "zh-CN")
        .run(LOOK)
        .endedAt(LOOK, Outcome.UNDECIDED, "cannot set the locale", "does not tell");
    hdc.parameters.putAll(
        Map.of("persist.global.locale", "zh-Hans-CN", "persist.time.timezone", "Asia/Shanghai"));
    hdc.rig().with("locale", "zh-CN").with("time-zone", "Asia/Shanghai").run(LOOK).passed();
    hdc.rig().with("locale", "zh-TW").run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "has zh-Hans-CN");
    hdc.rig()
        .with("time-zone", "Europe/Oslo")
        .run(LOOK)
        .endedAt(LOOK, Outcome.UNDECIDED, "has Asia/Shanghai");
  }

  @Test
  void whatHdcCannotDoIsRefused() {
    String rotate = "I rotate the phone to landscape";
    hdc.rig().run(rotate).endedAt(rotate, Outcome.UNDECIDED, "cannot be rotated");
    hdc.rig("capabilities", "{\"autoGrantPermissions\": true}")
        .run(LOOK)
        .endedAt(LOOK, Outcome.UNDECIDED, "only Appium knows");
  }
}
