package dev.cukesight.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.judge.DecisionTable.Route;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.Instruction.CheckOrClaim;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionTableTest {
  private static final DecisionTable NO_MODEL = new DecisionTable(false, true, false);
  private static final DecisionTable MODEL = new DecisionTable(true, true, false);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # sentence                         | with no model   | with a model
          I see "Saved"                      | CHECK_ONLY      | CHECK_ONLY
          the "Save" button is disabled      | CHECK_ONLY      | CHECK_FIRST
          the "Save" button is shown         | CHECK_FIRST     | CHECK_FIRST
          the "Colour" field is bold         | CHECK_AND_CLAIM | CHECK_AND_CLAIM
          the "Save" button has a trash icon | CHECK_AND_CLAIM | CHECK_AND_CLAIM
          the screen shows a green toast     | CLAIM_ONLY      | CLAIM_ONLY
          the layout looks calm and tidy     | CLAIM_ONLY      | CLAIM_ONLY
          """)
  void aSentenceTakesItsRoute(String sentence, Route withNoModel, Route withAModel) {
    assertThat(NO_MODEL.routeOf(parse(sentence))).isEqualTo(withNoModel);
    assertThat(MODEL.routeOf(parse(sentence))).isEqualTo(withAModel);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # claim                            | more out of view | measured | the pass stands
          the "Save" button is shown         | false            | FALSE    | true
          the "Colour" field is bold         | false            | FALSE    | true
          "Price" is above "Total"           | false            | FALSE    | false
          "Price" is above "Total"           | false            | UNKNOWN  | true
          the "Save" button has a trash icon | false            | UNKNOWN  | false
          the "Save" button has a trash icon | false            | TRUE     | true
          I see 3 buttons on the screen      | false            | UNKNOWN  | true
          I see 3 buttons on the screen      | true             | UNKNOWN  | false
          """)
  void aCheckThatPassedStandsUnlessMeasurementSeesMore(
      String claim, boolean moreOutOfView, Truth measured, boolean stands) {
    assertThat(MODEL.passStands(Claim.of(claim), moreOutOfView, () -> measured)).isEqualTo(stands);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # sentence                    | measured | the failure stands
          the "Save" button is shown    | TRUE     | true
          the "Colour" field is bold    | FALSE    | false
          "Tea" appears above "Milk"    | UNKNOWN  | false
          I see 3 buttons on the screen | TRUE     | false
          I see 3 buttons on the screen | UNKNOWN  | true
          """)
  void aCheckThatFailedStandsUnlessItMayHaveBeenMisread(
      String sentence, Truth measured, boolean stands) {
    assertThat(MODEL.failureStands((CheckOrClaim) parse(sentence), () -> measured))
        .isEqualTo(stands);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # a model | it sees measured claims | measured | it is asked
          false     | true                    | UNKNOWN  | false
          true      | true                    | TRUE     | true
          true      | false                   | TRUE     | false
          true      | false                   | FALSE    | false
          true      | false                   | UNKNOWN  | true
          """)
  void aClaimGoesToTheModel(boolean hasModel, boolean seesMeasured, Truth measured, boolean asked) {
    assertThat(new DecisionTable(hasModel, seesMeasured, false).goesToTheModel(measured))
        .isEqualTo(asked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # measured | by the model | trusted | vetoed
          FALSE      | TRUE         | false   | true
          FALSE      | TRUE         | true    | false
          UNKNOWN    | TRUE         | false   | false
          TRUE       | FALSE        | false   | false
          """)
  void measurementVetoesOnlyAPassThatItRefutes(
      Truth measured, Truth byModel, boolean trusted, boolean vetoed) {
    assertThat(new DecisionTable(true, true, trusted).vetoes(measured, byModel)).isEqualTo(vetoed);
  }

  @Test
  void aWrongOrderStandsUnlessMeasurementFindsItRight() {
    Check order =
        new Check.InOrder(List.of(Label.quoted("Tea"), Label.quoted("Milk")), Optional.empty());
    CheckOrClaim both = new CheckOrClaim(order, Claim.of("\"Tea\" is above \"Milk\""));

    assertThat(MODEL.failureStands(both, () -> Truth.UNKNOWN)).isTrue();
    assertThat(MODEL.failureStands(both, () -> Truth.TRUE)).isFalse();
  }

  private static Assertion parse(String text) {
    return (Assertion)
        SentenceParser.parse(new Sentence(text, List.of(), "", Sentence.Keyword.THEN));
  }
}
