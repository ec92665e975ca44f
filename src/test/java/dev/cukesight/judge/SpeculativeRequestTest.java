package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import dev.cukesight.vision.ColourHistogram;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The model may be asked during the quiet period, but a verdict is about the screen after it. */
class SpeculativeRequestTest {
  private static final String CLAIM = "Then the screen shows a cosy kitchen";

  /** The page cannot report a worker's timer. */
  private static final String UNFORESEEN =
      "<button onclick=\"worker.postMessage(0)\">Pay</button><script>const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(0), 450)']))); worker.onmessage = () => { document.body.style.background = 'red'; document.body.append('Refused') }</script>";

  private static Endpoint passingUnlessRed() {
    return new Endpoint(
        request ->
            Endpoint.verdicts(
                request,
                claim ->
                    !Endpoint.isControl(claim)
                        && new ColourHistogram(
                                    new Screenshot(request.images().get(0), 1),
                                    new Box(600, 400, 9, 9))
                                .is(Colour.RED)
                            != Truth.TRUE));
  }

  @Test
  void anEarlyAnswerDoesNotCountForAScreenThatHasChangedSince() {
    try (Endpoint endpoint = passingUnlessRed()) {
      new Rig()
          .withModel(endpoint.url())
          .on(UNFORESEEN, "I click \"Pay\"", CLAIM)
          .endedAt(CLAIM, FAILED);
    }
  }

  @Test
  void spendsNoBudgetOnAScreenThatMayYetChange() {
    try (Endpoint endpoint = passingUnlessRed()) {
      new Rig()
          .withModel(endpoint.url())
          .with("model.budget.calls", "1")
          .on(UNFORESEEN, "I click \"Pay\"", CLAIM)
          .endedAt(CLAIM, FAILED);
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"@desktop", "@mobile"})
  void asksOnceAboutAScreenThatStaysAsItIs(String tag) {
    try (Endpoint endpoint = passingUnlessRed()) {
      new Rig()
          .withModel(endpoint.url())
          .tagged(tag)
          .on("<button onclick=\"this.after('Paid')\">Pay</button>", "I click \"Pay\"", CLAIM)
          .passed();
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @Test
  void knowsWhatAPageHasPlanned() {
    new Rig()
        .run(
            scenario -> {
              Page page = scenario.driver(Page.class);
              Device device = scenario.observer().device();
              Function<String, Boolean> idleAfter =
                  script -> {
                    page.reload();
                    page.evaluate("() => { %s }".formatted(script));
                    return device.hasNoTimerDueWithin(Duration.ofMinutes(1));
                  };
              assertThat(
                      List.of(
                          "",
                          "setTimeout(() => {}, 600_000)",
                          "setInterval(() => {}, 600_000)",
                          "clearInterval(setInterval(() => {}, 1000))",
                          "clearTimeout(setTimeout(() => {}, 30_000))"))
                  .allMatch(idleAfter::apply);
              assertThat(
                      List.of(
                          "setTimeout(() => {}, 30_000)",
                          "setInterval(() => {}, 1000)",
                          "document.body.animate({opacity: [1, 0]}, 90_000)",
                          "document.body.append(document.createElement('video'))"))
                  .noneMatch(idleAfter::apply);
            },
            "I open \"" + Rig.SITE.page("<h1>Mugs</h1>") + "\"")
        .passed();
  }
}
