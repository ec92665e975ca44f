package dev.cukesight.replay;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One script is recorded on the shop's Android skin, and replayed from its file. Both phones are
 * emulated.
 */
@Tag("slow")
class ShopReplayTest {
  private static final String REPLAY = "I replay recorded script on iOS";

  @TempDir static Path recordings;

  @BeforeAll
  static void record() {
    run(
            new Rig(),
            "",
            "I am on Android",
            "I start recording \"cart\"",
            "I tap \"Allow\"",
            "I tap \"Speckled Mug\"",
            "I tap \"Add to cart\"",
            "I tap \"Cart\"",
            "I see \"Total $18.00\"",
            "I stop recording")
        .passed();
  }

  @BeforeEach
  void forgetTheRoutes() throws IOException {
    FileUtils.deleteDirectory(recordings.resolve("cart/routes").toFile());
  }

  @Test
  void skipsThePermissionPromptAndClosesTheAdvert() {
    assertThat(run(new Rig(), "", REPLAY).passed().notes())
        .contains(
            "Inserted: click \"Close\": Decided by Cukesight",
            "Skipped: click \"Allow\"",
            "on iOS (emulated): 3 matched, 1 skipped, 1 inserted");
  }

  /** The files are as those format versions wrote them, less their pictures. They never change. */
  @ParameterizedTest
  @CsvSource({
    "1, Decided by Cukesight",
    "2, Decided by the saved route",
    "3, Decided by the saved route"
  })
  void aRecordingAndRouteOfEachReleasedVersionReplay(
      String version, String decider, @TempDir Path own) throws IOException {
    FileUtils.copyDirectory(
        Path.of("src/test/resources/recordings/released", version).toFile(), own.toFile());
    try (DemoShop shop = new DemoShop(List.of())) {
      assertThat(
              onShop(new Rig(), shop)
                  .with("recordings", own.toString())
                  .run(REPLAY, "I see \"FC-100482\"")
                  .passed()
                  .notes())
          .contains("Inserted: click \"Profile\": " + decider);
    }
  }

  @Test
  void replaysTheOtherWayRound(@TempDir Path own) {
    try (DemoShop shop = new DemoShop(List.of())) {
      String notes =
          onShop(new Rig(), shop)
              .with("recordings", own.toString())
              .run(
                  "I am on iOS",
                  "I start recording",
                  "I tap \"Close\"",
                  "I tap \"Profile\"",
                  "I tap \"My orders\"",
                  "I replay recorded script on Android",
                  "I see \"FC-100482\"")
              .passed()
              .notes();

      assertThat(notes)
          .contains(
              "Inserted: click \"Don't allow\"",
              "Skipped: click \"Close\"",
              "Inserted: click \"Menu\"",
              "Skipped: click \"Profile\"");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ios-dead-add, FAILED, it changed nothing",
    "ios-no-add, UNDECIDED, is not on the screen",
    "ios-error-dialog, FAILED, Something went wrong",
    "ios-wrong-total, FAILED, Total $18.00"
  })
  void neverGetsPastABug(String bug, Outcome outcome, String reason) {
    run(new Rig(), bug, REPLAY).endedAt(REPLAY, outcome, reason);
  }

  @Test
  void followsTheModelAndSaysSo() {
    try (Endpoint endpoint = new Endpoint(ShopReplayTest::closeAdvertOrSkip)) {
      String notes = run(new Rig().withModel(endpoint.url()), "", REPLAY).passed().notes();

      assertThat(notes).contains("Decided by the model \"scripted\"", "1 skipped, 1 inserted");
      assertThat(endpoint.requests).hasSize(1).allMatch(request -> request.images().size() == 2);
      assertThat(endpoint.requests.get(0).text())
          .contains(
              "THE STEP: click \"Allow\"",
              "- click \"Speckled Mug\" (travels)",
              "- click \"Add to cart\" (commits)");
    }
  }

  @Test
  void aModelCannotSkipAMissingFunction() {
    try (Endpoint endpoint = new Endpoint(ShopReplayTest::closeAdvertOrSkip)) {
      run(new Rig().withModel(endpoint.url()), "ios-no-add", REPLAY)
          .endedAt(REPLAY, UNDECIDED, "Add to cart", "That was not followed");
    }
  }

  @Test
  void aModelsWordAloneDoesNotBlameTheApp() {
    try (Endpoint endpoint =
        Endpoint.saying("{\"reason\":\"It is missing.\",\"answer\":\"broken\",\"control\":0}")) {
      run(new Rig().withModel(endpoint.url()), "", REPLAY)
          .endedAt(REPLAY, UNDECIDED, "It is missing.");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yes",
        "{\"answer\":\"skip\"}",
        "{\"answer\":\"same\",\"control\":99}",
        "{\"answer\":\"insert\",\"control\":0}"
      })
  void aModelThatAlwaysSaysOneThingGetsNowhere(String reply) {
    try (Endpoint endpoint = Endpoint.saying(reply)) {
      run(new Rig().withModel(endpoint.url()), "", REPLAY)
          .endedAt(REPLAY, UNDECIDED, "Could not replay the step");
    }
  }

  @Test
  void anErrorIsNeverASkip() {
    run(new Rig().withModel(Site.deadUrl()), "", REPLAY)
        .endedAt(REPLAY, UNDECIDED, "gave no answer");
  }

  private static Site.Reply closeAdvertOrSkip(Endpoint.Request request) {
    Matcher close = Pattern.compile("(\\d+)\\. button \"Close\"").matcher(request.text());
    return Endpoint.completion(
        close.find()
            ? "{\"answer\":\"insert\",\"control\":" + close.group(1) + "}"
            : "{\"answer\":\"skip\"}",
        "stop");
  }

  private static Rig.Result run(Rig rig, String bug, String... steps) {
    try (DemoShop shop = new DemoShop(bug.isEmpty() ? List.of() : List.of(bug))) {
      return onShop(rig, shop).with("recordings", recordings.toString()).run(steps);
    }
  }

  private static Rig onShop(Rig rig, DemoShop shop) {
    return rig.with("timeout", "1500ms")
        .with("device.android.base-url", shop.url() + "/android/")
        .with("device.ios.base-url", shop.url() + "/ios/");
  }
}
