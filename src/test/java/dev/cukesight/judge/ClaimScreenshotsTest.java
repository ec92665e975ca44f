package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.vision.ColourHistogram;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which screenshots a model is shown for a claim, and when they are taken. */
class ClaimScreenshotsTest {
  private static final String BUY =
      "<button style='margin-top:2000px;background:green;color:#fff;border:0;padding:9px'>Buy</button>";

  /** The same holds where only a box inside the page scrolls. */
  @ParameterizedTest
  @ValueSource(strings = {"%s", "<div style='height:600px;overflow:auto'>%s</div>"})
  void whatIsBelowTheFoldIsOnThePageAndNotOnTheScreen(String shell) {
    new Rig()
        .expect(
            shell.formatted("<h1>Mug</h1>" + BUY),
            """
            FAILED the screen shows a green "Buy" button
            PASSED the page shows a green "Buy" button
            FAILED the page shows a red "Buy" button
            FAILED the page shows no green button
            PASSED the screen shows no green button""");
  }

  @Test
  void aPageTooLongToPictureIsRefusedUnasked() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .on("<h1>Log</h1><p style='margin-top:20000px'>End", "the page shows nothing alarming")
          .endedAt("the page shows nothing alarming", UNDECIDED, "the limit is 12000");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  @Test
  void aBriefToastIsJudgedByASlowModelAndItsFrameIsInTheReport() {
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              Thread.sleep(3000);
              boolean sawGreen =
                  request.images().stream()
                      .anyMatch(png -> isGreenAtTheTopRight(new Screenshot(png, 1)));
              return Endpoint.verdicts(request, claim -> sawGreen && !Endpoint.isControl(claim));
            })) {
      Rig.Result result =
          new Rig()
              .withModel(endpoint.url())
              .on(
                  Pages.TOASTS + Pages.toastButton("Save", "Saved", Pages.GREEN, 600),
                  "I click \"Save\"",
                  "the screen shows a green success toast")
              .passed();

      assertThat(isGreenAtTheTopRight(result.shotsOfStep(2).get(0).screenshot())).isTrue();
    }
  }

  @Test
  void aClaimAboutTheDialogIsShownTheDialogAndLargePicturesAreScaled() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .with("model.image-size", "640")
          .on(
              "<dialog id=d style='width:300px;height:100px;padding:0;border:0'>Sure? <button>Yes</button></dialog><script>d.showModal()</script>",
              "the dialog shows a short and polite question",
              "I press Tab",
              "the layout looks calm")
          .passed();

      assertThat(endpoint.requests)
          .extracting(request -> new Screenshot(request.images().get(0), 1).box())
          .containsExactly(
              new Box(0, 0, 316, 116 + Screenshot.CODE_STRIP_HEIGHT),
              new Box(0, 0, 640, 360 + Screenshot.CODE_STRIP_HEIGHT));
    }
  }

  @Test
  void aTimedClaimIsAskedAgainOnlyWhenTheScreenHasChanged() {
    AtomicBoolean done = new AtomicBoolean();
    String page = pageThatTurnsGreenWhen(done);
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              done.set(true);
              return byItsColour(request);
            })) {
      new Rig()
          .withModel(endpoint.url())
          .on(page, "Then the job looks finished within 20 seconds")
          .passed();
      assertThat(endpoint.requests).hasSize(2);

      String never = "Then eventually the job looks finished";
      new Rig()
          .with("timeout", "2s")
          .withModel(endpoint.url())
          .on(pageThatTurnsGreenWhen(new AtomicBoolean()), never)
          .endedAt(never, FAILED);
      assertThat(endpoint.requests).hasSize(3);
    }
  }

  @Test
  void aSlowModelDoesNotLengthenTheTime() {
    AtomicBoolean done = new AtomicBoolean();
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              Thread.sleep(2000);
              done.set(true);
              Thread.sleep(400);
              return byItsColour(request);
            })) {
      String claim = "Then the job looks finished within 1 second";
      new Rig()
          .withModel(endpoint.url())
          .on(pageThatTurnsGreenWhen(done), claim)
          .endedAt(claim, FAILED);
    }
  }

  @Test
  void aMeasuredClaimHasTheTimeThatItNames() {
    new Rig()
        .on(
            "<button id=b style='background:#c62828;color:#fff;border:0;padding:9px'>Sync</button><script>setTimeout(() => b.style.background = 'green', 2200)</script>",
            "Then the \"Sync\" button is green within 20 seconds")
        .passed();
  }

  private static String pageThatTurnsGreenWhen(AtomicBoolean done) {
    String colour =
        Rig.SITE.serve(
            "/colour" + UUID.randomUUID(),
            request -> new Site.Reply(200, "text/plain", done.get() ? "green" : "white"));
    return "<h1>Job</h1><script>setInterval(async () => document.body.style.background = await (await fetch('%s')).text(), 200)</script>"
        .formatted(colour);
  }

  private static Site.Reply byItsColour(Endpoint.Request request) {
    boolean green = isGreenAtTheTopRight(new Screenshot(request.images().get(0), 1));
    return Endpoint.verdicts(request, claim -> green && !Endpoint.isControl(claim));
  }

  private static boolean isGreenAtTheTopRight(Screenshot screenshot) {
    return new ColourHistogram(screenshot, new Box(1246, 24, 10, 10)).is(Colour.GREEN)
        == Truth.TRUE;
  }
}
