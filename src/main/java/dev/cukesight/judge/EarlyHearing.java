package dev.cukesight.judge;

import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Puts a batch to the model during the quiet period, when the page has nothing planned for that
 * time. No verdict rests on the early look: the answers count only if the look after the quiet
 * period would show and ask the model the very same.
 */
final class EarlyHearing implements AutoCloseable {
  static final EarlyHearing NONE = new EarlyHearing(Optional.empty());

  private record Asked(Brief brief, CompletableFuture<ModelJudge.Hearing> hearing) {}

  private final Optional<Asked> asked;

  private EarlyHearing(Optional<Asked> asked) {
    this.asked = asked;
  }

  static EarlyHearing of(
      List<Instruction.Question> questions, String lastAction, Observer observer, Bench bench) {
    Optional<View> view =
        observer
            .preview()
            .filter(
                early ->
                    !early.now().showsOldNews() && !mayScroll(questions, early.now().screen()));
    if (view.isEmpty()) {
      return NONE;
    }
    CompletableFuture<String> unused = Aside.start(view.get().now().picture()::fingerprint);
    Batch batch = Batch.upToANewState(questions, view.get(), observer, bench);
    if (batch.items().isEmpty()
        || batch.stepsBefore(Batch.Item::isFalse) < batch.entries().size()) {
      return NONE;
    }
    Brief brief = new Brief(batch, bench.model().orElseThrow(), observer, lastAction);
    // A call that turns out to be for nothing must not leave a later step without one.
    return bench.hasABudget() && !brief.isInTheCache()
        ? NONE
        : new EarlyHearing(Optional.of(new Asked(brief, Aside.start(brief::hearing))));
  }

  /** Scrolling could hide what the quiet period is there to see. */
  private static boolean mayScroll(List<Instruction.Question> questions, Screen screen) {
    return screen.hasMoreOutOfView()
        && questions.stream()
            .anyMatch(
                question ->
                    question.asExact().isPresent()
                        || question.asClaims().stream().anyMatch(Measurement::mayScroll));
  }

  /** The early answers if they are about that brief, or else new ones. */
  Brief.Opinions opinionsOn(Brief brief) {
    boolean covered = asked.filter(early -> early.brief().asksTheSameAs(brief)).isPresent();
    Optional<ModelJudge.Hearing> heard = asked.map(early -> early.hearing().join());
    return covered ? brief.opinionsFrom(heard.orElseThrow()) : brief.hear();
  }

  /** A call is noted on the running step, so none outlasts it. */
  @Override
  public void close() {
    asked.ifPresent(early -> early.hearing().exceptionally(thrownToTheStep -> null).join());
  }
}
