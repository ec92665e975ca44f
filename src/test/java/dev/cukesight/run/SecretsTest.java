package dev.cukesight.run;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.secrets.Redactor;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Rig;
import dev.cukesight.vision.ColourHistogram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
  private static final String FORM =
      """
      <input id=k type=password aria-label=Key style='width:200px'>
      <button onclick='k.type = `text`'>Show</button>
      <button onclick='p.textContent = k.value.length + ` letters`'>Enter</button><p id=p></p>""";
  private static final Box FIELD = new Box(14, 13, 100, 10);

  @Test
  void aPasswordThatIsAnOrdinaryWordBreaksNoStep() {
    String page =
        "<label>Password <input type=password></label> <button onclick='p.textContent = `New password sent`'>Forgot password?</button><p id=p></p>";
    for (String typed : List.of("password", "${secret:WORD}")) {
      String absent = "I do not see \"" + typed + "\"";
      new Rig()
          .withVariable("WORD", "password")
          .on(
              page,
              "I type \"" + typed + "\" into \"Password\"",
              "I click \"Forgot password?\"",
              "I see \"New password sent\"",
              absent)
          .endedAt(absent, FAILED);
    }
  }

  @Test
  void aFieldThatIsUnmaskedIsBlackedOutThoughNoStepFilledIt() {
    Rig.Result result =
        new Rig().on(FORM + "<script>k.value = `hunter2`</script>", "I click \"Show\"").passed();

    assertThat(isBlack(result.shotsOfStep(0).get(0).screenshot(), FIELD)).isFalse();
    assertThat(isBlack(result.shotsOfStep(1).get(0).screenshot(), FIELD)).isTrue();
  }

  @Test
  void aNamedSecretIsFoundInPartsAndInAnotherCaseBeforeItIsUsed() {
    String absent = "I do not see \"tok-4711 blue\"";
    Rig.Result result =
        new Rig()
            .withVariable("KEY", "tok-4711  blue")
            .on(
                "<div style='font:20px/24px monospace'>T<b>OK-47</b>11 <i>BLUE</i><u> is yours</u></div>",
                "I see \"${secret:KEY} is yours\"",
                absent)
            .endedAt(absent, FAILED);

    Screenshot first = result.shotsOfStep(0).get(0).screenshot();
    assertThat(isBlack(first, new Box(10, 14, 78, 12))).isTrue();
    assertThat(isBlack(first, new Box(120, 14, 40, 12))).isTrue();
    assertThat(isBlack(first, new Box(190, 14, 60, 12))).isFalse();
    assertThat(result.notes() + result.message()).doesNotContainIgnoringCase("ok-47");
  }

  @Test
  void aModelDoesNotJudgeWhatWasBlackedOut() {
    String claim = "Then nothing gives away \"hunter2\" to a passer-by";
    try (Endpoint model = Endpoint.passing(any -> true)) {
      new Rig()
          .withModel(model.url())
          .on(FORM, "I type \"hunter2\" into \"Key\"", "I click \"Show\"", claim)
          .endedAt(claim, UNDECIDED, "cannot judge a claim about a password");
    }
  }

  @Test
  void aPlanIsSavedWithoutThePasswordAndServesAnother(@TempDir Path folder) throws IOException {
    String open = "I open \"" + Rig.SITE.page(FORM) + "\"";
    try (Endpoint model =
        new Endpoint(
            request ->
                request.text().contains("So far in this step")
                    ? Gestures.act(request, "click | button \"Enter\"")
                    : Gestures.begin(request, "type | field \"Key\" | hunter2"))) {
      new Rig()
          .in(folder)
          .withModel(model.url())
          .run(open, "When I get in with \"hunter2\"", "I see \"7 letters\"")
          .passed();
      assertThat(model.requests.get(1).text()).doesNotContain("hunter2");
    }
    try (Stream<Path> plans = Files.list(folder.resolve("cache/actions"))) {
      Path plan = plans.findFirst().orElseThrow();
      assertThat(plan.getFileName() + Files.readString(plan)).doesNotContain("hunter2");
    }
    new Rig()
        .in(folder)
        .run(open, "When I get in with \"swordfish\"", "I see \"9 letters\"")
        .passed();
  }

  @Test
  void aRecordingKeepsAnOrdinaryNamedSecretByItsName(@TempDir Path folder) throws IOException {
    String page = FORM + "<p>Try hush</p>";
    Rig rig =
        new Rig()
            .with("recordings", folder.toString())
            .with("device.ios.base-url", Rig.SITE.page(page))
            .withVariable("KEY", "hush");
    rig.on(
            page,
            "I start recording \"in\"",
            "I type \"${secret:KEY}\" into \"Key\"",
            "I see \"Try ${secret:KEY}\"")
        .passed();

    assertThat(Files.readString(folder.resolve("in/recording.json"))).doesNotContain("hush");
    rig.run("I replay recorded script \"in\" on iOS").passed();
  }

  @Test
  void anUnforeseenErrorAndItsCausesLoseTheirSecrets() {
    ScenarioSecrets secrets = new ScenarioSecrets(Map.of("KEY", "tok-4711"));
    secrets.registerReferencesIn("${secret:KEY}");
    RuntimeException error = new IllegalStateException("no", new IOException("GET /tok-4711"));

    assertThat(ExceptionUtils.getStackTrace(new Redactor(secrets).error(error)))
        .contains("IOException: GET /${secret:KEY}")
        .doesNotContain("tok-4711");
  }

  private static boolean isBlack(Screenshot screenshot, Box box) {
    return new ColourHistogram(screenshot, box).is(Colour.BLACK) == Truth.TRUE;
  }
}
