package dev.cukesight.device.harmony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.phone.PhoneCaptures;
import dev.cukesight.vision.TextPaintCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sentences on played-back captures. One without a screenshot is painted from its tree. */
@Tag("slow")
class HarmonyCapturesTest {

  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  private void play(String capture, double density) throws IOException {
    hdc.density = density;
    hdc.display = ScriptedComponent.read(PhoneCaptures.at("harmony/" + capture + ".json"));
    Path photo = PhoneCaptures.at("harmony/" + capture + ".jpg");
    hdc.photo =
        Optional.of(Files.exists(photo) ? Files.readAllBytes(photo) : hdc.display.painted());
  }

  @Test
  void login() throws IOException {
    play("login", 3.5);
    hdc.ends(
        Outcome.PASSED,
        "the \"账号\" field should be empty",
        "I type \"li\" into \"账号\"",
        "在“密码”中输入“p4ss”",
        "I tap \"登录\"");
    assertThat(hdc.sent("uitest uiInput"))
        .containsExactly(
            "click 672 1249", "text li", "click 672 1433", "text p4ss", "click 672 1924");
  }

  @Test
  void keyboard() throws IOException {
    play("login-keyboard", 3.5);
    hdc.ends(Outcome.UNDECIDED, "the screen should not show \"自由手写\"", "I should not see \"注册账号\"");
    assertThat(hdc.sent("uitest uiInput")).containsOnly("keyEvent Back");
  }

  @Test
  void permission() throws IOException {
    play("recorder-permission", 3.5);
    hdc.ends(
        Outcome.FAILED, "I should see \"用于录制音频\" in the dialog", "I tap \"禁止\"", "I tap \"没有录音\"");
    assertThat(hdc.sent("uitest uiInput")).containsExactly("click 377 2548");
  }

  @Test
  void consent() throws IOException {
    play("meeting-2-confirm", 3.125);
    hdc.ends(Outcome.UNDECIDED, "I tap \"同意\" in the dialog", "I should not see \"我已阅读并同意\"");
    assertThat(hdc.sent("uitest uiInput")).containsExactly("click 1357 1475");
  }

  @Test
  void drawer() throws IOException {
    play("car-app-drawer", 3.125);
    hdc.ends(
        Outcome.FAILED, "the screen should not show \"我的订单\"", "I tap \"浏览历史\"", "I tap \"特惠加油\"");
    hdc.ends(Outcome.FAILED, "I tap \"全部订单\"");
    assertThat(hdc.sent("uitest uiInput click")).containsExactly("330 1710");
  }

  @Test
  void widgets() throws IOException {
    play("uitest-sample", 3.25);
    // An incomplete list comes before the switches, and a capture cannot be scrolled.
    hdc.ends(
        Outcome.UNDECIDED, "I tap the \"ButtonTest1\" button", "the second switch should be on");
    assertThat(hdc.sent("uitest uiInput click")).containsExactly("397 1348");
    try (Device phone = hdc.open()) {
      assertThat(phone.readScreen().elements())
          .filteredOn(e -> e.is(Trait.SWITCH))
          .extracting(e -> e.is(Trait.SELECTED))
          .containsExactly(false, true);
    }
  }

  /** It leaves the boxes drawn on each screenshot in target/, to be looked at. */
  @ParameterizedTest
  @ValueSource(strings = {"car-app-drawer", "meeting-1-consent", "meeting-2-confirm"})
  void aRealScreenshotAgreesWithItsTree(String capture) throws IOException {
    play(capture, 3.125);
    try (Device phone = hdc.open()) {
      List<Element> inFront =
          phone.readScreen().elements().stream()
              .filter(
                  e -> !e.is(Trait.BLOCKED) && !e.is(Trait.COVERED) && !e.is(Trait.SCROLLED_AWAY))
              .toList();
      Screenshot screenshot = phone.screenshot();
      Files.write(
          Path.of("target", capture + "-boxes.png"),
          screenshot
              .unreduced()
              .numbered(
                  inFront.stream()
                      .filter(e -> e.role() == Role.TEXT || e.role().isControl())
                      .map(e -> e.box().grown(-4))
                      .toList())
              .png());

      assertThat(inFront)
          .filteredOn(e -> e.role() == Role.TEXT)
          .hasSizeGreaterThan(2)
          .allMatch(run -> TextPaintCheck.isSomewhereIn(screenshot, run.box()) == Truth.TRUE);
    }
  }
}
