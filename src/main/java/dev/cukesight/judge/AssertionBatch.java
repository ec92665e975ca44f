package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.ScrollCapture;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The questions that can be answered about one view, with what checks and measurement make of them.
 */
final class AssertionBatch {
  /** A step of the batch: a check with its ruling, or claims with their readings. */
  sealed interface BatchedStep {}

  record CheckedStep(StepResult result) implements BatchedStep {
    boolean holds() {
      return result.outcome() == Outcome.PASSED;
    }
  }

  record ClaimStep(List<MeasuredClaim> items) implements BatchedStep {}

  record MeasuredClaim(Claim claim, Optional<MeasurementResult> measurement) {
    boolean isFalse() {
      return measures(Truth.FALSE);
    }

    boolean isNotYetTrue() {
      return measurement.isPresent() && !measures(Truth.TRUE);
    }

    boolean measures(Truth truth) {
      return measurement.filter(found -> found.truth() == truth).isPresent();
    }
  }

  private final ScreenObserver observer;
  private final Observation observation;
  private final ClaimMeasurer measurer;
  private final List<BatchedStep> entries = new ArrayList<>();
  private @Nullable ScrollCapture scrollCapture;

  private AssertionBatch(Observation observation, ScreenObserver observer) {
    this.observer = observer;
    this.observation = observation;
    measurer = new ClaimMeasurer(observation, this::tour);
  }

  /**
   * Ends before the first later check that does not hold on the view: that one is waiting for a new
   * state.
   */
  static AssertionBatch upToANewState(
      List<Instruction.Assertion> questions,
      Observation observation,
      ScreenObserver observer,
      JudgeConfig config) {
    AssertionBatch batch = new AssertionBatch(observation, observer);
    for (Instruction.Assertion assertion : questions) {
      BatchedStep entry = batch.entryFor(assertion, config);
      boolean waiting = entry instanceof CheckedStep checked && !checked.holds();
      if (!waiting || batch.entries.isEmpty()) {
        batch.entries.add(entry);
      }
      if (waiting) {
        break;
      }
    }
    return batch;
  }

  static AssertionBatch ofAll(
      List<Instruction.Assertion> questions, ScreenObserver observer, JudgeConfig config) {
    AssertionBatch batch = new AssertionBatch(observer.observe(), observer);
    questions.forEach(assertion -> batch.entries.add(batch.entryFor(assertion, config)));
    return batch;
  }

  private BatchedStep entryFor(Instruction.Assertion assertion, JudgeConfig config) {
    if (assertion instanceof Instruction.Claims claims) {
      return new ClaimStep(claims.claims().stream().map(this::measured).toList());
    }
    CheckRunner.Finding finding =
        new CheckRunner(observer).on(assertion.asCheck().orElseThrow(), observation);
    if (assertion instanceof Instruction.CheckOrClaim checkOrClaim) {
      if (!config.canJudgeVisually(checkOrClaim)) {
        return new CheckedStep(
            finding.withoutModel(checkOrClaim.claim(), observer.device().info().title()));
      }
      boolean passed = finding.ruling().outcome() == Outcome.PASSED;
      Claim claim = checkOrClaim.claim();
      if (finding.needsModel()) {
        return new ClaimStep(List.of(measured(claim)));
      }
      if (ClaimMeasurer.seesMoreThanACheck(claim)
          || (!passed && ClaimMeasurer.isAboutLooks(claim))) {
        MeasuredClaim item = measured(claim);
        // A check that failed may have taken the words for a value, or for a place to look in.
        boolean stands =
            passed
                ? !(measurer.mustConfirm(claim) ? item.isNotYetTrue() : item.isFalse())
                : (checkOrClaim.check() instanceof Check.InOrder
                        || !ClaimMeasurer.isAboutLooks(claim))
                    && !item.measures(Truth.TRUE);
        if (!stands) {
          return new ClaimStep(List.of(item));
        }
      }
    }
    return new CheckedStep(finding.ruling());
  }

  private MeasuredClaim measured(Claim claim) {
    return new MeasuredClaim(claim, measurer.of(claim));
  }

  Observation view() {
    return observation;
  }

  ClaimMeasurer measurer() {
    return measurer;
  }

  ScrollCapture tour() {
    scrollCapture =
        scrollCapture == null ? ScrollCapture.of(observation.now(), observer) : scrollCapture;
    return scrollCapture;
  }

  List<BatchedStep> entries() {
    return entries;
  }

  List<MeasuredClaim> claims() {
    return entries.stream().flatMap(AssertionBatch::itemsOf).toList();
  }

  /**
   * How many steps, from the first on, are neither a check that does not hold nor have such a
   * claim.
   */
  int stepsBefore(Predicate<MeasuredClaim> unwanted) {
    return (int)
        entries.stream()
            .takeWhile(
                entry ->
                    entry instanceof CheckedStep checked
                        ? checked.holds()
                        : itemsOf(entry).noneMatch(unwanted))
            .count();
  }

  private static Stream<MeasuredClaim> itemsOf(BatchedStep entry) {
    return entry instanceof ClaimStep claimStep ? claimStep.items().stream() : Stream.empty();
  }
}
