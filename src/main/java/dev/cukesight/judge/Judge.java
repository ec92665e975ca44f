package dev.cukesight.judge;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.Scene;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.judge.measure.Reading;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Decides the questions about one screen state, with at most one call to the model. */
@API(status = INTERNAL)
public final class Judge {
  private final Observer observer;
  private final Optional<ModelJudge> model;
  private final boolean trustModel;

  public Judge(Observer observer, Optional<ModelJudge> model, boolean trustModel) {
    this.observer = observer;
    this.model = model;
    this.trustModel = trustModel;
  }

  /**
   * Rules on the first question, and on as many after it as are about the same state.
   *
   * @param questions consecutive steps, with nothing between them that may change the screen
   * @return a ruling for each of the first one or more questions
   */
  public List<Ruling> rule(List<Instruction.Question> questions, String lastAction) {
    Optional<Ruling> exact =
        questions.get(0) instanceof Exact check
            ? Optional.of(new Checker(observer).await(check).ruling())
            : questions.get(0) instanceof Instruction.Likely likely
                ? withoutAnEye(likely)
                : Optional.empty();
    if (exact.isPresent()) {
      return List.of(exact.get());
    }
    List<Instruction.Question> fitting = withinLimit(questions);
    if (model.isPresent() || fitting.stream().anyMatch(Judge::assertsAbsence)) {
      observer.awaitQuiet();
    } else {
      observer.settle();
    }
    return model.isPresent() ? byModel(model.get(), fitting, lastAction) : byMeasurement(fitting);
  }

  /** Empty when the tree cannot tell, and a model or a measurement may. */
  private Optional<Ruling> withoutAnEye(Instruction.Likely likely) {
    Checker checker = new Checker(observer);
    if (!hasAnEyeFor(likely)) {
      return Optional.of(checker.await(likely.check()).ruling());
    }
    observer.settle();
    if (!(likely.check() instanceof Exact.Within)
        && checker.on(likely.check(), observer.view()).needsAnEye()) {
      return Optional.empty();
    }
    return Optional.of(checker.await(likely.check()))
        .filter(finding -> !finding.needsAnEye())
        .map(Checker.Finding::ruling);
  }

  private boolean hasAnEyeFor(Instruction.Likely likely) {
    return model.isPresent() || !likely.claim().forms().isEmpty();
  }

  /**
   * A later step that does not hold yet starts a batch of its own, and has its own time to come
   * true.
   */
  private List<Ruling> byMeasurement(List<Instruction.Question> questions) {
    Predicate<Batch.Item> notYet = item -> item.reading().isPresent() && !item.measures(Truth.TRUE);
    Batch batch =
        observer.retry(
            () -> new Batch(questions, observer, this::hasAnEyeFor),
            tried -> tried.stepsBefore(notYet) > 0);
    return batch.entries().stream()
        .limit(Math.max(1, batch.stepsBefore(notYet)))
        .map(
            entry ->
                ruling(
                    entry,
                    item -> Verdict.byMeasurement(item.claim(), item.reading()),
                    batch.view(),
                    List.of()))
        .toList();
  }

  private List<Ruling> byModel(
      ModelJudge judge, List<Instruction.Question> questions, String lastAction) {
    Batch batch = readyBatch(questions);
    List<Batch.Item> asked =
        batch.items().stream()
            .filter(
                item ->
                    judge.hearsMeasuredClaims()
                        || !(item.measures(Truth.TRUE) || item.measures(Truth.FALSE)))
            .toList();
    IdentityHashMap<Batch.Item, Verdict> verdicts = new IdentityHashMap<>();
    List<Exhibit> call = new ArrayList<>();
    if (!asked.isEmpty()) {
      List<Claim> claims = asked.stream().map(Batch.Item::claim).toList();
      Scene scene =
          new Scene(
              observer.device().info(), lastAction, batch.view(), wholePage(claims, batch.view()));
      ModelJudge.Hearing hearing = judge.hear(claims, scene);
      for (int i = 0; i < asked.size(); i++) {
        Batch.Item item = asked.get(i);
        verdicts.put(
            item,
            Verdict.byModel(
                item.claim(), judge.name(), hearing.opinions().get(i), item.reading(), trustModel));
      }
      if (!hearing.reply().isEmpty()) {
        call.add(
            new Exhibit.Note(
                "The model's reply (%d %s in one call)"
                    .formatted(claims.size(), claims.size() == 1 ? "claim" : "claims"),
                hearing.reply()));
      }
    }
    Function<Batch.Item, Verdict> verdictOf =
        item ->
            verdicts.computeIfAbsent(
                item, key -> Verdict.byMeasurement(item.claim(), item.reading()));
    return batch.entries().stream()
        .map(entry -> ruling(entry, verdictOf, batch.view(), call))
        .toList();
  }

  /**
   * The model is asked once, so measurement does the waiting, which is free: the batch is taken
   * when nothing in it measures false, or else at the moment when the most steps held.
   */
  private Batch readyBatch(List<Instruction.Question> questions) {
    Predicate<Batch.Item> isFalse = item -> item.measures(Truth.FALSE);
    List<Batch> best = new ArrayList<>();
    observer.retry(
        () -> {
          Batch batch = new Batch(questions, observer, this::hasAnEyeFor);
          if (best.isEmpty()
              || batch.stepsBefore(isFalse) > best.get(0).stepsBefore(isFalse)
              || batch.view().glimpses().size() > best.get(0).view().glimpses().size()) {
            best.clear();
            best.add(batch);
          }
          return batch;
        },
        batch -> batch.stepsBefore(isFalse) == batch.entries().size());
    return best.get(0);
  }

  private Optional<Picture> wholePage(List<Claim> claims, View view) {
    boolean wanted =
        claims.stream().anyMatch(claim -> claim.extent() == Extent.PAGE)
            && view.now().screen().elements().stream()
                .anyMatch(e -> e.role() == Role.TEXT && e.is(Trait.SCROLLED_AWAY));
    return wanted ? Optional.of(observer.pictureOfPage()) : Optional.empty();
  }

  private Ruling ruling(
      Batch.Entry entry, Function<Batch.Item, Verdict> verdictOf, View view, List<Exhibit> call) {
    if (entry instanceof Batch.Checked checked) {
      return checked.ruling();
    }
    List<Verdict> verdicts = ((Batch.Measured) entry).items().stream().map(verdictOf).toList();
    Verdict worst = Collections.max(verdicts, Comparator.comparing(Verdict::outcome));
    List<Exhibit> exhibits = new ArrayList<>(verdicts.stream().map(Verdict::note).toList());
    Frame frame = worst.reading().map(Reading::frame).orElse(view.now());
    exhibits.add(
        new Exhibit.Shot(
            "Screenshot", frame.picture(), worst.reading().map(Reading::boxes).orElse(List.of())));
    if (worst.reading().isEmpty()) {
      view.gone().stream()
          .map(View.Glimpse::frame)
          .distinct()
          .forEach(
              earlier ->
                  exhibits.add(
                      new Exhibit.Shot(
                          "Earlier, after the last action", earlier.picture(), List.of())));
    }
    exhibits.addAll(call);
    return new Ruling(worst.outcome(), problem(worst, verdicts), exhibits);
  }

  private Problem problem(Verdict worst, List<Verdict> verdicts) {
    List<Verdict> alike =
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
        alike.stream().map(Verdict::seen).distinct().collect(joining("\n")),
        worst.advice());
  }

  private static List<Instruction.Question> withinLimit(List<Instruction.Question> questions) {
    int claims = 0;
    for (int i = 0; i < questions.size(); i++) {
      claims +=
          questions.get(i) instanceof Instruction.Claims step
              ? step.claims().size()
              : questions.get(i) instanceof Instruction.Likely ? 1 : 0;
      if (claims > Parser.MOST_CLAIMS) {
        return questions.subList(0, i);
      }
    }
    return questions;
  }

  private static boolean assertsAbsence(Instruction.Question question) {
    return question instanceof Instruction.Claims step
        ? step.claims().stream().anyMatch(Measurement::setsALimit)
        : question.asExact().orElseThrow().needsQuiet();
  }
}
