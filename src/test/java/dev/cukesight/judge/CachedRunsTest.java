package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache under real steps. VerdictCacheTest has its files and modes. */
class CachedRunsTest {
  private static final String SHOP =
      """
      <div class=status-bar style='position:fixed;top:0;left:0;right:0;background:#eee'><span>%s</span></div>
      <h1 style='margin-top:40px'>Mug</h1><p>Price %s <p><input autofocus aria-label=Note> <span data-cukesight-mask>%s</span>
      <style>@keyframes s{to{rotate:360deg}}</style><div style='width:20px;height:20px;border-top:3px solid;animation:s 1s infinite'></div>
      <div role=status style='position:fixed;bottom:20px;right:20px;padding:16px;color:#fff;background:%s'>Added</div>""";

  @TempDir Path folder;

  @Test
  void theKeyIgnoresTheClockTheCaretASpinnerAndAMaskAndNothingElse() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      List<Integer> calls = new ArrayList<>();
      for (String page :
          List.of(
              SHOP.formatted("9:41", "$24", "A-1", "#2e7d32"),
              SHOP.formatted("10:02", "$24", "B-2077", "#2e7d32"),
              SHOP.formatted("9:41", "$28", "A-1", "#2e7d32"),
              SHOP.formatted("9:41", "$24", "A-1", "#c62828"))) {
        new Rig()
            .in(folder)
            .withModel(endpoint.url())
            .on(page, "the offer looks tempting")
            .passed();
        calls.add(endpoint.requests.size());
      }

      assertThat(calls).containsExactly(1, 1, 2, 3);
    }
  }

  @Test
  void aToastThatOutlivesOnlyTheFasterRunCostsNoCall() {
    String page =
        Pages.TOASTS
            + Pages.toastButton("Save", "Saved", Pages.GREEN, 2000)
            + "<button>Next</button>";
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Rig rig = new Rig().with("timeout", "10s").in(folder).withModel(endpoint.url());
      rig.on(
              page,
              "I click \"Save\"",
              "I wait 2 seconds",
              "I click \"Next\"",
              "the notes look tidy")
          .passed();
      Rig.Result faster =
          rig.on(page, "I click \"Save\"", "I click \"Next\"", "the notes look tidy").passed();

      assertThat(endpoint.requests).hasSize(1);
      assertThat(faster.notes()).contains("Passed, by the cache");
    }
  }

  @Test
  void measurementVetoesACachedPassToo() {
    String claim = "the screen shows a green success toast";
    try (Endpoint endpoint = Endpoint.passing(each -> true)) {
      new Rig()
          .in(folder)
          .withModel(endpoint.url())
          .tagged("@trust-model")
          .on("<h1>Quiet</h1>", claim)
          .passed();
      new Rig()
          .in(folder)
          .with("cache.mode", "offline")
          .withModel(endpoint.url())
          .on("<h1>Quiet</h1>", claim)
          .endedAt(claim, UNDECIDED, "Measurement says no", "To ask again, delete " + folder);
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @Test
  void whatIsMaskedIsInNoPromptPictureMessageCacheOrRecording() throws IOException {
    String page =
        "<p>Balance <b class=balance style='font-size:30px'>9,876.54</b> <label>IBAN <input id=iban size=30></label>"
            + "<button onclick='b.after(` sent`)' id=b>Send</button>";
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Rig.Result result =
          new Rig()
              .in(folder)
              .with("recordings", folder.resolve("recordings").toString())
              .with("mask", ".balance, #iban")
              .withModel(endpoint.url())
              .on(
                  page,
                  "I start recording \"transfer\"",
                  "I click \"Send\"",
                  "I stop recording",
                  "I type \"DE44500105175407\" into \"IBAN\"",
                  "the form looks tidy",
                  "Then the \"IBAN\" field has the value \"DE44500105175407\"",
                  "Then the \"Balance\" is \"0\"");

      assertThat(result.lastStep()).contains("Balance");
      List<String> written =
          new ArrayList<>(
              List.of(result.message(), result.notes(), endpoint.requests.get(0).text()));
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".json")).toList()) {
          written.add(Files.readString(file));
        }
      }
      assertThat(written)
          .hasSize(5)
          .noneMatch(text -> text.contains("9,876") || text.contains("DE445"));
      assertThat(
              List.of(
                  new Screenshot(endpoint.requests.get(0).images().get(0), 1),
                  result.shotsOfStep(0).get(0).screenshot()))
          .allMatch(
              screenshot ->
                  Stream.of(screenshot.pixels(new Box(75, 20, 100, 24)))
                      .flatMapToInt(IntStream::of)
                      .allMatch(rgb -> rgb == 0xff000000));
    }
  }

  @Test
  void aMaskThatIsNoSelectorStopsTheStepBeforeAnyPicture() {
    Rig.Result result = new Rig().with("mask", ".balance, 12").on("<p class=balance>9,876.54");

    assertThat(result.message()).contains("Undecided:", "cukesight.mask");
    assertThat(result.shotsOfStep(0)).isEmpty();
  }
}
