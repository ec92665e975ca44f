package dev.cukesight.judge;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.judge.claim.ModelVerdict;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.StepCatalogue;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.EditDistance;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The end of one claim, from what measurement and the model each made of it. */
record ClaimVerdict(
    Claim claim,
    VerdictNoteTitle ending,
    String seen,
    String advice,
    Optional<MeasurementResult> reading,
    boolean secondLook) {
  private static final String CHECK_THE_APP =
      "look at the screenshot: either the app is wrong, or the step should describe it differently.";
  private static final List<String> FORMS =
      List.of(
          "the screen shows a green success toast",
          "the screen shows no error toast",
          "the screen shows a \"label\" button",
          "the screen shows a dialog saying \"text\"",
          "the \"label\" button is blue",
          "the \"label\" field has a red border",
          "the \"label\" button has a trash icon",
          "\"text\" is bold",
          "the screen is dark",
          "nothing is cut off or overlapping",
          "no image is broken",
          "the toast is at the top right of the screen",
          "the \"label\" field is above the \"label\" button");

  static ClaimVerdict byMeasurement(Claim claim, Optional<MeasurementResult> reading) {
    String nameAModel = "name a model: " + ModelSettings.HOW_TO_NAME_ONE + ".";
    if (reading.isEmpty()) {
      return new ClaimVerdict(
          claim,
          new VerdictNoteTitle(Outcome.UNDECIDED, Decider.NOBODY),
          "no model is named, and this wording is not one that can be measured",
          nameAModel
              + "\nOr use a form that needs none, such as: "
              + EditDistance.nearest(StringUtils.left(claim.text(), 200), FORMS, 1).get(0)
              + "\nThe nearest steps are:\n"
              + StepCatalogue.nearest(claim.text()),
          reading,
          false);
    }
    Truth truth = reading.get().truth();
    return new ClaimVerdict(
        claim,
        new VerdictNoteTitle(outcomeOf(truth), Decider.MEASUREMENT),
        (truth == Truth.UNKNOWN ? "measurement cannot be sure of this: " : "")
            + reading.get().seen(),
        truth == Truth.UNKNOWN ? nameAModel : CHECK_THE_APP,
        reading,
        false);
  }

  static ClaimVerdict byModel(
      Claim claim, ModelVerdict answer, Optional<MeasurementResult> reading, boolean trusted) {
    Truth measured = reading.map(MeasurementResult::truth).orElse(Truth.UNKNOWN);
    boolean disagree = measured != Truth.UNKNOWN && measured == answer.truth().not();
    boolean vetoed = disagree && answer.truth() == Truth.TRUE && !trusted;
    Outcome outcome = vetoed ? Outcome.UNDECIDED : outcomeOf(answer.truth());
    String seen = answer.seen();
    if (disagree) {
      seen =
          "the model says %s: %s\nMeasurement says %s: %s%s"
              .formatted(
                  measured == Truth.TRUE ? "no" : "yes",
                  seen,
                  measured == Truth.TRUE ? "yes" : "no",
                  reading.orElseThrow().seen(),
                  outcome == Outcome.PASSED
                      ? "\nThe tag @trust-model lifts measurement's veto."
                      : "");
    } else if (measured != Truth.UNKNOWN && measured == answer.truth()) {
      seen += "\nMeasurement agrees: " + reading.orElseThrow().seen();
    }
    String advice =
        vetoed
            ? "look at the screenshot. If the model is right, tag the scenario @trust-model."
            : outcome == Outcome.UNDECIDED ? answer.advice() : CHECK_THE_APP;
    return new ClaimVerdict(
        claim,
        outcome == Outcome.UNDECIDED
            ? new VerdictNoteTitle(outcome, Decider.NOBODY)
            : new VerdictNoteTitle(
                outcome,
                answer.storedIn().isPresent() ? Decider.CACHE : Decider.MODEL,
                answer.model()),
        seen,
        advice
            + answer
                .storedIn()
                .map(file -> "\nThe model's answer is cached. To ask again, delete " + file)
                .orElse(""),
        reading,
        answer.secondLook());
  }

  Outcome outcome() {
    return ending.outcome();
  }

  Attachment.Note note() {
    return new Attachment.Note(ending.title(), claim.text() + "\nSeen: " + seen);
  }

  private static Outcome outcomeOf(Truth truth) {
    return switch (truth) {
      case TRUE -> Outcome.PASSED;
      case UNKNOWN -> Outcome.UNDECIDED;
      case FALSE -> Outcome.FAILED;
    };
  }
}
