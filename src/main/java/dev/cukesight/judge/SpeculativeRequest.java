package dev.cukesight.judge;

import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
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
final class SpeculativeRequest implements AutoCloseable {
  static final SpeculativeRequest NONE = new SpeculativeRequest(Optional.empty());

  private record Asked(ClaimRequest brief, CompletableFuture<ModelJudge.Answers> hearing) {}

  private final Optional<Asked> asked;

  private SpeculativeRequest(Optional<Asked> asked) {
    this.asked = asked;
  }

  static SpeculativeRequest of(
      List<Instruction.Assertion> questions,
      String lastAction,
      ScreenObserver observer,
      JudgeConfig config) {
    Optional<Observation> view =
        observer
            .earlyObservation()
            .filter(
                early ->
                    !early.now().hasStaleToast() && !mayScroll(questions, early.now().screen()));
    if (view.isEmpty()) {
      return NONE;
    }
    CompletableFuture<String> unused =
        BackgroundTask.start(view.get().now().screenshot()::fingerprint);
    AssertionBatch batch = AssertionBatch.upToANewState(questions, view.get(), observer, config);
    if (batch.claims().isEmpty()
        || batch.stepsBefore(AssertionBatch.MeasuredClaim::isFalse) < batch.entries().size()) {
      return NONE;
    }
    ClaimRequest request =
        new ClaimRequest(batch, config.model().orElseThrow(), observer, lastAction);
    // A call that turns out to be for nothing must not leave a later step without one.
    return config.hasABudget() && !request.isInTheCache()
        ? NONE
        : new SpeculativeRequest(
            Optional.of(new Asked(request, BackgroundTask.start(request::hearing))));
  }

  /** Scrolling could hide what the quiet period is there to see. */
  private static boolean mayScroll(List<Instruction.Assertion> questions, Screen screen) {
    return screen.hasMoreOutOfView()
        && questions.stream()
            .anyMatch(
                assertion ->
                    assertion.asCheck().isPresent()
                        || assertion.asClaims().stream().anyMatch(ClaimMeasurer::mayScroll));
  }

  /** The early answers if they are about that brief, or else new ones. */
  ClaimRequest.Opinions opinionsOn(ClaimRequest request) {
    boolean covered = asked.filter(early -> early.brief().asksTheSameAs(request)).isPresent();
    Optional<ModelJudge.Answers> heard = asked.map(early -> early.hearing().join());
    return covered ? request.opinionsFrom(heard.orElseThrow()) : request.ask();
  }

  /** A call is noted on the running step, so none outlasts it. */
  @Override
  public void close() {
    asked.ifPresent(early -> early.hearing().exceptionally(thrownToTheStep -> null).join());
  }
}
