package dev.cukesight.replay;

import static dev.cukesight.replay.AndroidAndIosPages.REPLAY;
import static dev.cukesight.replay.AndroidAndIosPages.button;
import static dev.cukesight.replay.AndroidAndIosPages.overlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The endpoint is scripted, so these show the protocol and no accuracy. */
class SavedRoutesTest {
  private static final String FIRST_IS_THE_SAME =
      "{\"reason\":\"It helps.\",\"answer\":\"same\",\"control\":1}";
  @TempDir Path folder;
  private AndroidAndIosPages pages;
  private Path route;

  @BeforeEach
  void record() {
    pages = new AndroidAndIosPages(folder, button("Help", "Ask us"), button("Support", "Ask us"));
    route = folder.resolve("script/routes/ios.json");
    pages
        .run(new Rig(), "I am on Android", "I start recording \"script\"", "I tap \"Help\"")
        .passed();
  }

  @Test
  void theSecondReplayCallsNoModelAndAStaleRouteIsAdaptedAgain() throws IOException {
    try (Endpoint endpoint = Endpoint.saying(FIRST_IS_THE_SAME)) {
      pages.run(new Rig().withModel(endpoint.url()), REPLAY).passed();
      assertThat(pages.run(new Rig().withModel(endpoint.url()), REPLAY).passed().notes())
          .contains("Decided by the saved route: the model \"scripted\" had decided: It helps.");
      assertThat(endpoint.requests).hasSize(1);

      pages
          .withIos(button("Questions", "Ask us"))
          .run(new Rig().withModel(endpoint.url()), REPLAY)
          .passed();
      assertThat(endpoint.requests).hasSize(2);
      assertThat(Files.readString(route)).contains("Questions").doesNotContain("Support");
    }
  }

  @Test
  void aRouteIsSavedOnlyIfTheWholeScenarioPassesAndGetsPastNoBug() {
    try (Endpoint endpoint = Endpoint.saying(FIRST_IS_THE_SAME)) {
      pages
          .run(new Rig().withModel(endpoint.url()), REPLAY, "I see \"More\"")
          .endedAt("I see \"More\"", Outcome.FAILED);
      assertThat(route).doesNotExist();
      pages.run(new Rig().withModel(endpoint.url()), REPLAY).passed();
    }
    pages
        .withIos(button("Support", "Old note"))
        .run(new Rig(), REPLAY)
        .endedAt(REPLAY, Outcome.FAILED, "it changed nothing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"{\"formatVersion\": 2}|format version 2", "{\"formatVer|damaged"})
  void anUnreadableRouteIsNamedAndLeftAlone(String content, String cause) throws IOException {
    Files.createDirectories(route.getParent());
    Files.writeString(route, content);

    assertThat(
            pages
                .withIos(pages.android() + overlay("We use cookies", "Accept"))
                .run(new Rig(), REPLAY)
                .passed()
                .notes())
        .contains("was not followed", cause, "1 inserted");
    assertThat(route).hasContent(content);
  }
}
