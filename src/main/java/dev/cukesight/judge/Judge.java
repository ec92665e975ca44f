package dev.cukesight.judge;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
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
public final class Judge {
  private final Observer observer;
  private final Bench bench;
  private final Rulings rulings;
  private final SubjectFinder subjects;

  public Judge(Observer observer, Bench bench, SubjectFinder subjects) {
    this.subjects = subjects;
    this.observer = observer;
    this.bench = bench;
    this.rulings = new Rulings(observer, bench);
  }

  /**
   * Rules on the first question, and on as many after it as are about the same state.
   *
   * @param questions consecutive steps, with nothing between them that may change the screen
   * @return a ruling for each of the first one or more questions
   */
  public List<Ruling> rule(List<Instruction.Question> questions, String lastAction) {
    Instruction.Question first = questions.get(0);
    if (first instanceof Exact check) {
      return List.of(new Checker(observer).await(check).ruling());
    }
    Optional<Ruling> pointed =
        first instanceof Instruction.Likely likely
                && !Measurement.isAboutLooks(likely.claim())
                && !Measurement.seesMoreThanACheck(likely.claim())
            ? PointedCheck.of(likely.check())
                .filter(check -> check.canBeFoundBy(subjects, likely.claim().text()))
                .flatMap(check -> pointingIfNeedBe(check, likely.claim()))
            : Optional.empty();
    if (pointed.isPresent()) {
      return List.of(pointed.get());
    }
    if (first instanceof Instruction.Likely likely && !bench.hasAnEyeFor(likely)) {
      return List.of(
          new Checker(observer)
              .await(likely.check())
              .withNoEyeFor(likely.claim(), observer.device().info().title()));
    }
    watchOf(first).ifPresent(observer::pause);
    List<Instruction.Question> fitting = aboutOneState(questions);
    Optional<Duration> patience = patienceOf(first);
    if (patience.isPresent()) {
      return patiently(fitting, lastAction, patience.get());
    }
    Optional<Ruling> checked =
        first instanceof Instruction.Likely likely
                && !Measurement.isAboutLooks(likely.claim())
                && !Measurement.seesMoreThanACheck(likely.claim())
            ? withoutAnEye(likely)
            : Optional.empty();
    if (checked.isPresent()) {
      return List.of(checked.get());
    }
    if (bench.model().isPresent()) {
      try (EarlyHearing early = EarlyHearing.of(fitting, lastAction, observer, bench)) {
        awaitRest(fitting);
        return byModel(fitting, lastAction, early);
      }
    }
    awaitRest(fitting);
    Batch batch =
        observer.retry(
            () -> batchOf(fitting), tried -> tried.stepsBefore(Batch.Item::isNotYetTrue) > 0);
    // A later step that does not hold yet starts a batch of its own, and has its own time.
    return rulings.on(
        batch, Math.max(1, batch.stepsBefore(Batch.Item::isNotYetTrue)), Brief.Opinions.NONE);
  }

  /** Rules on every question, of a screen that is not going to change. */
  public List<Ruling> ruleOnAll(List<Instruction.Question> questions, String lastAction) {
    observer.restBeforeAView(true);
    return onAll(Batch.ofAll(questions, observer, bench), lastAction, EarlyHearing.NONE);
  }

  /** Empty when neither the rules nor pointing settle it. */
  private Optional<Ruling> pointingIfNeedBe(PointedCheck pointed, Claim claim) {
    Checker checker = new Checker(observer);
    observer.restBeforeAView(pointed.check().needsQuiet());
    Ruling ruling = checker.on(pointed.check(), observer.view()).ruling();
    if (ruling.outcome() == Outcome.UNDECIDED) {
      observer.awaitTheAnswer();
      observer.restBeforeAView(true);
      ruling = checker.on(pointed.check(), observer.view()).ruling();
    }
    if (ruling.outcome() == Outcome.FAILED
        || (ruling.outcome() == Outcome.UNDECIDED && observer.look().canBeExplored())) {
      ruling = checker.await(pointed.check()).ruling();
    }
    return ruling.outcome() == Outcome.UNDECIDED && observer.pendingOn(observer.look()).isEmpty()
        ? pointed.rule(claim.text(), subjects, observer)
        : Optional.of(ruling);
  }

  /** Empty when the tree cannot tell, and a model or a measurement may. */
  private Optional<Ruling> withoutAnEye(Instruction.Likely likely) {
    Checker checker = new Checker(observer);
    observer.restBeforeAView(false);
    if (checker.on(likely.check(), observer.view()).needsAnEye()) {
      return Optional.empty();
    }
    return Optional.of(checker.await(likely.check()))
        .filter(finding -> !finding.needsAnEye())
        .map(Checker.Finding::ruling);
  }

  private List<Ruling> patiently(
      List<Instruction.Question> questions, String lastAction, Duration time) {
    Instant start = Instant.now();
    boolean hopeless =
        bench.model().isEmpty()
            && questions.get(0) instanceof Instruction.Claims step
            && step.claims().stream().anyMatch(claim -> claim.forms().isEmpty());
    return observer.within(
        time,
        () -> {
          awaitRest(questions);
          Vigil.Ending ending =
              new Vigil(
                      observer,
                      () -> batchOf(questions),
                      batch -> briefOn(batch, lastAction),
                      rulings,
                      start,
                      hopeless ? Duration.ZERO : time)
                  .keep();
          int steps =
              ending
                  .batch()
                  .stepsBefore(
                      bench.model().isPresent() ? Batch.Item::isFalse : Batch.Item::isNotYetTrue);
          return rulings.on(ending.batch(), Math.max(1, steps), ending.opinions());
        });
  }

  /**
   * Whether an earlier action's toast still shows depends on how fast the run is, and a run from
   * the cache is faster. So a new screen is judged, and stored, once that toast has gone.
   */
  private List<Ruling> byModel(
      List<Instruction.Question> questions, String lastAction, EarlyHearing early) {
    Batch batch = readyBatch(questions);
    boolean cluttered = batch.view().glimpses().isEmpty() && batch.view().now().showsOldNews();
    if (cluttered && briefOn(batch, lastAction).filter(Brief::missesTheCache).isPresent()) {
      observer.retry(observer::frame, frame -> !frame.showsOldNews());
      observer.settle();
      batch = readyBatch(questions);
    }
    return onAll(batch, lastAction, early);
  }

  /**
   * The model is asked once, so measurement does the waiting, which is free: the batch is taken
   * when nothing in it measures false, or else at the moment when the most steps held.
   */
  private Batch readyBatch(List<Instruction.Question> questions) {
    AtomicReference<@Nullable Batch> best = new AtomicReference<>();
    observer.retry(
        () -> {
          Batch batch = batchOf(questions);
          Batch before = best.get();
          if (before == null
              || batch.stepsBefore(Batch.Item::isFalse) > before.stepsBefore(Batch.Item::isFalse)
              || batch.view().glimpses().size() > before.view().glimpses().size()) {
            best.set(batch);
          }
          return batch;
        },
        batch -> batch.stepsBefore(Batch.Item::isFalse) == batch.entries().size());
    return requireNonNull(best.get());
  }

  private List<Ruling> onAll(Batch batch, String lastAction, EarlyHearing early) {
    return rulings.on(
        batch,
        batch.entries().size(),
        briefOn(batch, lastAction).map(early::opinionsOn).orElse(Brief.Opinions.NONE));
  }

  private Optional<Brief> briefOn(Batch batch, String lastAction) {
    return bench
        .model()
        .filter(judge -> !batch.items().isEmpty())
        .map(judge -> new Brief(batch, judge, observer, lastAction));
  }

  private Batch batchOf(List<Instruction.Question> questions) {
    return Batch.upToANewState(questions, observer.view(), observer, bench);
  }

  /** A phone's browser draws a tapped control as pressed for a moment, which no tree shows. */
  private void awaitRest(List<Instruction.Question> questions) {
    Device device = observer.device();
    boolean showsPresses = device.info().isAPhone() && device.abilities().contains(Ability.PAGES);
    List<Claim> claims = questions.get(0).asClaims();
    if (claims.stream().allMatch(UnseenEvidence::waitsForTheAnswer)
        && observer.pendingOn(observer.look()).isPresent()) {
      observer.awaitTheAnswer();
    }
    observer.restBeforeAView(
        bench.model().isPresent()
            || showsPresses
            || questions.stream().anyMatch(Judge::assertsAbsence));
  }

  /** Up to the limit of one call, or to a later claim that waits for a state of its own. */
  private List<Instruction.Question> aboutOneState(List<Instruction.Question> questions) {
    int claims = 0;
    for (int i = 0; i < questions.size(); i++) {
      claims += questions.get(i).asClaims().size();
      if (i > 0
          && (claims > Parser.MOST_CLAIMS
              || watchOf(questions.get(i)).isPresent()
              || (!(questions.get(i) instanceof Exact)
                  && patienceOf(questions.get(i)).isPresent()))) {
        return questions.subList(0, i);
      }
    }
    return questions;
  }

  private static Optional<Duration> watchOf(Instruction.Question question) {
    return question.asClaims().stream()
        .map(Claim::watch)
        .filter(time -> !time.isZero())
        .max(Comparator.naturalOrder());
  }

  private Optional<Duration> patienceOf(Instruction.Question question) {
    if (question.asExact().orElse(null) instanceof Exact.Within timed) {
      return Optional.of(timed.time());
    }
    return question.asClaims().stream()
        .flatMap(claim -> claim.patience().stream())
        .map(patience -> patience.time().orElse(observer.timeout()))
        .max(Comparator.naturalOrder());
  }

  private static boolean assertsAbsence(Instruction.Question question) {
    return question.asClaims().stream().anyMatch(Measurement::setsALimit)
        || question.asExact().filter(Exact::needsQuiet).isPresent();
  }
}
