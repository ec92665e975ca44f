package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.DecisionTable.Route;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.Instruction.CheckOrClaim;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Decides consecutive assertions, by the route that the {@link DecisionTable} gives the first. */
@API(status = INTERNAL)
public record AssertionJudge(
    ScreenObserver observer, JudgeConfig config, CheckSubjectFinder subjects) {
  /**
   * Decides the first assertion, and as many after it as are about the same screen state.
   *
   * @param assertions consecutive steps, with nothing between them that may change the screen
   * @return a result for each of the first one or more assertions
   */
  public List<StepResult> decide(List<Assertion> assertions, String lastAction) {
    Assertion first = assertions.get(0);
    if (first instanceof Check check) {
      return List.of(new CheckRunner(observer).await(check).stepResult());
    }
    Route route = config.table().routeOf(first);
    ClaimRunner claims = ClaimRunner.ofOneState(observer, config, assertions, lastAction);
    if (!(first instanceof CheckOrClaim both) || route == Route.CHECK_AND_CLAIM) {
      claims.watch();
      return claims.decide();
    }
    Optional<StepResult> result =
        ModelLocatedCheck.of(both, subjects, observer).flatMap(ModelLocatedCheck::decide);
    if (result.isPresent()) {
      return List.of(result.get());
    }
    if (route == Route.CHECK_ONLY) {
      return List.of(
          StepResultBuilder.withoutModel(
              new CheckRunner(observer).await(both.check()), both.claim(), observer));
    }
    claims.watch();
    Optional<StepResult> checked =
        claims.hasATimeLimit() ? Optional.empty() : byTheTree(both.check());
    return checked.map(List::of).orElseGet(claims::decide);
  }

  /** Decides every assertion, about a screen that is not going to change. */
  public List<StepResult> decideAll(List<Assertion> assertions, String lastAction) {
    Observation observation = observer.observe(observer.waiter().awaitQuiet());
    AssertionBatch batch = new AssertionBatch(observer, config, observation).addAll(assertions);
    return new StepResultBuilder(batch, ClaimRequest.of(batch, lastAction).ask())
        .results(assertions.size());
  }

  /** Empty when the element tree cannot tell. Then the check is not waited for. */
  private Optional<StepResult> byTheTree(Check check) {
    CheckRunner runner = new CheckRunner(observer);
    observer.waiter().settle();
    if (runner.on(check, observer.observeAgain(false)).needsModel()) {
      return Optional.empty();
    }
    return Optional.of(runner.await(check))
        .filter(checked -> !checked.needsModel())
        .map(checked -> checked.stepResult());
  }
}
