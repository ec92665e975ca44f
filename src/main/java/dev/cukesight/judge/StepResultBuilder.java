package dev.cukesight.judge;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.judge.AssertionBatch.BatchedStep;
import dev.cukesight.judge.check.CheckOutcome;
import dev.cukesight.judge.claim.ClaimVerdict;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.PromptContext;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.language.Language;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.StepCatalogue;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.settings.EditDistance;
import dev.cukesight.settings.ModelSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Turns a batch and the model's answers into a result for each step. */
record StepResultBuilder(AssertionBatch batch, ModelJudge.Answers answers) {
  private static final String CANNOT_TELL = "Could not tell on %s whether this is so: %s";
  private static final String NAME_A_MODEL = "name a model: " + ModelSettings.HOW_TO_NAME_ONE + ".";
  private static final String CHECK_THE_APP =
      "look at the screenshot: either the app is wrong, or the step should describe it differently.";

  /**
   * The result of a check whose sentence nobody can judge as a claim. A sentence with no quotes may
   * have a check's shape by chance, so the message gives the sentence as it was written.
   */
  static StepResult withoutModel(CheckOutcome checked, Claim claim, ScreenObserver observer) {
    StepResult result = checked.stepResult();
    if (!checked.needsModel()) {
      return result;
    }
    String wanted = result.problem().wanted();
    String seen = result.problem().seen();
    if (claim.quotations().isEmpty()) {
      wanted = CANNOT_TELL.formatted(observer.device().info().title(), claim.text());
      seen =
          "this needs a model, and no model is named\nIt was also tried as an exact check, but "
              + seen;
    }
    String advice = NAME_A_MODEL + "\nOr say more exactly what is meant, with its label in quotes.";
    return new StepResult(
        result.outcome(), new Problem(wanted, seen, advice), result.attachments());
  }

  /** The results of that many steps, and always of the first. */
  List<StepResult> results(int count) {
    List<BatchedStep> steps = batch.steps().subList(0, Math.max(1, count));
    int claims = steps.stream().mapToInt(step -> step.claims().size()).sum();
    List<StepResult> results = new ArrayList<>();
    for (BatchedStep step : steps) {
      StepResult result = step.checked().orElseGet(() -> resultOf(step.claims()));
      Attachment place = new ReportMetadata.InBatch(results.size(), steps.size(), claims);
      results.add(claims < 2 ? result : result.withFirstAttachment(place));
    }
    return results;
  }

  boolean firstStepPasses() {
    BatchedStep first = batch.steps().get(0);
    return !first.isAnUnmetCheck()
        && first.claims().stream().allMatch(claim -> verdictOn(claim).truth() == Truth.TRUE);
  }

  private ClaimVerdict verdictOn(Claim claim) {
    Optional<MeasurementResult> measurement = batch.measurer.of(claim);
    ClaimVerdict byModel = answers.verdicts().get(claim);
    ClaimVerdict verdict =
        byModel == null
            ? measurement.map(StepResultBuilder::measured).orElseGet(() -> unmeasurable(claim))
            : measurement.map(measured -> compared(byModel, measured)).orElse(byModel);
    return new UnseenEvidenceGuard(batch.observation, batch.observer).weigh(claim, verdict);
  }

  private static ClaimVerdict measured(MeasurementResult measurement) {
    boolean unsure = measurement.truth() == Truth.UNKNOWN;
    String seen = (unsure ? "measurement cannot be sure of this: " : "") + measurement.seen();
    return new ClaimVerdict(
        measurement.truth(), Decider.MEASUREMENT, "", seen, unsure ? NAME_A_MODEL : "", false);
  }

  private static ClaimVerdict unmeasurable(Claim claim) {
    List<String> forms = Language.DEFAULT.lines("measurable-examples.txt");
    return ClaimVerdict.undecided(
        "no model is named, and this wording is not one that can be measured",
        NAME_A_MODEL
            + "\nOr use a form that needs none, such as: "
            + EditDistance.nearest(StringUtils.left(claim.text(), 200), forms, 1).get(0)
            + "\nThe nearest steps are:\n"
            + StepCatalogue.nearest(claim.text()));
  }

  private ClaimVerdict compared(ClaimVerdict byModel, MeasurementResult measurement) {
    Truth measured = measurement.truth();
    if (measured == Truth.UNKNOWN || byModel.truth() == Truth.UNKNOWN) {
      return byModel;
    }
    if (measured == byModel.truth()) {
      return byModel.withSeen(byModel.seen() + "\nMeasurement agrees: " + measurement.seen());
    }
    boolean modelPasses = byModel.truth() == Truth.TRUE;
    String seen =
        "the model says %s: %s\nMeasurement says %s: %s"
            .formatted(
                modelPasses ? "yes" : "no",
                byModel.seen(),
                modelPasses ? "no" : "yes",
                measurement.seen());
    if (batch.config.table().vetoes(measured, byModel.truth())) {
      return byModel.doubted(
          seen,
          "look at the screenshot. If the model is right, tag the scenario @trust-model."
              + byModel.advice());
    }
    return byModel.withSeen(
        seen + (modelPasses ? "\nThe tag @trust-model lifts measurement's veto." : ""));
  }

  private StepResult resultOf(List<Claim> claims) {
    List<ClaimVerdict> verdicts = claims.stream().map(this::verdictOn).toList();
    ClaimVerdict worst = Collections.min(verdicts, Comparator.comparing(ClaimVerdict::truth));
    List<Attachment> attachments = new ArrayList<>();
    List<String> worstClaims = new ArrayList<>();
    Set<String> seen = new LinkedHashSet<>();
    for (int i = 0; i < claims.size(); i++) {
      Claim claim = claims.get(i);
      ClaimVerdict verdict = verdicts.get(i);
      tellTheListener(claim, verdict);
      attachments.add(
          new Attachment.Note(verdict.title(), claim.text() + "\nSeen: " + verdict.seen()));
      if (verdict.truth() == worst.truth()) {
        worstClaims.add(claim.text());
        seen.add(verdict.seen());
      }
    }
    if (verdicts.stream().anyMatch(ClaimVerdict::secondLook)) {
      attachments.add(
          new Attachment.Note(
              Attachment.UNSTABLE,
              "The model was unsure at first, and was given a second look. Another run may end otherwise."));
    }
    attachments.addAll(screenshotsOf(claims.get(verdicts.indexOf(worst))));
    attachments.addAll(answers.replies());
    String wanted =
        (worst.truth() == Truth.FALSE ? "This is not so on %s: %s" : CANNOT_TELL)
            .formatted(batch.observer.device().info().title(), String.join("; ", worstClaims));
    String advice = (worst.truth() == Truth.UNKNOWN ? "" : CHECK_THE_APP) + worst.advice();
    return new StepResult(
        worst.outcome(), new Problem(wanted, String.join("\n", seen), advice), attachments);
  }

  private List<Attachment.Image> screenshotsOf(Claim claim) {
    Optional<MeasurementResult> measurement = batch.measurer.of(claim);
    List<Box> boxes = measurement.map(MeasurementResult::boxes).orElse(List.of());
    List<Attachment.Image> images = new ArrayList<>();
    images.add(new Attachment.Image("Screenshot", frameOf(claim).screenshot(), boxes));
    if (measurement.isEmpty()) {
      for (Frame earlier : PromptContext.earlierFramesOf(batch.observation)) {
        images.add(
            new Attachment.Image(
                "Earlier, after the last action", earlier.screenshot(), List.of()));
      }
    }
    return images;
  }

  /** Leaves out a verdict that could not be judged again from its one screenshot. */
  private void tellTheListener(Claim claim, ClaimVerdict verdict) {
    Observation observation = batch.observation;
    boolean needsMoreFrames =
        (ClaimMeasurer.mayScroll(claim) && observation.now().screen().hasMoreOutOfView())
            || (claim.forms().isEmpty() && !observation.goneOverlays().isEmpty());
    ScenarioSecrets secrets = batch.observer.secrets();
    if (!needsMoreFrames && !secrets.areIn(claim.text())) {
      Frame frame = frameOf(claim);
      Screen redacted = frame.screen().reworded(secrets::redact, secrets::redactMarkup);
      VerdictListener listener = batch.config.listener();
      listener.onVerdict(claim.text(), verdict.outcome(), frame.screenshot(), redacted);
    }
  }

  private Frame frameOf(Claim claim) {
    return batch.measurer.of(claim).map(MeasurementResult::frame).orElse(batch.observation.now());
  }
}
