package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.check.CheckOutcome;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.Instruction.CheckOrClaim;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The assertions about one observation, with what checks and measurement make of them. */
final class AssertionBatch {
  /** One assertion: either the result of its check, or its claims. */
  record BatchedStep(Optional<StepResult> checked, List<Claim> claims) {
    boolean isAnUnmetCheck() {
      return checked.filter(result -> result.outcome() != Outcome.PASSED).isPresent();
    }
  }

  final ScreenObserver observer;
  final JudgeConfig config;
  final Observation observation;
  final ClaimMeasurer measurer;
  private final List<BatchedStep> steps = new ArrayList<>();

  AssertionBatch(ScreenObserver observer, JudgeConfig config, Observation observation) {
    this.observer = observer;
    this.config = config;
    this.observation = observation;
    this.measurer = new ClaimMeasurer(observation, observer);
  }

  AssertionBatch addAll(List<Assertion> assertions) {
    assertions.forEach(assertion -> steps.add(stepFor(assertion)));
    return this;
  }

  /** Stops before the first later check that does not hold, as that check waits for a new state. */
  AssertionBatch addUpToANewState(List<Assertion> assertions) {
    for (Assertion assertion : assertions) {
      BatchedStep step = stepFor(assertion);
      if (steps.isEmpty() || !step.isAnUnmetCheck()) {
        steps.add(step);
      }
      if (step.isAnUnmetCheck()) {
        break;
      }
    }
    return this;
  }

  private BatchedStep stepFor(Assertion assertion) {
    Optional<StepResult> checked = assertion.asCheck().flatMap(check -> resultOf(check, assertion));
    List<Claim> claims = checked.isPresent() ? List.of() : assertion.asClaims();
    // Measuring may scroll, which must be done before the screen moves on.
    claims.forEach(measurer::of);
    return new BatchedStep(checked, claims);
  }

  /** Empty when the assertion is to be judged as a claim. */
  private Optional<StepResult> resultOf(Check check, Assertion assertion) {
    CheckOutcome checked = new CheckRunner(observer).on(check, observation);
    StepResult result = checked.stepResult();
    if (!(assertion instanceof CheckOrClaim both)) {
      return Optional.of(result);
    }
    DecisionTable table = config.table();
    if (!table.canJudge(both.claim())) {
      return Optional.of(StepResultBuilder.withoutModel(checked, both.claim(), observer));
    }
    Supplier<Truth> measured = () -> measured(both.claim());
    boolean hasMore = observation.now().screen().hasMoreOutOfView();
    boolean stands =
        result.outcome() == Outcome.PASSED
            ? table.passStands(both.claim(), hasMore, measured)
            : !checked.needsModel() && table.failureStands(both, measured);
    return stands ? Optional.of(result) : Optional.empty();
  }

  List<BatchedStep> steps() {
    return steps;
  }

  List<Claim> claims() {
    return steps.stream().flatMap(step -> step.claims().stream()).toList();
  }

  /** Unknown too for a claim that has no measurable form. */
  Truth measured(Claim claim) {
    return measurer.of(claim).map(MeasurementResult::truth).orElse(Truth.UNKNOWN);
  }

  /** How many steps, from the first on, neither a check nor measurement refutes. */
  int unrefutedSteps() {
    return leadingSteps(claim -> measured(claim) != Truth.FALSE);
  }

  /** How many steps, from the first on, leave no check and no measurement to wait for. */
  int settledSteps() {
    return leadingSteps(claim -> claim.forms().isEmpty() || measured(claim) == Truth.TRUE);
  }

  boolean isUnrefuted() {
    return unrefutedSteps() == steps.size();
  }

  private int leadingSteps(Predicate<Claim> test) {
    return (int)
        steps.stream()
            .takeWhile(step -> !step.isAnUnmetCheck() && step.claims().stream().allMatch(test))
            .count();
  }
}
