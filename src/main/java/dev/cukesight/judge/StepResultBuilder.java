package dev.cukesight.judge;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a batch's checks, readings and opinions into a ruling for each step. */
record StepResultBuilder(ScreenObserver observer, JudgeConfig bench) {
  List<StepResult> on(AssertionBatch batch, int steps, ClaimRequest.Opinions opinions) {
    List<AssertionBatch.BatchedStep> entries = batch.entries().stream().limit(steps).toList();
    List<StepResult> rulings =
        entries.stream()
            .map(
                entry ->
                    entry instanceof AssertionBatch.ClaimStep claimStep
                        ? ruling(
                            claimStep.items().stream()
                                .map(item -> verdictOf(item, opinions, batch))
                                .toList(),
                            batch.view(),
                            opinions.replies())
                        : ((AssertionBatch.CheckedStep) entry).result())
            .toList();
    int claims =
        entries.stream()
            .mapToInt(
                entry ->
                    entry instanceof AssertionBatch.ClaimStep claimStep
                        ? claimStep.items().size()
                        : 0)
            .sum();
    return claims < 2
        ? rulings
        : IntStream.range(0, rulings.size())
            .mapToObj(
                at ->
                    rulings
                        .get(at)
                        .withFirstAttachment(
                            new ReportMetadata.InBatch(at, rulings.size(), claims)))
            .toList();
  }

  /** Whether the first step would pass. */
  boolean firstStepPasses(AssertionBatch batch, ClaimRequest.Opinions opinions) {
    AssertionBatch.BatchedStep first = batch.entries().get(0);
    return first instanceof AssertionBatch.ClaimStep claimStep
        ? claimStep.items().stream()
            .allMatch(item -> verdictOf(item, opinions, batch).outcome() == Outcome.PASSED)
        : ((AssertionBatch.CheckedStep) first).holds();
  }

  private ClaimVerdict verdictOf(
      AssertionBatch.MeasuredClaim item, ClaimRequest.Opinions opinions, AssertionBatch batch) {
    ClaimVerdict verdict =
        Optional.ofNullable(opinions.byItem().get(item))
            .map(
                answer ->
                    ClaimVerdict.byModel(
                        item.claim(), answer, item.measurement(), bench.trustsModel()))
            .orElseGet(() -> ClaimVerdict.byMeasurement(item.claim(), item.measurement()));
    return new UnseenEvidenceGuard(batch.view(), observer).weigh(verdict);
  }

  private StepResult ruling(
      List<ClaimVerdict> verdicts, Observation observation, List<Attachment> replies) {
    verdicts.forEach(verdict -> enter(verdict, observation));
    ClaimVerdict worst = Collections.max(verdicts, Comparator.comparing(ClaimVerdict::outcome));
    List<Attachment> exhibits = new ArrayList<>(verdicts.stream().map(ClaimVerdict::note).toList());
    if (verdicts.stream().anyMatch(ClaimVerdict::secondLook)) {
      exhibits.add(
          new Attachment.Note(
              Attachment.UNSTABLE,
              "The model was unsure at first, and was given a second look. Another run may end otherwise."));
    }
    Frame frame = worst.reading().map(MeasurementResult::frame).orElse(observation.now());
    exhibits.add(
        new Attachment.Image(
            "Screenshot",
            frame.screenshot(),
            worst.reading().map(MeasurementResult::boxes).orElse(List.of())));
    if (worst.reading().isEmpty()) {
      observation.goneOverlays().stream()
          .map(Observation.TransientOverlay::frame)
          .distinct()
          .forEach(
              earlier ->
                  exhibits.add(
                      new Attachment.Image(
                          "Earlier, after the last action", earlier.screenshot(), List.of())));
    }
    exhibits.addAll(replies);
    return new StepResult(worst.outcome(), problem(worst, verdicts), exhibits);
  }

  /** Only what one picture settles can be judged again from that picture. */
  private void enter(ClaimVerdict verdict, Observation observation) {
    boolean beyondOnePicture =
        (ClaimMeasurer.mayScroll(verdict.claim()) && observation.now().screen().hasMoreOutOfView())
            || (verdict.reading().isEmpty() && !observation.goneOverlays().isEmpty());
    ScenarioSecrets secrets = observer.secrets();
    Frame frame = verdict.reading().map(MeasurementResult::frame).orElse(observation.now());
    if (!beyondOnePicture && !secrets.areIn(verdict.claim().text())) {
      bench
          .listener()
          .onVerdict(
              verdict.claim().text(),
              verdict.outcome(),
              frame.screenshot(),
              frame.screen().reworded(secrets::redact, secrets::redactMarkup));
    }
  }

  private Problem problem(ClaimVerdict worst, List<ClaimVerdict> verdicts) {
    List<ClaimVerdict> alike =
        verdicts.stream().filter(verdict -> verdict.outcome() == worst.outcome()).toList();
    String wanted =
        (worst.outcome() == Outcome.FAILED
                ? "This is not so on %s: %s"
                : "Could not tell on %s whether this is so: %s")
            .formatted(
                observer.device().info().title(),
                alike.stream().map(verdict -> verdict.claim().text()).collect(joining("; ")));
    return new Problem(
        wanted,
        alike.stream().map(ClaimVerdict::seen).distinct().collect(joining("\n")),
        worst.advice());
  }
}
