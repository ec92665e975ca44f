package dev.cukesight.replay;

import static dev.cukesight.replay.AndroidAndIosPages.REPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import dev.cukesight.vision.Ocr;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replay on a canvas, with a scripted endpoint: these show the protocol and no accuracy. */
class PixelReplayTest {
  private static final int OUTLINE = 0xffd600d6;
  private static final String FORM =
      "<h1>Notes</h1><p>Shopping</p><p><label><input type=checkbox> Reminders</label>";
  private static final String AT_THE_SWITCH =
      "{\"reason\":\"It is beside its caption.\",\"answer\":\"same\",\"control\":0,\"point\":\"300,150\",\"label\":\"Reminders\"}";

  @TempDir Path recordings;

  @BeforeAll
  static void needsOcr() {
    assumeThat(Ocr.missing()).isEmpty();
  }

  @Test
  void theModelPointsAndComparesOnceAndTheRouteThenNeedsNone() {
    AndroidAndIosPages pages = new AndroidAndIosPages(recordings, FORM, canvas("green"));
    try (Endpoint endpoint = answering("Reminders", true)) {
      assertThat(
              pages
                  .replay(new Rig().withModel(endpoint.url()), "I check \"Reminders\"")
                  .passed()
                  .notes())
          .contains("Compared by its pictures");
    }

    assertThat(pages.run(new Rig(), REPLAY).passed().notes())
        .contains("Decided by the saved route");
    // The texts are as they were, so only the pixels tell that the switch is dead.
    pages.withIos(canvas("silver")).run(new Rig(), REPLAY).endedAt(REPLAY, Outcome.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource({
    "Reminders, false, It was looked at.",
    "Welcome, true, did not read a line of the picture"
  })
  void anotherOutcomeOrAModelThatCannotSeeIsUndecided(
      String outlined, boolean same, String reason) {
    try (Endpoint endpoint = answering(outlined, same)) {
      new AndroidAndIosPages(recordings, FORM, canvas("green"))
          .replay(new Rig().withModel(endpoint.url()), "I check \"Reminders\"")
          .endedAt(REPLAY, Outcome.UNDECIDED, reason);

      // A server drops the first pictures of a long request, so the first has the line to read.
      Endpoint.Request last = endpoint.requests.get(endpoint.requests.size() - 1);
      Screenshot first = new Screenshot(last.images().get(0), 1);
      assertThat(
              Stream.of(first.pixels(first.box()))
                  .flatMapToInt(IntStream::of)
                  .anyMatch(rgb -> rgb == OUTLINE))
          .isTrue();
      assertThat(last.text()).startsWith("TARGET");
    }
  }

  @Test
  void aCheckThatOcrCannotDecideIsConfirmedByTheModelForThatPictureAlone() {
    AndroidAndIosPages pages = new AndroidAndIosPages(recordings, FORM, canvas("green"));
    try (Endpoint endpoint = Endpoint.passing(claim -> false)) {
      pages
          .replay(new Rig().withModel(endpoint.url()), "I do not see \"Archive\"")
          .endedAt(REPLAY, Outcome.UNDECIDED, "canvas");
    }
    try (Endpoint endpoint = Endpoint.passing(claim -> claim.contains("Archive"))) {
      pages.replay(new Rig().withModel(endpoint.url()), "I do not see \"Archive\"").passed();
    }

    pages.run(new Rig(), REPLAY).passed();
    pages
        .withIos(canvas("green") + "<script>pen.fillRect(9, 300, 99, 9)</script>")
        .run(new Rig(), REPLAY)
        .endedAt(REPLAY, Outcome.UNDECIDED, "canvas");
  }

  private static Endpoint answering(String outlined, boolean same) {
    String judgement =
        "{\"outlined\":\"%s\",\"reason\":\"It was looked at.\",\"same\":%s}"
            .formatted(outlined, same);
    return new Endpoint(
        request ->
            Endpoint.completion(
                request.text().contains("THE JOURNEY") ? AT_THE_SWITCH : judgement, "stop"));
  }

  /** The form as a drawing, whose switch takes that colour at a tap. */
  private static String canvas(String switchedOn) {
    return """
        <canvas id=c width=390 height=800 style='position:fixed;left:0;top:0'></canvas>
        <script>const pen = c.getContext('2d'); pen.font = '22px sans-serif';
        ['Notes', 'Shopping', 'Reminders'].forEach((text, row) => pen.fillText(text, 20, 58 + 50 * row));
        const draw = (colour) => { pen.fillStyle = colour; pen.fillRect(275, 135, 50, 30) };
        draw('silver');
        c.onclick = (tap) => Math.hypot(tap.x - 300, tap.y - 150) < 20 && draw('%s')</script>"""
        .formatted(switchedOn);
  }
}
