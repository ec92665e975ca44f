package dev.cukesight.device.harmony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.studio.ControlNamingSurvey;
import dev.cukesight.studio.StudioClient;
import dev.cukesight.support.phone.PhoneCaptures;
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
    try (StudioClient client = StudioClient.on(hdc.rig(), folder, "")) {
      client.check("Welcome");
      client.save();
    }
    assertThat(Files.readString(folder.resolve("journey.feature")))
        .contains("Given I am on HarmonyOS", "Then I should see \"Welcome\"");
  }

  @Test
  @EnabledIfSystemProperty(named = "naming", matches = "true")
  void mostCapturedControlsGetASentence() throws IOException {
    Path captures = PhoneCaptures.at("harmony");
    ControlNamingSurvey survey = new ControlNamingSurvey();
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
      hdc.display = ScriptedComponent.read(captures.resolve(name + ".json"));
      hdc.photo =
          Optional.of(Files.exists(photo) ? Files.readAllBytes(photo) : hdc.display.painted());
      survey.add(hdc.rig(), "I open the app");
    }
    assertThat(survey.report("harmonyos")).isGreaterThan(.7);
  }
}
