package dev.cukesight.device.harmony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a real HarmonyOS phone does that a first run would meet. */
class HarmonyFirstRunTest {
  private static final String LOOK = "I should see \"Welcome\"";

  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  @Test
  void aDarkScreenIsWokenAndKeptOnForTheScenarioAlone() {
    hdc.screenIsOn = false;

    hdc.rig().run(scenario -> assertThat(hdc.staysAwake).isTrue(), LOOK).passed();
    assertThat(hdc.staysAwake).isFalse();

    hdc.answers.put("bm clean", "error");
    hdc.rig().run(LOOK).endedAt(LOOK, Outcome.UNDECIDED);
    assertThat(hdc.staysAwake).isFalse();
  }

  @Test
  void aStartThatOutlastsTheTimeoutIsNoCrashAndNothingIsAbsentMeanwhile() {
    hdc.startsIn = Duration.ofSeconds(2);
    String absent = "I should not see \"Welcome\"";

    hdc.rig().with("timeout", "1s").run(absent).endedAt(absent, Outcome.FAILED, "Welcome");
  }

  @Test
  void theAppsStateComesFromTheServiceWhereAaNoLongerDumps() {
    hdc.hasAaDump = false;
    hdc.rig().run(LOOK).passed();

    hdc.answers.put("hidumper -s Ability", "error: failed to dump state.");
    hdc.rig().run(LOOK).endedAt(LOOK, Outcome.UNDECIDED, "whether com.example.shop is running");
  }

  @Test
  void aTextThatThePinyinKeyboardConvertsIsPasted() {
    ScriptedComponent name = ScriptedComponent.field("Name", 60);
    hdc.display = ScriptedComponent.showing(name);
    hdc.inputMethod = keys -> keys.replace("mei ", "梅");

    hdc.rig().run("I type \"mei 7\" into \"Name\"").passed();

    assertThat(name.get("text")).isEqualTo("mei 7");
  }

  @Test
  void lettersThatTheKeyboardHoldsBackAreNotTheAppsFault() {
    hdc.display = ScriptedComponent.showing(ScriptedComponent.field("Name", 60));
    hdc.inputMethod = keys -> "";
    String step = "I type \"mei\" into \"Name\"";

    hdc.rig().run(step).endedAt(step, Outcome.UNDECIDED, "keyboard to English");
  }
}
