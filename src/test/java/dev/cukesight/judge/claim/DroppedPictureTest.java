package dev.cukesight.judge.claim;

import static dev.cukesight.judge.claim.ScriptedJudge.scene;
import static dev.cukesight.judge.claim.ScriptedJudge.verdictsOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.Model;
import dev.cukesight.model.ModelFixtures;
import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.ControlCode;
import dev.cukesight.support.Endpoint;
import java.awt.Color;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The true control claim, which only a model that has seen the pictures gets right. */
class DroppedPictureTest {
  private static final String ABSENCE = "no error is shown";

  private final ScriptedJudge seeing = ScriptedJudge.passing("m", .9);
  @TempDir Path cache;

  @Test
  void noPassSurvivesTheLossOfAnyFirstPartsThatHoldAPicture() {
    PromptContext.EarlierFrame toast = new PromptContext.EarlierFrame("", Screenshot.blank(90));
    PromptContext context =
        new PromptContext("LEFT OVER: a box", Screenshot.blank(99), List.of(toast), List.of());
    assertThat(verdictsOn(seeing.judge(cache, "off"), context, ABSENCE).get(0).truth())
        .isEqualTo(Truth.TRUE);
    List<Prompt.Part> parts = seeing.prompts.get(0).parts();
    assertThat(parts.get(0)).isEqualTo(new Prompt.Text("The CURRENT picture:"));

    for (int lost = 2; lost < parts.size(); lost++) {
      ClaimVerdict verdict = verdictsOn(judge(losing(lost)), context, ABSENCE).get(0);

      assertThat(verdict.truth()).as("%d parts lost", lost).isEqualTo(Truth.UNKNOWN);
      assertThat(verdict.advice()).contains("OLLAMA_CONTEXT_LENGTH");
    }
    assertThat(cache).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "'The code reads CODE.', true, TRUE",
    "'It is 1234.', true, UNKNOWN",
    "'There is a four-digit code.', true, UNKNOWN",
    "'CODE', false, UNKNOWN"
  })
  void agreeingIsNotEnoughWithoutTheDigits(String evidence, boolean passed, Truth truth) {
    ScriptedJudge model =
        new ScriptedJudge(
            "m",
            claims ->
                ScriptedJudge.reply(claims, claim -> !Endpoint.isControl(claim), .9)
                    .replace("CODE\",\"passed\":true", evidence + "\",\"passed\":" + passed));

    assertThat(verdictsOn(judge(model), scene(1), ABSENCE).get(0).truth()).isEqualTo(truth);
  }

  @Test
  void theCodeIsInNoTextAndDiffersBetweenScreens() {
    IntStream.range(0, 20).forEach(at -> verdictsOn(judge(seeing), scene(at), ABSENCE));

    assertThat(seeing.prompts)
        .allSatisfy(
            prompt ->
                assertThat(prompt.parts().stream().filter(Prompt.Text.class::isInstance))
                    .noneMatch(text -> text.toString().contains(codeOf(prompt))));
    assertThat(seeing.prompts.stream().map(DroppedPictureTest::codeOf).distinct())
        .hasSizeGreaterThan(15);
  }

  @ParameterizedTest
  @CsvSource({
    "1280, 720, 1568",
    "400, 2000, 1568",
    "1568, 1568, 1568",
    "300, 20, 256",
    "9, 9, 256"
  })
  void thePictureKeepsToItsLimits(int width, int height, int limit) {
    Screenshot screen = Screenshot.ofDrawing(width, height, pen -> {});
    verdictsOn(judge(seeing, "model.image-size=" + limit), scene(screen), ABSENCE);

    Box sent = new Screenshot(firstPictureOf(seeing.prompts.get(0)).png(), 1).box();
    assertThat(List.of(sent.width(), sent.height())).allMatch(side -> side >= 64 && side <= limit);
    assertThat(codeOf(seeing.prompts.get(0))).hasSize(4);
  }

  @Test
  void theCodeCoversNoPixelOfTheScreen() {
    Screenshot screen =
        Screenshot.ofDrawing(
            300,
            200,
            pen -> {
              pen.setColor(Color.RED);
              pen.drawOval(0, 0, 299, 199);
            });
    verdictsOn(judge(seeing), scene(screen), ABSENCE);

    assertThat(firstPictureOf(seeing.prompts.get(0)).pixels(screen.box()))
        .isDeepEqualTo(screen.pixels(screen.box()));
  }

  @Test
  void withNoControlsThereIsNoCode() {
    Screenshot screen = Screenshot.blank(99);
    verdictsOn(judge(seeing, "model.controls=0"), scene(screen), ABSENCE);

    assertThat(firstPictureOf(seeing.prompts.get(0))).isSameAs(screen);
    assertThat(seeing.prompts.get(0).parts()).last().asString().contains("each of the 1 claims");
  }

  @Test
  void aVerdictGivenWithOtherRequestFieldsIsAskedAgain() {
    for (String effort : List.of("low", "low", "high")) {
      String body = "model.body={\"reasoning_effort\": \"" + effort + "\"}";
      verdictsOn(judge(seeing, body), scene(1), ABSENCE);
    }

    assertThat(seeing.prompts).hasSize(2);
  }

  private Model losing(int parts) {
    return new Model() {
      @Override
      public String name() {
        return "m";
      }

      @Override
      public String ask(Prompt prompt) {
        List<Prompt.Part> kept = prompt.parts().subList(parts, prompt.parts().size());
        return seeing.ask(new Prompt(prompt.instructions(), kept, prompt.schema()));
      }
    };
  }

  private ModelJudge judge(Model model) {
    return judge(model, "model.controls=2");
  }

  private ModelJudge judge(Model model, String line) {
    Settings settings = ModelFixtures.settings("http://localhost", "cache.dir=" + cache, line);
    return new ModelJudge(
        model,
        Optional.empty(),
        settings.model().orElseThrow(),
        new VerdictCache(settings.cache()));
  }

  private static Screenshot firstPictureOf(Prompt prompt) {
    return ((Prompt.Image) prompt.parts().get(1)).picture();
  }

  private static String codeOf(Prompt prompt) {
    return ControlCode.in(firstPictureOf(prompt).png()).orElseThrow();
  }
}
