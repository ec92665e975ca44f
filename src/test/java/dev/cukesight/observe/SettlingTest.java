package dev.cukesight.observe;

import static dev.cukesight.evidence.Outcome.FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.vision.ColourHistogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold however quickly a step is through. */
class SettlingTest {
  @Test
  void anAbsenceWaitsOutTheQuietPeriodAfterAClickOfJavaGlue() {
    String late =
        "<button onclick=\"const t = setInterval(() => { clearInterval(t); this.after('Refused') }, 450)\">Pay</button>";
    String open = "I open \"" + Rig.SITE.page(late) + "\"";

    new Rig()
        .run(
            scenario -> {
              scenario.observer().beforeUserStep();
              scenario.driver(Page.class).click("button");
              scenario.performFromJava(Sentence.of("I do not see \"Refused\""));
            },
            open,
            "I wait")
        .endedAt("I wait", FAILED, "Refused");
  }

  @Test
  void anActionsPictureShowsWhatCameAfterItsFirstLook() {
    String slow =
        Rig.SITE.serve(
            "/settling",
            request -> {
              Thread.sleep(300);
              return new Site.Reply(200, "text/plain", "green");
            });

    Rig.Result result =
        new Rig()
            .with("timeout", "5s")
            .on(
                "<button onclick=\"fetch('%s').then(r => r.text()).then(c => document.body.style.background = c)\">Go</button>"
                    .formatted(slow),
                "I click \"Go\"")
            .passed();

    assertThat(
            new ColourHistogram(result.shotsOfStep(1).get(0).screenshot(), new Box(600, 400, 9, 9))
                .is(Colour.GREEN))
        .isEqualTo(Truth.TRUE);
  }

  @Test
  void aRequestOfAPageThatHasBeenLeftIsNotWaitedFor() {
    String unanswered =
        Rig.SITE.serve(
            "/unanswered",
            request -> {
              Thread.sleep(20_000);
              return new Site.Reply(200, "text/plain", "late");
            });
    String page =
        "<button onclick=\"fetch('%s'); setTimeout(() => location.reload(), 50)\">Save</button>";

    new Rig()
        .with("timeout", "3s")
        .run(
            scenario -> assertThat(scenario.observer().look().activity().isAtRest()).isTrue(),
            "I open \"" + Rig.SITE.page(page.formatted(unanswered)) + "\"",
            "I click \"Save\"")
        .passed();
  }

  /** Cached verdicts are keyed by pixels. The page has no viewport tag, so a phone zooms out. */
  @ParameterizedTest
  @ValueSource(strings = {"@desktop", "@mobile"})
  void theQuickScreenshotHasThePixelsOfPlaywrightsWithTheCaretHidden(String tag) {
    String page =
        Rig.SITE.serve(
            "/scrolled" + tag.substring(1),
            request ->
                new Site.Reply(
                    200,
                    "text/html",
                    "<!doctype html><p style='height:3000px;background:linear-gradient(red,blue)'></p><label>Note <input></label>"));

    new Rig()
        .with("timeout", "5s")
        .tagged(tag)
        .run(
            scenario -> {
              scenario.observer().waiter().awaitQuiet(); // A tap leaves a highlight for a moment.
              Screenshot ours = scenario.observer().frame().screenshot();
              assertThat(ours.fingerprint())
                  .isEqualTo(
                      new Screenshot(scenario.driver(Page.class).screenshot(), 1).fingerprint());
            },
            "I open \"" + page + "\"",
            "I type \"mug\" into \"Note\"")
        .passed();
  }

  @Test
  void aCheckLooksAfreshOnceJavaGlueHasChangedThePage() {
    String open = "I open \"" + Rig.SITE.page("<p>Saved</p><button>Next</button>") + "\"";
    new Rig()
        .run(
            scenario -> {
              scenario.performFromJava(Sentence.of("I click \"Next\""));
              scenario.driver(Page.class).evaluate("document.querySelector('p').remove()");
              scenario.performFromJava(Sentence.of("I see \"Saved\""));
            },
            open,
            "I wait")
        .endedAt("I wait", FAILED, "Saved");
  }

  @Test
  void thePressedLookOfATappedControlIsNotItsColour() {
    String claim = "Then the \"Pay\" button is blue";
    new Rig()
        .with("device", "android")
        .on(
            "<style>button{background:white;border:1px solid;padding:20px;-webkit-tap-highlight-color:#00f8} button:active{background:blue}</style><button>Pay</button>",
            "I tap \"Pay\"",
            claim)
        .endedAt(claim, FAILED);
  }
}
