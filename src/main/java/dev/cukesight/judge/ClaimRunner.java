package dev.cukesight.judge;

import static java.util.Objects.requireNonNull;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Waiter;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Screen;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Waits for the screen state that some assertions are about, and judges them in one batch. */
record ClaimRunner(
    ScreenObserver observer, JudgeConfig config, List<Assertion> assertions, String lastAction) {
  /** Stops at the limit of one call, or before a later claim with a time of its own. */
  static ClaimRunner ofOneState(
      ScreenObserver observer, JudgeConfig config, List<Assertion> assertions, String lastAction) {
    int claims = assertions.get(0).asClaims().size();
    int end = 1;
    for (; end < assertions.size(); end++) {
      Assertion next = assertions.get(end);
      claims += next.asClaims().size();
      boolean waits =
          !watchTimeOf(next).isZero()
              || (!(next instanceof Check) && timeLimitOf(next, observer).isPresent());
      if (waits || claims > SentenceParser.MOST_CLAIMS) {
        break;
      }
    }
    return new ClaimRunner(observer, config, assertions.subList(0, end), lastAction);
  }

  /** Lets the time pass that the first assertion names, as in "no error shows for 5 seconds". */
  void watch() {
    Duration time = watchTimeOf(assertions.get(0));
    if (!time.isZero()) {
      observer.waiter().pause(time);
    }
  }

  boolean hasATimeLimit() {
    return timeLimitOf(assertions.get(0), observer).isPresent();
  }

  /** Returns a result for each of the first one or more assertions. */
  List<StepResult> decide() {
    Optional<Duration> limit = timeLimitOf(assertions.get(0), observer);
    if (limit.isPresent()) {
      return observer.waiter().withTimeout(limit.get(), () -> byPolling(limit.get()));
    }
    return config.model().isPresent() ? byModel() : byMeasurement();
  }

  /** A later step that does not hold yet starts a batch of its own, and has its own time. */
  private List<StepResult> byMeasurement() {
    AssertionBatch batch = awaitBatch(awaitRest(), tried -> tried.settledSteps() > 0);
    return new StepResultBuilder(batch, ModelJudge.Answers.NONE).results(batch.settledSteps());
  }

  private List<StepResult> byPolling(Duration limit) {
    boolean hopeless =
        assertions.get(0) instanceof Instruction.Claims step
            && !step.claims().stream().allMatch(config.table()::canJudge);
    ClaimPoller poller = new ClaimPoller(this, hopeless ? Duration.ZERO : limit);
    StepResultBuilder last = poller.poll(batchOn(observer.observe(awaitRest())));
    AssertionBatch batch = last.batch();
    return last.results(config.model().isPresent() ? batch.unrefutedSteps() : batch.settledSteps());
  }

  /**
   * Whether an earlier action's toast still shows depends on how fast the run is, and a run from
   * the cache is faster. So a new screen is judged, and stored, once that toast has gone.
   */
  private List<StepResult> byModel() {
    try (SpeculativeRequest early = new SpeculativeRequest(this)) {
      AssertionBatch batch = bestBatch(awaitRest());
      boolean hasOnlyOldToasts =
          batch.observation.transientOverlays().isEmpty()
              && batch.observation.now().hasStaleToast();
      if (hasOnlyOldToasts && ClaimRequest.of(batch, lastAction).missesTheCache()) {
        observer.waiter().until(observer::frame, frame -> !frame.hasStaleToast());
        batch = bestBatch(observer.waiter().settle());
      }
      ModelJudge.Answers answers = early.answersTo(ClaimRequest.of(batch, lastAction));
      return new StepResultBuilder(batch, answers).results(batch.steps().size());
    }
  }

  /**
   * The model is asked once, so measurement does the waiting, which is free: the batch is taken
   * when nothing in it measures false, or else at the moment when the most steps held.
   */
  private AssertionBatch bestBatch(Screen rested) {
    AtomicReference<@Nullable AssertionBatch> best = new AtomicReference<>();
    awaitBatch(
        rested,
        batch -> {
          best.updateAndGet(earlier -> earlier == null ? batch : better(earlier, batch));
          return batch.isUnrefuted();
        });
    return requireNonNull(best.get());
  }

  private AssertionBatch awaitBatch(Screen rested, Predicate<AssertionBatch> good) {
    return observer.waiter().until(() -> batchOn(observer.observe(rested)), this::nextBatch, good);
  }

  private static AssertionBatch better(AssertionBatch earlier, AssertionBatch later) {
    boolean hasMoreToasts =
        later.observation.transientOverlays().size()
            > earlier.observation.transientOverlays().size();
    return hasMoreToasts || later.unrefutedSteps() > earlier.unrefutedSteps() ? later : earlier;
  }

  AssertionBatch nextBatch() {
    return batchOn(observer.observe());
  }

  AssertionBatch batchOn(Observation observation) {
    return new AssertionBatch(observer, config, observation).addUpToANewState(assertions);
  }

  private Screen awaitRest() {
    Waiter waiter = observer.waiter();
    if (assertions.get(0).asClaims().stream().allMatch(UnseenEvidenceGuard::waitsForTheResponse)
        && waiter.pendingOn(observer.look()).isPresent()) {
      waiter.awaitResponse();
    }
    Device device = observer.device();
    // A phone's browser draws a tapped control as pressed for a moment, which no tree shows.
    boolean showsPresses =
        device.info().isAPhone() && device.abilities().contains(DeviceAbility.PAGES);
    boolean needsQuiet =
        config.model().isPresent()
            || showsPresses
            || assertions.stream().anyMatch(ClaimRunner::assertsAbsence);
    return needsQuiet ? waiter.awaitQuiet() : waiter.settleWithLoops();
  }

  private static boolean assertsAbsence(Assertion assertion) {
    return assertion.asClaims().stream().anyMatch(Claim::setsALimit)
        || assertion.asCheck().filter(Check::needsQuiet).isPresent();
  }

  private static Duration watchTimeOf(Assertion assertion) {
    return assertion.asClaims().stream()
        .map(Claim::watchTime)
        .max(Comparator.naturalOrder())
        .orElse(Duration.ZERO);
  }

  private static Optional<Duration> timeLimitOf(Assertion assertion, ScreenObserver observer) {
    if (assertion.asCheck().orElse(null) instanceof Check.Within timed) {
      return Optional.of(timed.time());
    }
    return assertion.asClaims().stream()
        .flatMap(claim -> claim.timeLimit().stream())
        .map(limit -> limit.time().orElse(observer.waiter().timeout()))
        .max(Comparator.naturalOrder());
  }
}
