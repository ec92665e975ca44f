package dev.cukesight.replay.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kind of a verdict decides whether a model may excuse it, so each case pins the kind. */
class EffectComparisonTest {
  private static final TextSnapshot BEFORE = page("Kettle;Teapot;Jug", false);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Kettle;Teapot;Jug;Saved        | Kettle;Teapot;Jug;Saved        | CONFIRMED
          Kettle;Teapot;Jug;Order #48213 | Kettle;Teapot;Jug;Order #48977 | CONFIRMED
          Kettle;Teapot;Jug;Log in       | Kettle;Teapot;Jug;Sign in      | CONFIRMED
          Kettle;Teapot;Jug;Total $18    | Kettle;Teapot;Jug;Total $19    | CONTRADICTED
          Teapot;Jug;Kettle              | Jug;Kettle;Teapot              | CONTRADICTED
          Kettle;Teapot;Jug;Saved        | Kettle;Teapot;Jug;Jug;Saved    | CONTRADICTED
          Kettle;Sent;Teapot;Jug         | Kettle;Teapot;Jug;Sent         | CONTRADICTED
          Kettle;Teapot;Jug;Saved        | Teapot;Jug;Saved               | DOUBTFUL
          Teapot;Jug;Saved               | Kettle;Teapot;Jug;Saved        | DOUBTFUL
          Kettle;Teapot;Jug;Saved        | Kettle;Teapot;Jug;Save failed  | DOUBTFUL
          Kettle;Teapot;Jug;Paid         | Kettle;Teapot;Jug;Refunded     | UNPROVEN
          Kettle;Teapot;Jug;Paid         | Kettle;Teapot;Jug;Paid in part | REWORDED
          """)
  void eachDifferenceHasItsKind(String recorded, String shown, EffectVerdict.Kind kind) {
    assertThat(verdict(page(recorded, false), page(shown, false)).kind()).isEqualTo(kind);
  }

  @Test
  void aContradictionListsNoTextsForAModelToExcuse() {
    assertThat(
            verdict(page("Kettle;Teapot;Jug;Saved", false), page("Kettle;Teapot;Jug;Saved", true)))
        .isEqualTo(
            EffectVerdict.contradicted(
                "\"Gift wrap\" was \"off\" in the recording, and is \"on\" here"));
  }

  private static EffectVerdict verdict(TextSnapshot recorded, TextSnapshot shown) {
    ReplayHistory history = new ReplayHistory(ZoneOffset.UTC);
    history.addRecorded(BEFORE);
    history.addShown(BEFORE);
    return new EffectComparison(
            RecordedControl.NONE,
            new ScreenChange(BEFORE, recorded),
            new ScreenChange(BEFORE, shown),
            history,
            false,
            true)
        .verdict(true);
  }

  private static TextSnapshot page(String texts, boolean giftWrap) {
    return new TextSnapshot(
        List.of(texts.split(";", -1)),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(InputValue.ofToggle("Gift wrap", giftWrap)),
        true,
        "",
        0,
        List.of());
  }
}
