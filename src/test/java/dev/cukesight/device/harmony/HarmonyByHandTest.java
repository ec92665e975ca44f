package dev.cukesight.device.harmony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.studio.Hand;
import dev.cukesight.studio.Naming;
import dev.cukesight.support.phone.Captures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Recording by hand, on a scripted hdc and on played-back captures. */
class HarmonyByHandTest {
  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  @Test
  void aCheckPickedOnTheMirrorIsSaved(@TempDir Path folder) throws IOException {
    try (Hand hand = Hand.on(hdc.rig(), folder, "")) {
      hand.check("Welcome");
      hand.save();
    }
    assertThat(Files.readString(folder.resolve("journey.feature")))
        .contains("Given I am on HarmonyOS", "Then I should see \"Welcome\"");
  }

  @Test
  @EnabledIfSystemProperty(named = "naming", matches = "true")
  void mostCapturedControlsGetASentence() throws IOException {
    Path captures = Captures.at("harmony");
    Naming naming = new Naming();
    for (String name :
        List.of(
            "login",
            "login-keyboard",
            "recorder-permission",
            "uitest-sample",
            "car-app-drawer",
            "meeting-1-consent",
            "meeting-2-confirm")) {
      Path photo = captures.resolve(name + ".jpg");
      hdc.density = Files.exists(photo) ? 3.125 : 3.5;
      hdc.display = Ui.read(captures.resolve(name + ".json"));
      hdc.photo =
          Optional.of(Files.exists(photo) ? Files.readAllBytes(photo) : hdc.display.painted());
      naming.add(hdc.rig(), "I open the app");
    }
    assertThat(naming.report("harmonyos")).isGreaterThan(.7);
  }
}
