package dev.cukesight.find;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.TextPassage;
import dev.cukesight.support.Capture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A check and its negation never both pass, on seeded samples of a captured screen's own words. */
@Tag("slow")
class CheckNegationTest {
  private static final Path FOLDER = Path.of("src/test/resources/dev/cukesight/find/screens");
  private static final int PAIRS = 12;
  private static final List<String> FRAMES =
      List.of(
          "I [do not ]see A",
          "I [do not ]see A in the B row",
          "I [do not ]see A in the table",
          "I [do not ]see the A button",
          "the A link is [not ]shown",
          "the A button is [not ]enabled",
          "A is [not ]selected",
          "the A field is [not ]empty",
          "the A is [not ]B",
          "the first row does [not ]contain A",
          "the table is [not ]sorted by A",
          "A does [not ]come before B");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gitea-issues",
        "wagtail-pages",
        "shop-checkout",
        "shop-dialog",
        "orders",
        "team",
        "member-form",
        "switches"
      })
  void aCheckAndItsNegationNeverBothPass(String screen) throws IOException {
    List<String> texts =
        TextPassage.in(Capture.read(FOLDER.resolve(screen)).screen().elements()).stream()
            .map(TextPassage::text)
            .filter(text -> text.length() < 40 && !text.contains("\""))
            .distinct()
            .toList();
    Random random = new Random(screen.hashCode());
    int decided = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
      String frame =
          Pattern.compile("\\b[AB]\\b")
              .matcher(FRAMES.get(pair % FRAMES.size()))
              .replaceAll(
                  slot ->
                      Matcher.quoteReplacement(
                          '"' + texts.get(random.nextInt(texts.size())) + '"'));
      List<String> answers =
          List.of(
              CapturedScreensTest.answerOn(
                  screen, "Then " + frame.replaceFirst("\\[(do )?not ]", "")),
              CapturedScreensTest.answerOn(
                  screen, "Then " + frame.replaceFirst("\\[((do )?not )]", "$1")));
      assertThat(answers).as(frame).isNotEqualTo(List.of("passed", "passed"));
      decided += answers.contains("passed") ? 1 : 0;
    }
    assertThat(decided).as("pairs of which one passed").isGreaterThan(2);
  }
}
