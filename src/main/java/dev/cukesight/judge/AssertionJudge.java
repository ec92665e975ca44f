package dev.cukesight.judge;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.check.CheckRunner;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SentenceParser;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Decides the questions about one screen state, with one call to the model unless it is unsure. */
@API(status = INTERNAL)
public final class AssertionJudge {
  private final ScreenObserver observer;
  private final JudgeConfig config;
  private final StepResultBuilder resultBuilder;
  private final CheckSubjectFinder subjects;

  public AssertionJudge(ScreenObserver observer, JudgeConfig config, CheckSubjectFinder subjects) {
    this.subjects = subjects;
    this.observer = observer;
    this.config = config;
    this.resultBuilder = new StepResultBuilder(observer, config);
  }

  /**
   * Rules on the first question, and on as many after it as are about the same state.
   *
   * @param questions consecutive steps, with nothing between them that may change the screen
   * @return a ruling for each of the first one or more questions
   */
  public List<StepResult> decide(List<Instruction.Assertion> questions, String lastAction) {
    Instruction.Assertion first = questions.get(0);
    if (first instanceof Check check) {
      return List.of(new CheckRunner(observer).await(check).ruling());
    }
    Optional<StepResult> pointed =
        first instanceof Instruction.CheckOrClaim checkOrClaim
                && !ClaimMeasurer.isAboutLooks(checkOrClaim.claim())
                && !ClaimMeasurer.seesMoreThanACheck(checkOrClaim.claim())
            ? ModelLocatedCheck.of(checkOrClaim.check())
                .filter(check -> check.canBeFoundBy(subjects, checkOrClaim.claim().text()))
                .flatMap(check -> pointingIfNeedBe(check, checkOrClaim.claim()))
            : Optional.empty();
    if (pointed.isPresent()) {
      return List.of(pointed.get());
    }
    if (first instanceof Instruction.CheckOrClaim checkOrClaim
        && !config.canJudgeVisually(checkOrClaim)) {
      return List.of(
          new CheckRunner(observer)
              .await(checkOrClaim.check())
              .withoutModel(checkOrClaim.claim(), observer.device().info().title()));
    }
    watchOf(first).ifPresent(observer::pause);
    List<Instruction.Assertion> fitting = aboutOneState(questions);
    Optional<Duration> patience = patienceOf(first);
    if (patience.isPresent()) {
      return patiently(fitting, lastAction, patience.get());
    }
    Optional<StepResult> checked =
        first instanceof Instruction.CheckOrClaim checkOrClaim
                && !ClaimMeasurer.isAboutLooks(checkOrClaim.claim())
                && !ClaimMeasurer.seesMoreThanACheck(checkOrClaim.claim())
            ? withoutAnEye(checkOrClaim)
            : Optional.empty();
    if (checked.isPresent()) {
      return List.of(checked.get());
    }
    if (config.model().isPresent()) {
      try (SpeculativeRequest early =
          SpeculativeRequest.of(fitting, lastAction, observer, config)) {
        awaitRest(fitting);
        return byModel(fitting, lastAction, early);
      }
    }
    awaitRest(fitting);
    AssertionBatch batch =
        observer.retry(
            () -> batchOf(fitting),
            tried -> tried.stepsBefore(AssertionBatch.MeasuredClaim::isNotYetTrue) > 0);
    // A later step that does not hold yet starts a batch of its own, and has its own time.
    return resultBuilder.on(
        batch,
        Math.max(1, batch.stepsBefore(AssertionBatch.MeasuredClaim::isNotYetTrue)),
        ClaimRequest.Opinions.NONE);
  }

  /** Rules on every question, of a screen that is not going to change. */
  public List<StepResult> decideAll(List<Instruction.Assertion> questions, String lastAction) {
    observer.restBeforeAView(true);
    return onAll(
        AssertionBatch.ofAll(questions, observer, config), lastAction, SpeculativeRequest.NONE);
  }

  /** Empty when neither the rules nor pointing settle it. */
  private Optional<StepResult> pointingIfNeedBe(ModelLocatedCheck pointed, Claim claim) {
    CheckRunner checkRunner = new CheckRunner(observer);
    observer.restBeforeAView(pointed.check().needsQuiet());
    StepResult stepResult = checkRunner.on(pointed.check(), observer.observe()).ruling();
    if (stepResult.outcome() == Outcome.UNDECIDED) {
      observer.awaitResponse();
      observer.restBeforeAView(true);
      stepResult = checkRunner.on(pointed.check(), observer.observe()).ruling();
    }
    if (stepResult.outcome() == Outcome.FAILED
        || (stepResult.outcome() == Outcome.UNDECIDED && observer.look().canBeExplored())) {
      stepResult = checkRunner.await(pointed.check()).ruling();
    }
    return stepResult.outcome() == Outcome.UNDECIDED
            && observer.pendingOn(observer.look()).isEmpty()
        ? pointed.decide(claim.text(), subjects, observer)
        : Optional.of(stepResult);
  }

  /** Empty when the tree cannot tell, and a model or a measurement may. */
  private Optional<StepResult> withoutAnEye(Instruction.CheckOrClaim checkOrClaim) {
    CheckRunner checkRunner = new CheckRunner(observer);
    observer.restBeforeAView(false);
    if (checkRunner.on(checkOrClaim.check(), observer.observe()).needsModel()) {
      return Optional.empty();
    }
    return Optional.of(checkRunner.await(checkOrClaim.check()))
        .filter(finding -> !finding.needsModel())
        .map(CheckRunner.Finding::ruling);
  }

  private List<StepResult> patiently(
      List<Instruction.Assertion> questions, String lastAction, Duration time) {
    Instant start = Instant.now();
    boolean hopeless =
        config.model().isEmpty()
            && questions.get(0) instanceof Instruction.Claims step
            && step.claims().stream().anyMatch(claim -> claim.forms().isEmpty());
    return observer.within(
        time,
        () -> {
          awaitRest(questions);
          ClaimPoller.Ending ending =
              new ClaimPoller(
                      observer,
                      () -> batchOf(questions),
                      batch -> briefOn(batch, lastAction),
                      resultBuilder,
                      start,
                      hopeless ? Duration.ZERO : time)
                  .keep();
          int steps =
              ending
                  .batch()
                  .stepsBefore(
                      config.model().isPresent()
                          ? AssertionBatch.MeasuredClaim::isFalse
                          : AssertionBatch.MeasuredClaim::isNotYetTrue);
          return resultBuilder.on(ending.batch(), Math.max(1, steps), ending.opinions());
        });
  }

  /**
   * Whether an earlier action's toast still shows depends on how fast the run is, and a run from
   * the cache is faster. So a new screen is judged, and stored, once that toast has gone.
   */
  private List<StepResult> byModel(
      List<Instruction.Assertion> questions, String lastAction, SpeculativeRequest early) {
    AssertionBatch batch = readyBatch(questions);
    boolean cluttered =
        batch.view().transientOverlays().isEmpty() && batch.view().now().hasStaleToast();
    if (cluttered && briefOn(batch, lastAction).filter(ClaimRequest::missesTheCache).isPresent()) {
      observer.retry(observer::frame, frame -> !frame.hasStaleToast());
      observer.settle();
      batch = readyBatch(questions);
    }
    return onAll(batch, lastAction, early);
  }

  /**
   * The model is asked once, so measurement does the waiting, which is free: the batch is taken
   * when nothing in it measures false, or else at the moment when the most steps held.
   */
  private AssertionBatch readyBatch(List<Instruction.Assertion> questions) {
    AtomicReference<@Nullable AssertionBatch> best = new AtomicReference<>();
    observer.retry(
        () -> {
          AssertionBatch batch = batchOf(questions);
          AssertionBatch before = best.get();
          if (before == null
              || batch.stepsBefore(AssertionBatch.MeasuredClaim::isFalse)
                  > before.stepsBefore(AssertionBatch.MeasuredClaim::isFalse)
              || batch.view().transientOverlays().size()
                  > before.view().transientOverlays().size()) {
            best.set(batch);
          }
          return batch;
        },
        batch ->
            batch.stepsBefore(AssertionBatch.MeasuredClaim::isFalse) == batch.entries().size());
    return requireNonNull(best.get());
  }

  private List<StepResult> onAll(
      AssertionBatch batch, String lastAction, SpeculativeRequest early) {
    return resultBuilder.on(
        batch,
        batch.entries().size(),
        briefOn(batch, lastAction).map(early::opinionsOn).orElse(ClaimRequest.Opinions.NONE));
  }

  private Optional<ClaimRequest> briefOn(AssertionBatch batch, String lastAction) {
    return config
        .model()
        .filter(judge -> !batch.claims().isEmpty())
        .map(judge -> new ClaimRequest(batch, judge, observer, lastAction));
  }

  private AssertionBatch batchOf(List<Instruction.Assertion> questions) {
    return AssertionBatch.upToANewState(questions, observer.observe(), observer, config);
  }

  /** A phone's browser draws a tapped control as pressed for a moment, which no tree shows. */
  private void awaitRest(List<Instruction.Assertion> questions) {
    Device device = observer.device();
    boolean showsPresses =
        device.info().isAPhone() && device.abilities().contains(DeviceAbility.PAGES);
    List<Claim> claims = questions.get(0).asClaims();
    if (claims.stream().allMatch(UnseenEvidenceGuard::waitsForTheAnswer)
        && observer.pendingOn(observer.look()).isPresent()) {
      observer.awaitResponse();
    }
    observer.restBeforeAView(
        config.model().isPresent()
            || showsPresses
            || questions.stream().anyMatch(AssertionJudge::assertsAbsence));
  }

  /** Up to the limit of one call, or to a later claim that waits for a state of its own. */
  private List<Instruction.Assertion> aboutOneState(List<Instruction.Assertion> questions) {
    int claims = 0;
    for (int i = 0; i < questions.size(); i++) {
      claims += questions.get(i).asClaims().size();
      if (i > 0
          && (claims > SentenceParser.MOST_CLAIMS
              || watchOf(questions.get(i)).isPresent()
              || (!(questions.get(i) instanceof Check)
                  && patienceOf(questions.get(i)).isPresent()))) {
        return questions.subList(0, i);
      }
    }
    return questions;
  }

  private static Optional<Duration> watchOf(Instruction.Assertion assertion) {
    return assertion.asClaims().stream()
        .map(Claim::watchTime)
        .filter(time -> !time.isZero())
        .max(Comparator.naturalOrder());
  }

  private Optional<Duration> patienceOf(Instruction.Assertion assertion) {
    if (assertion.asCheck().orElse(null) instanceof Check.Within timed) {
      return Optional.of(timed.time());
    }
    return assertion.asClaims().stream()
        .flatMap(claim -> claim.timeLimit().stream())
        .map(timeLimit -> timeLimit.time().orElse(observer.timeout()))
        .max(Comparator.naturalOrder());
  }

  private static boolean assertsAbsence(Instruction.Assertion assertion) {
    return assertion.asClaims().stream().anyMatch(ClaimMeasurer::setsALimit)
        || assertion.asCheck().filter(Check::needsQuiet).isPresent();
  }
}
