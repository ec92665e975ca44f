package dev.cukesight.judge;

import dev.cukesight.judge.claim.ModelJudge.Answers;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.observe.Observation;
import dev.cukesight.screen.Screen;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Asks the model during the quiet period, when the page has nothing planned for that time. No
 * verdict rests on the early frame: the answers count only if the frame after the quiet period
 * would show and ask the model the very same.
 */
final class SpeculativeRequest implements AutoCloseable {
  private final Optional<ClaimRequest> request;
  private final Optional<CompletableFuture<Answers>> answers;

  SpeculativeRequest(ClaimRunner runner) {
    request =
        runner
            .observer()
            .earlyObservation()
            .filter(
                early -> !early.now().hasStaleToast() && !mayScroll(runner, early.now().screen()))
            .flatMap(early -> requestOn(early, runner));
    answers = request.map(ClaimRequest::askInTheBackground);
  }

  /** Scrolling could hide what the quiet period is there to see. */
  private static boolean mayScroll(ClaimRunner runner, Screen screen) {
    return screen.hasMoreOutOfView()
        && runner.assertions().stream()
            .anyMatch(
                assertion ->
                    assertion.asCheck().isPresent()
                        || assertion.asClaims().stream().anyMatch(ClaimMeasurer::mayScroll));
  }

  private static Optional<ClaimRequest> requestOn(Observation early, ClaimRunner runner) {
    // The cache's key needs the fingerprint, which is worked out while the claims are measured.
    new Thread(early.now().screenshot()::fingerprint, "cukesight-fingerprint").start();
    // A call that turns out to be for nothing must not leave a later step without one.
    return Optional.of(runner.batchOn(early))
        .filter(AssertionBatch::isUnrefuted)
        .map(batch -> ClaimRequest.of(batch, runner.lastAction()))
        .filter(ClaimRequest::isNeeded)
        .filter(request -> !runner.config().hasABudget() || request.isInTheCache());
  }

  /** The early answers if they are to the same request, or else new ones. */
  Answers answersTo(ClaimRequest actual) {
    return answers
        .map(CompletableFuture::join)
        .filter(early -> request.orElseThrow().asksTheSameAs(actual))
        .orElseGet(actual::ask);
  }

  /** A call is noted on the running step, so no call may outlast the step. */
  @Override
  public void close() {
    answers.ifPresent(early -> early.exceptionally(thrownToTheStep -> null).join());
  }
}
