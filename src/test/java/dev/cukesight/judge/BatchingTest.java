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
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchingTest {
  private static final String PAGE =
      "<h1>Thanks</h1><button onclick='this.after(` More`)'>Next</button>";

  @Test
  void sixClaimsAreOneRequestWithOneImage() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Rig.Result result =
          new Rig()
              .withModel(endpoint.url())
              .on(
                  PAGE,
                  "the screen shows a title",
                  "the title is large",
                  "I see \"Thanks\"",
                  "the screen shows:\na button\nspace",
                  "the layout is tidy",
                  "the title is dark")
              .passed();

      assertThat(endpoint.requests).hasSize(1);
      Endpoint.Request request = endpoint.requests.get(0);
      assertThat(request.images()).hasSize(1);
      assertThat(request.claims())
          .hasSize(9)
          .startsWith("the screen shows a title", "the title is large");
      assertThat(request.claims().subList(6, 9)).allMatch(Endpoint::isControl);
      assertThat(result.notes())
          .contains("the layout is tidy\nSeen: looked at <the layout is tidy>");
      assertThat(IntStream.rangeClosed(1, 6))
          .allMatch(step -> result.shotsOfStep(step).size() == 1);
    }
  }

  @Test
  void anActionInBetweenMakesItTwo() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .on(
              PAGE,
              "one holds",
              "two holds",
              "three holds",
              "I click \"Next\"",
              "four holds",
              "five holds",
              "six holds")
          .passed();

      assertThat(endpoint.requests)
          .extracting(request -> request.claims().get(0))
          .containsExactly("one holds", "four holds");
      assertThat(endpoint.requests.get(1).text()).contains("click \\\"Next\\\"");
    }
  }

  @Test
  void aCheckThatIsWaitingForANewStateSplitsTheBatch() {
    AtomicBoolean asked = new AtomicBoolean();
    String status =
        Rig.SITE.serve(
            "/status",
            request -> new Site.Reply(200, "text/plain", asked.get() ? "Shipped" : "Packing"));
    String page =
        "<p id=p>Packing</p><script>setInterval(async () => p.textContent = await (await fetch('"
            + status
            + "')).text(), 300)</script>";
    try (Endpoint endpoint =
        Endpoint.passing(
            claim -> {
              asked.set(true);
              return true;
            })) {
      new Rig()
          .with("timeout", "10s")
          .withModel(endpoint.url())
          .on(page, "it is being packed", "I see \"Shipped\"", "it is on its way")
          .passed();

      assertThat(endpoint.requests).hasSize(2);
    }
  }

  @Test
  void eachLineHasItsOwnVerdict() {
    try (Endpoint endpoint = Endpoint.passing(claim -> !claim.contains("two"))) {
      new Rig()
          .withModel(endpoint.url())
          .on(PAGE, "one holds", "two holds", "three holds")
          .endedAt("two holds", FAILED, "looked at <two holds>");
    }
  }

  @Test
  void anEndpointThatSaysYesToEverythingTurnsNothingGreen() {
    try (Endpoint endpoint = new Endpoint(request -> Endpoint.verdicts(request, claim -> true))) {
      String measurablyTrue = "the screen shows a \"Next\" button";
      new Rig()
          .withModel(endpoint.url())
          .tagged("@trust-model")
          .on(PAGE, measurablyTrue)
          .endedAt(measurablyTrue, UNDECIDED, "control claim");
    }
  }

  @Test
  void theSameScreenGivesTheSameRequest() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Stream.of(PAGE, PAGE, PAGE + "<p>Other</p>")
          .forEach(page -> new Rig().withModel(endpoint.url()).on(page, "it is tidy").passed());

      assertThat(endpoint.requests.get(1).body()).isEqualTo(endpoint.requests.get(0).body());
      assertThat(endpoint.requests.get(2).claims()).isNotEqualTo(endpoint.requests.get(0).claims());
    }
  }

  @Test
  void measurementVetoesAPassUnlessTheModelIsTrusted() {
    String claim = "the screen shows a green success toast";
    try (Endpoint endpoint = Endpoint.passing(each -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .on(PAGE, claim)
          .endedAt(claim, UNDECIDED, "the model says yes", "Measurement says no");
      assertThat(
              new Rig()
                  .withModel(endpoint.url())
                  .tagged("@trust-model")
                  .on(PAGE, claim)
                  .passed()
                  .notes())
          .contains("@trust-model");
    }
  }

  @Test
  void canAskOnlyWhatMeasurementCouldNotDecide() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .with("model.ask", "unmeasured")
          .with("model.controls", "1")
          .on(PAGE, "the screen shows a \"Next\" button", "it is tidy")
          .passed();

      assertThat(endpoint.requests.get(0).claims()).hasSize(3).startsWith("it is tidy");
    }
  }

  @Test
  void theModelIsShownAToastThatHasGone() {
    String page =
        Pages.TOASTS
            + Pages.toastButton("Save", "Saved", Pages.GREEN, 900)
            + "<script>onclick = () => setTimeout(() => document.body.append('Done'), 1500)</script>";
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .with("timeout", "10s")
          .withModel(endpoint.url())
          .on(page, "I click \"Save\"", "I see \"Done\"", "a friendly toast appeared")
          .passed();

      assertThat(endpoint.requests.get(0).images()).hasSize(2);
      assertThat(endpoint.requests.get(0).text()).contains("EARLIER").doesNotContain("Saved");
    }
  }

  @Test
  void aClaimAboutThePageIsShownTheWholePage() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .on(PAGE + "<p style='margin-top:2000px'>End</p>", "the page shows no error")
          .passed();

      List<Box> sent =
          endpoint.requests.get(0).images().stream()
              .map(png -> new Screenshot(png, 1).box())
              .toList();
      assertThat(sent).hasSize(3).allMatch(box -> box.width() == 1280 && box.height() <= 1568);
      assertThat(sent.get(1).height() + sent.get(2).height()).isGreaterThan(2000);
    }
  }

  @Test
  void passwordsAndSecretsReachNeitherTheModelNorTheReport() {
    String page = "<label>Token <input></label> <label>Password <input type=password></label>";
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Rig.Result result =
          new Rig()
              .withModel(endpoint.url())
              .withVariable("TOKEN", "tok-4711")
              .on(
                  page,
                  "I type \"${secret:TOKEN}\" into \"Token\"",
                  "the \"Token\" field has the value \"${secret:TOKEN}\"",
                  "I type \"hunter2\" into \"Password\"",
                  "it is tidy",
                  "I see \"tok\"");

      result.endedAt("I see \"tok\"", FAILED);
      assertThat(endpoint.requests.get(0).body() + result.notes() + result.message())
          .doesNotContain("tok-4711", "hunter2");
      Screenshot sent = new Screenshot(endpoint.requests.get(0).images().get(0), 1);
      assertThat(new ColourHistogram(sent, new Box(70, 12, 100, 12)).is(Colour.BLACK))
          .isEqualTo(Truth.TRUE);
    }
  }
}
